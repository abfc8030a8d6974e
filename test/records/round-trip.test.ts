import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { GAMES } from '../../src/variants/catalogue.js';
import { addVariantFile, removeVariantFile } from '../../src/variants/user-games.js';
import { ROOT } from '../support/cli.js';
import { checkRoundTrips } from './round-trips.js';

/** The house rules that bring new kinds of move. */
const WITH_RULES = [
  'xiangqi+creative+pass+guards-to-soldiers',
  'xiangqi+open-palace+hopping-cannon+chess-pawns-promote',
  'banqi+chain-captures+blind-captures',
];
const CASES = [
  ...[...GAMES.map(({ id }) => id), ...WITH_RULES].map((id) => [id, undefined]),
  // Stacks of soldiers and of promoted pieces, which random play from the start seldom reaches.
  ['xiangqi', '4k4/9/2P3P2/2P3P2/6P2/p8/p8/p8/p8/3K5 w'],
  ['xiangqi+promote-all', '4k4/PP5PP/R7R/R7R/R8/2c6/2c6/2c6/pp5pp/3K5 w'],
  ['chess', 'r3k2r/1PP3P1/8/8/8/8/1pp3p1/R3K2R b KQkq'],
];

test.each(CASES)('%s %s', checkRoundTrips);

const VARIANT_FILES = readdirSync(join(ROOT, 'examples')).filter((name) => /\.(yaml|ini)$/.test(name));

test.each(VARIANT_FILES)("a user's games, in %s", (name) => {
  const { loaded } = addVariantFile({ name, text: readFileSync(join(ROOT, 'examples', name), 'utf8') });
  onTestFinished(() => removeVariantFile(name));
  expect(loaded).not.toEqual([]);
  for (const id of loaded) checkRoundTrips(id);
});
