import { expect, test } from 'vitest';
import { bench } from '../../src/lab/bench.js';
import { loadVariant } from '../../src/variants/registry.js';

// The counts of `bianqi bench -v GAME --depth DEPTH`. Any change to the search, the evaluation, the shipped weights or
// the order of generated moves changes them. A commit that does so gives the new counts in its message.
test.each([
  ['xiangqi', 9, 46918],
  ['chess', 9, 27090],
  ['janggi', 9, 22412],
  ['jieqi', 5, 31099],
  ['banqi', 5, 16545],
  ['sanguo', 5, 12446],
])('the bench of %s to depth %i has %i nodes', (id, depth, nodes) => {
  expect(bench(loadVariant(id), depth).nodes).toBe(nodes);
});
