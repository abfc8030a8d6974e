import type { IniRules } from '../../further/entry.js';
import { manchu } from '../../handicaps.js';
import { janggi } from '../../janggi.js';
import { xiangqi } from '../../xiangqi.js';

const RED_PALACE = 'd1 e1 f1 d2 e2 f2 d3 e3 f3';
const BLACK_PALACE = 'd8 e8 f8 d9 e9 f9 d10 e10 f10';

/** Our own games as an ini file sees them when it names one as its parent. The further games are parents too. */
export const OWN_PARENTS: Readonly<Record<string, IniRules>> = {
  chess: { keys: 'pawn = p | knight = n | bishop = b | rook = r | queen = q | king = k | promotionPieceTypes = qrbn' },
  normal: { parent: 'chess', keys: '' },
  giveaway: {
    parent: 'extinction',
    keys: 'mustCapture = true | stalemateValue = win | extinctionValue = win | extinctionPieceTypes = *',
  },
  antichess: {
    parent: 'giveaway',
    keys: 'castling = false | startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1',
  },
  minixiangqi: {
    keys: `maxFile = 7 | maxRank = 7 | rook = r | horse = n | cannon = c | soldier = p | king = k:W
      mobilityRegionWhiteKing = c1 d1 e1 c2 d2 e2 c3 d3 e3 | mobilityRegionBlackKing = c5 d5 e5 c6 d6 e6 c7 d7 e7
      doubleStep = false | castling = false | stalemateValue = loss | perpetualCheckIllegal = true
      flyingGeneral = true | startFen = rcnkncr/p1ppp1p/7/7/7/P1PPP1P/RCNKNCR w - - 0 1`,
  },
  xiangqi: {
    parent: 'minixiangqi',
    keys: `maxFile = 9 | maxRank = 10 | fers = a | elephant = b | mobilityRegionWhiteKing = ${RED_PALACE}
      mobilityRegionBlackKing = ${BLACK_PALACE} | mobilityRegionWhiteFers = ${RED_PALACE}
      mobilityRegionBlackFers = ${BLACK_PALACE} | mobilityRegionWhiteElephant = *1 *2 *3 *4 *5
      mobilityRegionBlackElephant = *6 *7 *8 *9 *10 | soldierPromotionRank = 6 | chasingRule = axf
      startFen = ${xiangqi.start}`,
  },
  manchu: { parent: 'xiangqi', keys: `banner = m | chasingRule = none | startFen = ${manchu.start}` },
  janggi: {
    parent: 'xiangqi',
    keys: `wazir = a | janggiCannon = c | janggiElephant = b | mobilityRegionWhiteWazir = ${RED_PALACE}
      mobilityRegionBlackWazir = ${BLACK_PALACE} | diagonalLines = d1 f1 e2 d3 f3 d8 f8 e9 d10 f10
      soldierPromotionRank = 1 | chasingRule = none | flyingGeneral = false | bikjangRule = true | pass = true
      materialCounting = janggi | startFen = ${janggi.start}`,
  },
  janggitraditional: { parent: 'janggi', keys: 'materialCounting = none' },
  janggicasual: { parent: 'janggitraditional', keys: 'bikjangRule = false' },
  janggimodern: {
    parent: 'janggi',
    keys: 'bikjangRule = false | moveRepetitionIllegal = true | nFoldRule = 4 | nMoveRule = 100',
  },
};
