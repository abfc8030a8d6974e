import type { MessagePort } from 'node:worker_threads';
import type { WeightsChoice } from '../../eval/stored/choice.js';
import { HashTable } from '../../search/hash-table.js';
import { Searcher } from '../../search/searcher.js';
import { loadVariant } from '../../variants/registry.js';
import { playGame } from './self-play.js';

/** The games of one generation. Each is answered with a `PlayedGame`, and the last with `undefined` too. */
export interface Assignment {
  readonly variant: string;
  readonly weights: WeightsChoice;
  readonly nodes: number;
  readonly games: readonly { readonly game: number; readonly seed: number }[];
  /** One shared word: the index of the first game that no thread has taken. */
  readonly next: Int32Array;
}

/** Searches are short, and a small table stays in the processor's cache. */
const HASH_MB = 1;

export function work(port: MessagePort): void {
  const searcher = new Searcher(new HashTable(HASH_MB));
  port.on('message', ({ variant, weights, nodes, games, next }: Assignment) => {
    searcher.useWeights(weights);
    const rules = loadVariant(variant);
    for (let index = Atomics.add(next, 0, 1); index < games.length; index = Atomics.add(next, 0, 1)) {
      port.postMessage(playGame(searcher, rules, games[index].game, games[index].seed, nodes));
    }
    port.postMessage(undefined);
  });
}
