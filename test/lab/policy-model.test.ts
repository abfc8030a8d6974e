import { expect, test } from 'vitest';
import { fromOf, toOf } from '../../src/core/encoding.js';
import { isNoisy, legalMoves } from '../../src/core/generate.js';
import { Random } from '../../src/core/random.js';
import { PolicyModel, PolicyWord } from '../../src/lab/train/policy-model.js';
import { FeatureCensus } from '../../src/lab/train/policy-shape.js';
import { startOf } from '../support/weights.js';

const start = startOf('xiangqi');
const { variant, board } = start;
const { cells, rows } = variant.layout;
const moves = legalMoves(start).filter((move) => !isNoisy(start, move));

/** The policy after so many steps on the start position, in which the first move is played nine times in ten. */
function fitted(steps) {
  const census = new FeatureCensus(variant);
  census.add(start, 0);
  for (const move of moves) {
    start.make(move);
    census.add(start, 0);
    start.unmake();
  }
  const { chosen, movers } = census.choose();
  const model = new PolicyModel(variant, chosen, movers, census.roleCount);
  const { features } = model.weights();
  const featureOf = (cell, piece = board[cell]) => features[2 * (rows[piece] + cell)];
  const present = cells.filter((cell) => board[cell] !== 0).map((cell) => featureOf(cell));
  const columns = moves.flatMap((move) => [
    2 * featureOf(toOf(move), board[fromOf(move)]),
    2 * featureOf(fromOf(move)) + 1,
  ]);
  const sample = Int16Array.from([present.length, moves.length, 0, ...present, ...columns]);
  const random = new Random(1);
  for (let step = 0; step < steps; step++) {
    sample[PolicyWord.Played] = random.below(10) > 0 ? 0 : random.below(moves.length);
    model.learn(sample, 0, 0.02);
  }
  const { table } = model.weights();
  return { present, columns, weightOf: (feature, column) => table[2 * movers * feature + column] };
}

test('the weights of moves that are seldom played do not drift in a long fit', () => {
  const { present, columns, weightOf } = fitted(20_000);
  const weights = columns.flatMap((column) => [0, ...present].map((feature) => weightOf(feature, column)));
  expect(Math.max(...weights.map(Math.abs))).toBeLessThan(16);
});

test('a piece has no weight for its own leaving, which would only be a second bias', () => {
  const { present, columns, weightOf } = fitted(100);
  const leaving = columns[1];
  expect(present.filter((feature) => weightOf(feature, leaving) === 0)).toEqual([leaving >> 1]);
});
