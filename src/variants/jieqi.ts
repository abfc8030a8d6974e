import { DIAGONAL } from '../definition/board.js';
import { derive } from '../definition/edit.js';
import { type PieceDefinition, publicSource, ruling, source } from '../definition/game-definition.js';
import { movesOf, type Pattern, step } from '../definition/patterns.js';
import { points, union, type Zone } from '../definition/zones.js';
import { pool } from '../mechanics/pool.js';
import { revealOnMoving } from '../mechanics/reveal-on-moving.js';
import { SET } from './banqi.js';
import { PALACE, xiangqi } from './xiangqi.js';

const asOn = (piece: string, ...names: string[]): Pattern & { from: Zone } => ({
  ...movesOf(piece),
  from: points(...names),
});

const AS_FIGHTERS = [
  asOn('chariot', 'a1', 'i1'),
  asOn('horse', 'b1', 'h1'),
  asOn('cannon', 'b3', 'h3'),
  asOn('soldier', 'a4', 'c4', 'e4', 'g4', 'i4'),
];
const AS_GUARDS = [
  asOn('elephant', 'c1', 'g1'),
  {
    ...step(DIAGONAL, { reach: { label: 'within the palace', allows: (_, to) => PALACE.has(to) } }),
    from: points('d1', 'f1'),
  },
];

/** A face-down piece moves as the piece that starts on its point. */
function faceDown(moves: (Pattern & { from: Zone })[]): PieceDefinition {
  return { letter: 'X', glyphs: ['●'], moves, stands: union(...moves.map(({ from }) => from)) };
}

const RULES = [pool({ set: SET, faceDown: 'face-down piece' }), revealOnMoving()];

export const jieqi = derive(xiangqi, {
  id: 'jieqi',
  names: { en: 'Jieqi', zhHant: ['揭棋', '潮州象棋'], zhHans: ['揭棋', '潮州象棋'], other: ['cờ úp'] },
  summary: 'Xiangqi with every piece but the kings shuffled face down, and turned over by its first move.',
  notes: [
    source(
      'A face-down piece moves as the piece that starts on its point. Face-up advisors and elephants go anywhere.',
    ),
    publicSource(
      'Only the captor sees a piece taken face down. The limit of 120 plies without a capture is that of Mistboard.',
    ),
    ruling("A piece captured unseen stays in its owner's view of the pool, which keeps the odds right."),
  ],
  pieces: {
    advisor: { area: undefined },
    elephant: { area: undefined },
    'face-down piece': faceDown([...AS_FIGHTERS, ...AS_GUARDS]),
  },
  start: 'xxxxkxxxx/9/1x5x1/x1x1x1x1x/9/9/X1X1X1X1X/1X5X1/9/XXXXKXXXX w A2B2R2N2C2P5a2b2r2n2c2p5 - 0 1',
  rules: RULES,
  adjudication: { noProgressPlies: 120, dead: undefined },
});

export const jieqiOpen = derive(jieqi, {
  id: 'jieqi-open',
  kin: 'jieqi',
  names: { en: 'Jieqi with open guards', zhHant: ['明士象揭棋', '揭棋'], zhHans: ['明士象揭棋', '揭棋'] },
  summary: 'Jieqi in which advisors and elephants start face up.',
  notes: [
    ...jieqi.notes,
    ruling('Advisors and elephants are as free as in jieqi, and the other eleven pieces are shuffled.'),
  ],
  pieces: { 'face-down piece': faceDown(AS_FIGHTERS) },
  start: 'xxbakabxx/9/1x5x1/x1x1x1x1x/9/9/X1X1X1X1X/1X5X1/9/XXBAKABXX w R2N2C2P5r2n2c2p5 - 0 1',
});
