import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Game } from '../../src/game/game.js';
import { readVariantFile } from '../../src/io/variant-file.js';
import { Searcher } from '../../src/search/searcher.js';
import { loadVariant } from '../../src/variants/registry.js';
import { ROOT } from '../support/cli.js';
import { IS_BRIEF } from '../support/fuzz.js';
import { checkProperties } from '../support/properties.js';

const folder = join(ROOT, 'examples');
const searcher = new Searcher();

test.each(readdirSync(folder).filter((name) => /\.(yaml|ini)$/.test(name)))(
  'the core and the search serve the games of %s',
  (name) => {
    for (const variant of readVariantFile(join(folder, name)).loaded.map(loadVariant)) {
      checkProperties(variant, { games: 1, plies: IS_BRIEF ? 30 : 100 });
      const game = new Game(variant);
      expect(game.legalMoves()).toContain(searcher.search(game, { nodes: 2000 }).move);
    }
  },
);
