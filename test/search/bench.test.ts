import { expect, test } from 'vitest';
import { bench } from '../../src/lab/bench.js';
import { loadVariant } from '../../src/variants/registry.js';

// The counts of `bianqi bench -v GAME --depth DEPTH`. Any change to the search, the evaluation, the shipped weights or
// the order of generated moves changes them. A commit that does so gives the new counts in its message.
test.each([
  ['xiangqi', 9, 55655],
  ['chess', 9, 32454],
  ['janggi', 9, 31148],
  ['jieqi', 5, 24830],
  ['banqi', 5, 15308],
  ['sanguo', 5, 11941],
])('the bench of %s to depth %i has %i nodes', (id, depth, nodes) => {
  expect(bench(loadVariant(id), depth).nodes).toBe(nodes);
});
