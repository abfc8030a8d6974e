// Fairy-Stockfish's built-in games and those of its variants.ini, against ffish: legal moves, FEN and result.
// `npm run ffish -- --games 50` is the longer run.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newSession } from '../../src/session/new-game.js';
import { loadVariant, lookUp } from '../../src/variants/registry.js';
import { addVariantFile } from '../../src/variants/user-games.js';
import { type Comparison, compareWithFfish, loadFfish } from './ffish-compare.js';
import { SHARED } from './programs.js';

const BRIEF = { games: 2, plies: 40 };
const PATIENCE = { timeout: 300_000 };

async function differing(names: string[], options: Comparison = BRIEF) {
  const found = {};
  for (const name of names) {
    const { difference } = await compareWithFfish(name, options);
    if (difference) found[name] = difference;
  }
  return found;
}

test('the built-in games agree', PATIENCE, async () => {
  const names = (await loadFfish())
    .variants()
    .split(' ')
    .filter((name) => lookUp(name).length > 0);
  expect(names.length).toBeGreaterThanOrEqual(104);
  expect(await differing(names)).toEqual({});
});

test('so do shuffled starts', PATIENCE, async () => {
  const fen = (random) => newSession(loadVariant('fischerandom'), { seed: random.below(1000) }).origin.fen;
  expect(await differing(['fischerandom'], { games: 6, plies: 90, fen })).toEqual({});
});

test('so do the games of variants.ini, and our drops as its house games', PATIENCE, async () => {
  const text = readFileSync(join(SHARED, 'inputs', 'fairy-stockfish-variants.ini'), 'utf8');
  (await loadFfish()).loadVariantConfig(text);
  // These three are built in here, until the file replaces them.
  expect(await differing(['xiangqihouse', 'janggihouse', 'synochess'])).toEqual({});
  const { loaded } = addVariantFile({ name: 'variants.ini', text });
  expect(loaded.length).toBeGreaterThanOrEqual(113);
  // In ffish, elgam's lame camel cannot move at all.
  expect(await differing(loaded.filter((name) => name !== 'elgam'))).toEqual({});
  for (const game of ['xiangqi', 'janggi'])
    expect(await differing([`${game}+drops`], { ...BRIEF, theirs: `${game}house` })).toEqual({});
});
