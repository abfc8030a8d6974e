// Three games on the chessboard whose sliding pieces pass through an enemy, or capture a whole string of them.
import type { Definition } from '../core/mechanic.js';
import { DIAGONAL, DIAGONALLY_FORWARD, EVERY_WAY, type Heading, ORTHOGONAL } from '../definition/board.js';
import { derive } from '../definition/edit.js';
import { type PieceDefinition, publicSource, ruling, source } from '../definition/game-definition.js';
import { bouncing, hop, type LineMove, movesOf, passThrough, slide, step } from '../definition/patterns.js';
import { ranks } from '../definition/zones.js';
import { carrying } from '../mechanics/carrying.js';
import { facingPromotion } from '../mechanics/facing-promotion.js';
import { goal } from '../mechanics/goal.js';
import { merge } from '../mechanics/merge.js';
import { stringCapture } from '../mechanics/string-capture.js';
import { chess } from './chess.js';

const slideOrPass = (headings: readonly Heading[]): LineMove[] => [slide(headings), passThrough(headings)];
const PAWN = [step(ORTHOGONAL, { only: 'move' }), step(DIAGONALLY_FORWARD, { only: 'capture' })];
const LAST_RANK = ranks(8);

const SHARED_RULINGS = [
  ruling('A piece passes through one enemy a move, and a string may stop part way.'),
  ruling('Fifty moves without a capture are 100 plies. A repeated move is the same move from the same position.'),
];
const CHECK_RULING = ruling('The royal piece is in check if it could be captured, alone or anywhere in a string.');

export const zuhe: Definition = {
  ...chess,
  id: 'zuhe',
  names: { en: 'Combination chess', zhHant: ['組合象棋'], zhHans: ['组合象棋'] },
  summary: 'Chess with cannons, in which sliding pieces pass through an enemy or capture a whole string.',
  standing: 'reconstruction',
  notes: [
    source("The moves, king's-line promotion, that kings may not face, and that who repeats first must vary."),
    ruling('No diagram survives. The board and set-up are those of a related game, chess with two cannons a side.'),
    ruling(
      'A pawn may jump a piece of either side. Any move that ends on rank 8 may promote, and facing is judged after it.',
    ),
    CHECK_RULING,
    ...SHARED_RULINGS,
  ],
  pieces: {
    king: chess.pieces.king,
    queen: { ...chess.pieces.queen, moves: slideOrPass(EVERY_WAY) },
    rook: { ...chess.pieces.rook, moves: slideOrPass(ORTHOGONAL) },
    bishop: { ...chess.pieces.bishop, moves: slideOrPass(DIAGONAL) },
    knight: chess.pieces.knight,
    cannon: {
      letter: 'C',
      glyphs: ['炮'],
      moves: [slide(ORTHOGONAL, { only: 'move' }), passThrough(ORTHOGONAL), hop(ORTHOGONAL, { only: 'capture' })],
    },
    pawn: { letter: 'P', glyphs: ['兵'], moves: [...PAWN, hop(ORTHOGONAL, { only: 'move', range: 2 })] },
    amazon: { letter: 'A', glyphs: ['皇'], moves: [movesOf('queen', 'knight')] },
  },
  start: 'rnbqkbnr/pcppppcp/1p4p1/8/8/1P4P1/PCPPPPCP/RNBQKBNR w - - 0 1',
  facing: { headings: EVERY_WAY, forbidden: true },
  stalemate: 'loses',
  rules: [
    stringCapture({ pieces: ['queen', 'rook', 'bishop', 'amazon'] }),
    facingPromotion({ pieces: ['queen', 'rook', 'bishop', 'knight', 'cannon', 'pawn'], zone: LAST_RANK, to: 'amazon' }),
  ],
  adjudication: { repetition: 'checker-must-vary', noProgressPlies: 100, promotionIsProgress: false },
};

const TO_SIX = { zone: LAST_RANK, to: ['six'], optional: true };

/** Odd numbers go diagonally and even ones orthogonally, for as many steps as their number. */
function numbered(number: number): PieceDefinition {
  return {
    letter: 'ABCDEF'[number - 1],
    glyphs: ['①②③④⑤⑥'[number - 1]],
    moves: number === 1 ? [step(DIAGONAL)] : bouncing(number, ...slideOrPass(number % 2 ? DIAGONAL : ORTHOGONAL)),
    promotion: number === 6 ? undefined : TO_SIX,
  };
}

export const shuzi: Definition = {
  ...zuhe,
  id: 'shuzi',
  names: { en: 'Number chess', zhHant: ['數字棋'], zhHans: ['数字棋'] },
  summary: 'Each piece is a number that says how far it goes, on paths that turn at the edge of the board.',
  notes: [
    source('The moves, that a one may carry the zero, promotion to a six, and that who repeats first must vary.'),
    ruling('No diagram survives. The board and set-up are those of zuhe, with a number for each piece.'),
    ruling('A path turns through a right angle where its next step would leave the board, and only there.'),
    ruling('A one and the zero that it carries never part, and do not promote.'),
    CHECK_RULING,
    ...SHARED_RULINGS,
  ],
  pieces: {
    zero: { letter: 'Z', glyphs: ['⓪'], royal: true, moves: [] },
    'carried zero': chess.pieces.king,
    ...Object.fromEntries(
      ['one', 'two', 'three', 'four', 'five', 'six'].map((name, index) => [name, numbered(index + 1)]),
    ),
  },
  start: 'dcefzecd/abaaaaba/1a4a1/8/8/1A4A1/ABAAAABA/DCEFZECD w - - 0 1',
  rules: [
    stringCapture({ pieces: ['two', 'three', 'four', 'five', 'six'] }),
    merge({ piece: 'one', onto: 'zero', becomes: 'carried zero' }),
  ],
  adjudication: { ...zuhe.adjudication, repetition: 'must-vary' },
};

export const shuangqiu = derive(zuhe, {
  id: 'shuangqiu',
  names: { en: 'Two-ball chess', zhHant: ['雙球棋'], zhHans: ['双球棋'] },
  summary: 'Combination chess with balls in place of kings: carry one into the enemy goal, and get out again.',
  standing: 'reconstruction',
  notes: [
    source(
      'The moves; either side may carry either ball; a side wins by carrying one into the goal and getting out safely.',
    ),
    publicSource("From a post by the game's designer: the balls and goals are on the kings' squares."),
    ruling('No diagram survives. The board and set-up are those of zuhe.'),
    ruling('Carrying is optional. To get out safely is to leave the goal, on any later turn, without the ball.'),
    ...SHARED_RULINGS,
  ],
  pieces: { king: null, amazon: null, pawn: { moves: PAWN } },
  start: 'rnbq1bnr/pcppppcp/1p4p1/8/8/1P4P1/PCPPPPCP/RNBQ1BNR w - - 0 1 e1,e8 -',
  facing: undefined,
  rules: [stringCapture({ pieces: ['queen', 'rook', 'bishop'] }), carrying({ balls: 2 }), goal({ cell: 'e8' })],
  adjudication: { repetition: 'must-vary' },
});
