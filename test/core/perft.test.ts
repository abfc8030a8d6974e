import { expect, test } from 'vitest';
import { Kernel } from '../../src/core/kernel.js';
import { perft } from '../../src/core/perft.js';
import { startJavaScriptKernel } from '../../src/kernel/instance.js';
import { builtInCaseFiles, gameOf, readCases } from '../../src/lab/perft/suite.js';
import { HOUSE_RULES } from '../../src/variants/catalogue.js';
import { allGames } from '../../src/variants/registry.js';
import { IS_BRIEF } from '../support/fuzz.js';

const cases = builtInCaseFiles()
  .filter((path) => path.endsWith('.perft'))
  .flatMap((path) => readCases(path));

// `bianqi perft --suite` checks the larger counts.
const WEBASSEMBLY_LEAVES = 400_000n;
const JAVASCRIPT_LEAVES = IS_BRIEF ? 3000n : 40_000n;

test('every game and house rule has cases', () => {
  const covered = new Set(cases.flatMap(({ variant }) => variant.split('+')));
  expect([...allGames(), ...HOUSE_RULES].map(({ id }) => id).filter((id) => !covered.has(id))).toEqual([]);
});

test.each([...new Set(cases.map(({ variant }) => variant))])(
  'the counts of %s hold, in WebAssembly and in JavaScript',
  (id) => {
    const own = cases.filter(({ variant }) => variant === id);
    const scalar = new Kernel(gameOf(own[0]).variant, { start: startJavaScriptKernel }).position;
    for (const each of own) {
      const { position } = gameOf(each);
      scalar.copy(position);
      for (const [index, count] of each.expected.entries()) {
        if (count <= WEBASSEMBLY_LEAVES) expect(perft(position, index + 1), each.place).toBe(Number(count));
        if (count <= JAVASCRIPT_LEAVES) expect(perft(scalar, index + 1), each.place).toBe(Number(count));
      }
    }
  },
);
