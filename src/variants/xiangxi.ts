// Xiangqi's pieces on other boards, old and new.
import { EVERY_WAY, FORWARD, grid, palaceDiagonals, SIDEWAYS } from '../definition/board.js';
import { derive } from '../definition/edit.js';
import { publicSource, ruling, source } from '../definition/game-definition.js';
import { slide, step } from '../definition/patterns.js';
import { box, named, ranks, type Zone } from '../definition/zones.js';
import { CHASE, soldierMoves, xiangqi } from './xiangqi.js';

/** Xiangqi's pieces, confined to this board's palace and halves. */
function zoned(zones: { palace: Zone; own: Zone; far: Zone }) {
  const palace = named('the palace', zones.palace, 'palace');
  const home = named('its own half', zones.own, 'bank');
  return {
    pieces: {
      king: { area: palace },
      advisor: { area: palace },
      elephant: { area: home },
      soldier: { moves: soldierMoves(named('the far half', zones.far, 'bank')) },
    },
    adjudication: { dead: undefined, chase: { ...CHASE, home } },
  };
}

export const daxiangxi = derive(xiangqi, {
  id: 'daxiangxi',
  names: { en: 'Great xiangxi', zhHant: ['大象戲'], zhHans: ['大象戏'] },
  summary: "The Song dynasty's game: xiangqi's 32 pieces on eleven lines each way.",
  notes: [
    source('The board, the pieces and the set-up.'),
    ruling('The pieces move as in xiangqi. Rank 6 is the river: an ordinary rank that belongs to neither half.'),
  ],
  board: grid(11, 11, { style: 'points', diagonals: palaceDiagonals('f2', 'f10') }),
  ...zoned({ palace: box('e1', 'g3'), own: ranks(1, 5), far: ranks(7, 11) }),
  start: 'crnbakabnrc/11/11/1p1p1p1p1p1/11/11/11/1P1P1P1P1P1/11/11/CRNBAKABNRC w - - 0 1',
});

export const xiaoxiangxi = derive(xiangqi, {
  id: 'xiaoxiangxi',
  names: { en: 'Small xiangxi', zhHant: ['小象戲'], zhHans: ['小象戏'] },
  summary: 'A Song dynasty game with crossbows in place of elephants.',
  standing: 'reconstruction',
  notes: [
    source('The kinds of piece: there is a crossbow and no elephant.'),
    ruling("Board, set-up and moves are xiangqi's, with the crossbows on the elephants' points."),
    ruling('The crossbow moves as in the Game of the Seven Kingdoms, of the same dynasty.'),
  ],
  pieces: {
    elephant: null,
    king: { glyphs: ['將'], simplified: ['将'] },
    advisor: { glyphs: ['士'] },
    horse: { glyphs: ['馬'] },
    chariot: { glyphs: ['車'] },
    cannon: { glyphs: ['砲'] },
    soldier: { glyphs: ['步', '卒'] },
    crossbow: { letter: 'X', glyphs: ['弩'], moves: [slide(EVERY_WAY, { range: 5 })] },
  },
  start: 'rnxakaxnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNXAKAXNR w - - 0 1',
  adjudication: { dead: undefined },
});

export const guangxiangxi = derive(xiangqi, {
  id: 'guangxiangxi',
  names: { en: "Chao Buzhi's broad xiangxi", zhHant: ['廣象戲', '廣象棋'], zhHans: ['广象戏', '广象棋'] },
  summary: 'Great xiangxi widened to the go board and 98 pieces.',
  standing: 'reconstruction',
  notes: [
    source("The game is lost but for its board and its number of pieces. The count of each kind is Zhou Qi's guess."),
    ruling('The set-up is ours. The source speaks of added kinds of piece but names none, so there are none.'),
    ruling('The pieces move as in xiangqi. Rank 10 is the river, and belongs to neither half.'),
  ],
  board: grid(19, 19, { style: 'points', diagonals: palaceDiagonals('j2', 'j18') }),
  ...zoned({ palace: box('i1', 'k3'), own: ranks(1, 9), far: ranks(11, 19) }),
  start:
    'crrcrrcbakabcrrcrrc/19/19/19/cnncnncb3bcnncnnc/p2p2p2p2p2p2p/19/p2p2p2p2p2p2p/19/19/19/' +
    'P2P2P2P2P2P2P/19/P2P2P2P2P2P2P/CNNCNNCB3BCNNCNNC/19/19/19/CRRCRRCBAKABCRRCRRC w - - 0 1',
});

export const minixiangqi = derive(xiangqi, {
  id: 'minixiangqi',
  names: { en: 'Mini xiangqi', zhHant: ['迷你象棋'], zhHans: ['迷你象棋'] },
  summary: 'Xiangqi on seven lines each way, without advisors, elephants or river.',
  notes: [
    publicSource('The rules are those of Fairy-Stockfish.'),
    ruling('The board has no halves, so to chase a soldier is always a chase.'),
  ],
  board: grid(7, 7, { style: 'points', diagonals: palaceDiagonals('d2', 'd6') }),
  pieces: {
    advisor: null,
    elephant: null,
    king: { area: named('the palace', box('c1', 'e3'), 'palace') },
    soldier: { moves: [step([...FORWARD, ...SIDEWAYS])] },
  },
  start: 'rcnkncr/p1ppp1p/7/7/7/P1PPP1P/RCNKNCR w - - 0 1',
  adjudication: { dead: undefined, chase: { ...CHASE, home: undefined } },
});
