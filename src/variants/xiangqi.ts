import type { Definition } from '../core/mechanic.js';
import { DIAGONAL, FORWARD, grid, ORTHOGONAL, palaceDiagonals, SIDEWAYS } from '../definition/board.js';
import { type Chase, farArmy, nearArmy, publicSource, ruling } from '../definition/game-definition.js';
import { hop, leap, type Pattern, slide, step } from '../definition/patterns.js';
import { box, named, ranks, type Zone } from '../definition/zones.js';

export const PALACE = named('the palace', box('d1', 'f3'), 'palace');
export const OWN_HALF = named('its own half', ranks(1, 5), 'bank');
export const FAR_HALF = named('the far half', ranks(6, 10), 'bank');
export const LAST_RANK = ranks(10);

export const CHASE: Chase = {
  grades: { chariot: 3, horse: 2, cannon: 2, advisor: 1, elephant: 1, soldier: 1 },
  soldier: 'soldier',
  home: OWN_HALF,
};

/** Forward always, and sideways too once across the river. */
export const soldierMoves = (across: Zone): Pattern[] => [step(FORWARD), step(SIDEWAYS, { from: across })];

/** The house rules of the games that keep xiangqi's board and pieces. */
export const XIANGQI_HOUSE_RULES = [
  'facing-kings',
  'open-palace',
  'free-legs',
  'hopping-cannon',
  'pass',
  'chess-pawns',
  'chess-pawns-promote',
  'creative',
  'crossing-elephants',
  'promote',
  'promote-all',
  'promote-king',
  'promote-gold',
  'guards-to-soldiers',
  'drops',
];

export const xiangqi: Definition = {
  id: 'xiangqi',
  names: { en: 'Xiangqi', zhHant: ['象棋', '中國象棋'], zhHans: ['象棋', '中国象棋'] },
  summary: 'Chinese chess, on nine files and ten ranks, with a river and two palaces.',
  standing: 'sourced',
  notes: [
    publicSource(
      'The moves are those of Fairy-Stockfish, and the rules on repetition the Asian ones as Pikafish has them.',
    ),
    ruling('A position need not be reachable: the number of pieces is not checked, only where each may stand.'),
  ],
  board: grid(9, 10, { style: 'points', rivers: [5], diagonals: palaceDiagonals('e2', 'e9') }),
  seats: [
    { name: 'Red', letters: 'wr' },
    { name: 'Black', letters: 'b' },
  ],
  armies: [nearArmy('Red', 'red'), farArmy('Black', 'black')],
  pieces: {
    king: {
      letter: 'K',
      glyphs: ['帥', '將'],
      simplified: ['帅', '将'],
      royal: true,
      area: PALACE,
      moves: [step(ORTHOGONAL)],
    },
    advisor: { letter: 'A', glyphs: ['仕', '士'], area: PALACE, moves: [step(DIAGONAL)] },
    elephant: {
      letter: 'B',
      aliases: 'E',
      glyphs: ['相', '象'],
      area: OWN_HALF,
      moves: [leap(DIAGONAL, { straight: 2 })],
    },
    horse: {
      letter: 'N',
      aliases: 'H',
      glyphs: ['傌', '馬'],
      simplified: ['马'],
      moves: [leap(ORTHOGONAL, { straight: 1, outward: 1 })],
    },
    chariot: { letter: 'R', glyphs: ['俥', '車'], simplified: ['车'], moves: [slide(ORTHOGONAL)] },
    cannon: {
      letter: 'C',
      glyphs: ['炮', '砲'],
      simplified: ['炮'],
      moves: [slide(ORTHOGONAL, { only: 'move' }), hop(ORTHOGONAL, { only: 'capture' })],
    },
    soldier: { letter: 'P', glyphs: ['兵', '卒'], moves: soldierMoves(FAR_HALF) },
  },
  start: 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1',
  facing: { headings: [0, 4], forbidden: true },
  stalemate: 'loses',
  rules: [],
  adjudication: {
    repetition: 'perpetual-check',
    chase: CHASE,
    noProgressPlies: 100,
    promotionIsProgress: true,
    countedChecks: 10,
    dead: { label: 'only kings, advisors and elephants are left', among: ['king', 'advisor', 'elephant'] },
  },
  houseRules: XIANGQI_HOUSE_RULES,
};
