import { expect, test } from 'vitest';
import { bench } from '../../src/lab/bench.js';
import { loadVariant } from '../../src/variants/registry.js';

// The counts of `bianqi bench -v GAME --depth DEPTH`. Any change to the search, the evaluation, the shipped weights or
// the order of generated moves changes them. A commit that does so gives the new counts in its message.
test.each([
  ['xiangqi', 9, 63228],
  ['chess', 9, 25356],
  ['janggi', 9, 26157],
  ['jieqi', 5, 33731],
  ['banqi', 5, 16546],
  ['sanguo', 5, 10147],
])('the bench of %s to depth %i has %i nodes', (id, depth, nodes) => {
  expect(bench(loadVariant(id), depth).nodes).toBe(nodes);
});
