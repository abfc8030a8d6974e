import { expect, test } from 'vitest';
import { InputError } from '../../src/definition/errors.js';
import { allGames, loadVariant, select } from '../../src/variants/registry.js';
import { FUZZ_SEED, fuzzRuns } from '../support/fuzz.js';
import { checkProperties } from '../support/properties.js';

function isAllowed(name) {
  try {
    return Boolean(select(name));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Each house rule alone, and each pair. */
const mixesOf = ({ id, houseRules }) =>
  houseRules.flatMap((first, index) => [
    `${id}+${first}`,
    ...houseRules.slice(index + 1).map((second) => `${id}+${first}+${second}`),
  ]);

test.each(allGames().filter(({ houseRules }) => houseRules.length > 0))(
  'the allowed pairs of house rules in $id',
  (game) => {
    const allowed = mixesOf(game).filter(isAllowed);
    expect(allowed.length).toBeGreaterThanOrEqual(game.houseRules.length);
    // A brief run plays a sample, and `npm run fuzz` all. The handicap games share xiangqi's rules, so theirs is small.
    const step = Math.ceil(allowed.length / fuzzRuns(game.id === 'xiangqi' ? 10 : 3));
    for (const name of allowed.filter((_, index) => (index + FUZZ_SEED) % step === 0))
      checkProperties(loadVariant(name), { games: 1, plies: Math.min(80, fuzzRuns(40)) });
  },
  300_000,
);
