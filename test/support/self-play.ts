import { playGame } from '../../src/lab/train/self-play.js';
import { HashTable } from '../../src/search/hash-table.js';
import { Searcher } from '../../src/search/searcher.js';
import { loadVariant } from '../../src/variants/registry.js';

/** A game of self-play at ten nodes a move. */
export function selfPlay(id, seed, endings = 0, middlegames = 0) {
  const variant = loadVariant(id);
  return playGame(new Array(variant.seats).fill(new Searcher(new HashTable(1))), variant, {
    seed,
    nodes: 10,
    endings,
    middlegames,
  });
}
