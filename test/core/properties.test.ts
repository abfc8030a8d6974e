import { test } from 'vitest';
import { allGames, loadVariant } from '../../src/variants/registry.js';
import { fuzzRuns, IS_BRIEF } from '../support/fuzz.js';
import { checkProperties } from '../support/properties.js';

test.each(allGames().map(({ id }) => id))('the core keeps its promises in %s', (id) => {
  checkProperties(loadVariant(id), { games: fuzzRuns(1, 500), plies: IS_BRIEF ? 50 : 160 });
});
