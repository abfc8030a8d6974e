import { DIAGONAL, EVERY_WAY, ORTHOGONAL } from '../definition/board.js';
import { derive } from '../definition/edit.js';
import { knownResult, publicSource, ruling, source } from '../definition/game-definition.js';
import { hop, leap, movesOf, slide } from '../definition/patterns.js';
import { extraPly } from '../mechanics/extra-ply.js';
import { placeFromHand } from '../mechanics/place-from-hand.js';
import { OWN_HALF, XIANGQI_HOUSE_RULES, xiangqi } from './xiangqi.js';

export const manchu = derive(xiangqi, {
  id: 'manchu',
  names: { en: 'Manchu chess', zhHant: ['滿洲棋', '滿棋', '一統棋'], zhHans: ['满洲棋', '满棋', '一统棋'] },
  summary: 'Red has no horses or cannons, and one banner that moves as chariot, horse and cannon.',
  notes: [
    source("Red's one chariot has the moves and captures of chariot, horse and cannon."),
    publicSource('As in Fairy-Stockfish, the banner starts on a1 and its horse move needs a free leg.'),
    ruling('The banner is drawn as a chariot, and is chased like one.'),
  ],
  start: 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/9/9/M1BAKAB2 w - - 0 1',
  pieces: {
    banner: { letter: 'M', glyphs: ['俥'], simplified: ['车'], moves: [movesOf('chariot', 'horse', 'cannon')] },
  },
  houseRules: XIANGQI_HOUSE_RULES,
});

export const loneking = derive(xiangqi, {
  id: 'loneking',
  names: { en: 'Lone king', zhHant: ['孤帥棋'], zhHans: ['孤帅棋'] },
  summary: 'Red has only a king, which slides, hops and leaps all over the board, against the whole black army.',
  notes: [
    source("The lone king's moves; Red first places it in its own half; either side wins by mate."),
    ruling("Placing is Red's first ply. It must be legal like any move, and may give check."),
    ruling('The lone king checks with all its moves, and may pass over an attacked point but not end on one.'),
    ruling("The game's name is ours, and whatever the source leaves open is as in xiangqi."),
    knownResult(
      'The game is decided from the start: wherever the lone king is placed, Red can mate with at most two more moves.',
    ),
  ],
  start: 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/9/9/9/9[K] w - - 0 1',
  pieces: {
    king: { armies: [1] },
    'lone king': {
      letter: 'K',
      glyphs: ['帥'],
      simplified: ['帅'],
      armies: [0],
      royal: true,
      moves: [
        slide(EVERY_WAY),
        hop(EVERY_WAY),
        leap(ORTHOGONAL, { straight: 1, outward: 1, blockedBy: 'none' }),
        leap(DIAGONAL, { straight: 2, blockedBy: 'none' }),
        leap(ORTHOGONAL, { straight: 1, outward: 2, blockedBy: 'none' }),
      ],
    },
  },
  rules: [placeFromHand({ piece: 'lone king', zone: OWN_HALF })],
  adjudication: { dead: undefined },
  houseRules: XIANGQI_HOUSE_RULES,
});

const DOUBLE_MOVE_RULINGS = [
  ruling('Each ply must be legal by itself, and a first ply that gives check ends the turn.'),
  ruling('The second ply is optional. Both plies may capture, and the second may undo the first.'),
];

export const wuhu = derive(xiangqi, {
  id: 'wuhu',
  names: { en: 'Five tigers', zhHant: ['五虎棋'], zhHans: ['五虎棋'] },
  summary: 'Red has no chariots, horses or cannons, but makes two soldier moves a turn.',
  notes: [source('In one turn Red may move one soldier twice, or two soldiers once each.'), ...DOUBLE_MOVE_RULINGS],
  start: 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/9/9/2BAKAB2 w - - 0 1',
  rules: [extraPly({ seats: [0], quick: 'soldier' })],
  houseRules: XIANGQI_HOUSE_RULES,
});

export const bawang = derive(xiangqi, {
  id: 'bawang',
  names: { en: 'Overlord chess', zhHant: ['霸王棋'], zhHans: ['霸王棋'] },
  summary: 'Red has one chariot and no horses, cannons or soldiers, but moves the chariot twice a turn.',
  notes: [
    source('Red may move its one chariot twice.'),
    ruling('The chariot starts on a1.'),
    ...DOUBLE_MOVE_RULINGS,
    knownResult(
      "Red seems to win from the start. There is no proof, but Red wins nine in ten of the engine's games against itself, from random openings.",
    ),
  ],
  start: 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/9/9/9/R1BAKAB2 w - - 0 1',
  rules: [extraPly({ seats: [0], quick: 'chariot' })],
  houseRules: XIANGQI_HOUSE_RULES,
});
