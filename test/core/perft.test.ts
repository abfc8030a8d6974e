import { expect, test } from 'vitest';
import { accelerated } from '../../src/core/kernel/accelerated.js';
import { Counter, perft } from '../../src/core/perft.js';
import { builtInCaseFiles, gameOf, readCases } from '../../src/lab/perft/suite.js';
import { HOUSE_RULES } from '../../src/variants/catalogue.js';
import { allGames } from '../../src/variants/registry.js';

const cases = builtInCaseFiles()
  .filter((path) => path.endsWith('.perft'))
  .flatMap((path) => readCases(path));

// `bianqi perft --suite` checks the larger counts.
const KERNEL_LEAVES = 400_000n;
const PLAIN_LEAVES = 40_000n;

test('every game and house rule has cases', () => {
  const covered = new Set(cases.flatMap(({ variant }) => variant.split('+')));
  expect([...allGames(), ...HOUSE_RULES].map(({ id }) => id).filter((id) => !covered.has(id))).toEqual([]);
});

test.each([...new Set(cases.map(({ variant }) => variant))])(
  'the counts of %s hold, with and without the kernel',
  (id) => {
    const own = cases.filter(({ variant }) => variant === id);
    const fast = accelerated(gameOf(own[0]).position);
    const counter = new Counter(fast, 12);
    for (const each of own) {
      const { position } = gameOf(each);
      fast.copy(position);
      for (const [index, count] of each.expected.entries()) {
        if (count <= KERNEL_LEAVES) expect(counter.count(index + 1), each.place).toBe(Number(count));
        if (count <= PLAIN_LEAVES) expect(perft(position, index + 1), each.place).toBe(Number(count));
      }
    }
  },
);
