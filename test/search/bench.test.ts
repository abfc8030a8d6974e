import { expect, test } from 'vitest';
import { bench } from '../../src/lab/bench.js';
import { loadVariant } from '../../src/variants/registry.js';

// The counts of `bianqi bench -v GAME --depth DEPTH`. Any change to the search, the evaluation, the shipped weights or
// the order of generated moves changes them. A commit that does so gives the new counts in its message.
test.each([
  ['xiangqi', 9, 55424],
  ['chess', 9, 32215],
  ['janggi', 9, 32836],
  ['jieqi', 5, 33051],
  ['banqi', 5, 16463],
  ['sanguo', 5, 10346],
])('the bench of %s to depth %i has %i nodes', (id, depth, nodes) => {
  expect(bench(loadVariant(id), depth).nodes).toBe(nodes);
});
