import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { GAMES } from '../../src/variants/catalogue.js';
import { readGames } from '../../src/variants/files/read.js';
import { FUZZ_SEED, fuzzRuns } from '../support/fuzz.js';
import { example, garbled, unlessRefused } from './support.js';

const RUNS = fuzzRuns(50);
const PARTS = [
  ...':-[]{},*&!|>#=\'"\t\n 019aNRfpgi帥\0',
  'none',
  ': ',
  '\n  ',
  '999',
  '*a',
  '&a ',
  '__proto__',
  '? ',
  '---\n',
  '<<: ',
  '!!js/function ',
];
const [, ...YAML_GAMES] = example('new-games.yaml').split('\n\n');
const SAMPLES = [
  ...['missile.yaml', 'zuhe.yaml', 'banqi-hongkong.yaml'].map(example),
  ...YAML_GAMES.map((game) => `format: 1\n${game}`),
  ...example('fairy-games.ini').split('\n\n').slice(1),
].map((text) => text.replace(/#.*/g, ''));

test('a garbled variant file loads, or is refused in lines that say where', () => {
  const random = new Random(FUZZ_SEED);
  let refused = 0;
  for (let run = 0; run < RUNS; run++) {
    const text = garbled(random.pick(SAMPLES), PARTS, random);
    try {
      const reading = unlessRefused(() => readGames({ name: 'file', text }, GAMES, { thorough: true }));
      for (const line of reading?.refusals ?? []) expect(line).toMatch(/^file:\d+: \P{Cc}+$/u);
      if (!reading?.games.length) refused++;
    } catch (error) {
      throw new Error(`on this file:\n${text}`, { cause: error });
    }
  }
  expect(refused).toBeGreaterThan(RUNS / 4);
});
