import type { FurtherGames } from './entry.js';

/** Historical relatives of chess, and games with one or two kinds of piece. */
export const OLDER_GAMES: FurtherGames = {
  chaturanga: {
    name: ['Chaturanga', '恰圖蘭卡', '恰图兰卡'],
    summary: [
      'The Indian ancestor of chess, with a short-stepping queen and leaping bishops.',
      '西洋棋的印度祖先：后斜走一格，象斜跳兩格。',
      '国际象棋的印度祖先：后斜走一格，象斜跳两格。',
    ],
    parent: 'chess',
    keys: `fers = q | alfil = b | promotionPieceTypes = q | doubleStep = false | castling = false
      stalemateValue = loss | nMoveRule = 70 | startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1`,
    pieces: { Q: 'counsellor', B: 'elephant' },
  },
  shatranj: {
    name: ['Shatranj', '波斯象棋'],
    summary: [
      'Medieval chess, which is also won by stalemate or by baring the king.',
      '中世紀的西洋棋，困斃對方或吃到對方只剩王也算勝。',
      '中世纪的国际象棋，困毙对方或吃到对方只剩王也算胜。',
    ],
    parent: 'chaturanga',
    keys: `extinctionValue = loss | extinctionPieceTypes = * | extinctionPieceCount = 1
      extinctionOpponentPieceCount = 2 | extinctionClaim = true
      startFen = rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w - - 0 1`,
    pieces: { Q: 'fers', B: 'alfil' },
  },
  courier: {
    name: ['Courier chess', '信使象棋'],
    summary: [
      'A medieval game on twelve files, in which the modern bishop first appeared.',
      '中世紀的棋，棋盤有十二條直線，已有現代的象。',
      '中世纪的棋，棋盘有十二条直线，已有现代的象。',
    ],
    parent: 'shatranj',
    keys: `maxFile = 12 | bishop = b | alfil = e | fers = f | commoner = m | wazir = w | promotionPieceTypes = f
      nMoveRule = 50 | startFen = rnebmk1wbenr/1ppppp1pppp1/6f5/p5p4p/P5P4P/6F5/1PPPPP1PPPP1/RNEBMK1WBENR w - - 0 1`,
    pieces: { B: 'courier', E: 'alfil', M: 'man' },
  },
  shoshogi: {
    name: ['Sho shogi', '小將棋', '小将棋'],
    summary: [
      'The forerunner of shogi. It has no drops, and its drunk elephant promotes to a second king.',
      '日本將棋的前身，沒有打入，醉象可以升變為第二個王。',
      '日本将棋的前身，没有打入，醉象可以升变为第二个王。',
    ],
    keys: `maxFile = 9 | maxRank = 9 | shogiPawn = p | lance = l | shogiKnight = n | silver = s | gold = g
      bishop = b | rook = r | dragonHorse = h | bers = d | commoner = k | customPiece1 = e:FsfW | promotionRank = 7
      promotedPieceType = p:g l:g n:g s:g b:h r:d e:k | immobilityIllegal = true | doubleStep = false
      castling = false | extinctionValue = loss | extinctionPieceTypes = k | extinctionPseudoRoyal = true
      stalemateValue = loss | nFoldRule = 4 | nMoveRule = 0 | perpetualCheckIllegal = true
      startFen = lnsgkgsnl/1r2e2b1/ppppppppp/9/9/9/PPPPPPPPP/1B2E2R1/LNSGKGSNL w - - 0 1`,
    pieces: { K: 'king', E: ['drunk elephant', '象'] },
  },
  jesonmor: {
    name: ['Jeson mor', '九馬棋', '九马棋'],
    summary: [
      'Nine knights a side race to the centre, where one must survive a move.',
      '每方九馬，走到中心而下一步沒有被吃即勝。',
      '每方九马，走到中心而下一步没有被吃即胜。',
    ],
    keys: `maxFile = 9 | maxRank = 9 | knight = n | doubleStep = false | castling = false | stalemateValue = loss
      flagPiece = n | flagRegion = e5 | flagMove = true | startFen = nnnnnnnnn/9/9/9/9/9/9/9/NNNNNNNNN w - - 0 1`,
  },
  breakthrough: {
    name: ['Breakthrough', '突破棋'],
    summary: [
      'The first side to bring a pawn to the last rank wins.',
      '先有兵走到底線的一方勝。',
      '先有兵走到底线的一方胜。',
    ],
    keys: `breakthrough = p | doubleStep = false | castling = false | stalemateValue = loss | flagPiece = p
      flagRegionWhite = *8 | flagRegionBlack = *1 | startFen = pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w - - 0 1`,
    pieces: { P: 'pawn' },
  },
  clobber: {
    name: ['Clobber', '互吃棋'],
    summary: [
      'Every move captures a neighbouring stone, and the side that cannot move loses.',
      '每一步都要吃掉相鄰的敵子，無棋可走即負。',
      '每一步都要吃掉相邻的敌子，无棋可走即负。',
    ],
    keys: `maxFile = 5 | maxRank = 6 | clobber = p | doubleStep = false | castling = false | stalemateValue = loss
      startFen = PpPpP/pPpPp/PpPpP/pPpPp/PpPpP/pPpPp w - - 0 1`,
    pieces: { P: 'stone' },
  },
  clobber10: {
    name: ['Clobber 10x10', '十路互吃棋'],
    summary: ['Clobber on ten files and ten ranks.', '十路棋盤上的互吃棋。', '十路棋盘上的互吃棋。'],
    parent: 'clobber',
    keys: `maxFile = 10 | maxRank = 10
      startFen = PpPpPpPpPp/pPpPpPpPpP/PpPpPpPpPp/pPpPpPpPpP/PpPpPpPpPp/pPpPpPpPpP/PpPpPpPpPp/pPpPpPpPpP/PpPpPpPpPp/pPpPpPpPpP w - - 0 1`,
  },
  'fox-and-hounds': {
    name: ['Fox and hounds', '狐與獵犬', '狐与猎犬'],
    summary: [
      'Four hounds try to trap a fox before it reaches their back rank. Nothing is captured.',
      '四隻獵犬要在狐走到底線之前把它困住，雙方都不吃子。',
      '四只猎犬要在狐走到底线之前把它困住，双方都不吃子。',
    ],
    keys: `customPiece1 = h:mfF | customPiece2 = f:mF | stalemateValue = loss | flagPieceWhite = f
      flagRegionWhite = *8 | startFen = 1h1h1h1h/8/8/8/8/8/8/4F3 w - - 0 1`,
    pieces: { H: 'hound', F: 'fox' },
  },
};
