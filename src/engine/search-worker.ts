// The worker's side of a `SearchThread`.
import type { MessagePort } from 'node:worker_threads';
import { perft } from '../core/perft.js';
import { InputError } from '../definition/errors.js';
import type { WeightsChoice } from '../eval/stored/choice.js';
import { parsePlayed } from '../notation/coordinates.js';
import { HashTable } from '../search/hash-table.js';
import type { SearchResult } from '../search/request.js';
import { Searcher } from '../search/searcher.js';
import { loadVariant } from '../variants/registry.js';
import { collectGarbage } from './memory.js';
import {
  Flag,
  now,
  type PerftMessage,
  type SearchMessage,
  type ThreadReply,
  type ThreadRequest,
  withLessTime,
} from './messages.js';
import { Replay } from './replay.js';

/** Handles the engine's requests. Any error but bad input ends the thread, whose state could not be trusted after it. */
export function work(port: MessagePort): void {
  const reply = (value: ThreadReply): void => port.postMessage(value);
  const context = new SearchContext((value) => reply({ kind: 'progress', value }));
  port.on('message', (message: ThreadRequest) => {
    try {
      reply({ kind: 'done', value: context.handle(message) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reply({ kind: 'refused', message: error.message, code: error.code });
    }
  });
}

let local: { searcher: Searcher; replay: Replay } | undefined;

/** Searches one ply deep on the calling thread, for a search that must answer before any worker has begun it. */
export function searchOnePly({ variant, transcript, request }: SearchMessage, weights: WeightsChoice): SearchResult {
  local ??= { searcher: new Searcher(new HashTable(1)), replay: new Replay() };
  local.searcher.useWeights(weights);
  const game = local.replay.follow(loadVariant(variant), transcript);
  return local.searcher.search(game, { ...request, depth: 1, clock: undefined, movetime: undefined });
}

class SearchContext {
  /** Set by the `configure` request, which comes first. */
  private searcher!: Searcher;
  private readonly replay = new Replay();

  constructor(private readonly progress: (value: unknown) => void) {}

  handle(message: ThreadRequest): unknown {
    switch (message.kind) {
      case 'search':
        return this.search(message);
      case 'perft':
        return this.divide(message);
      case 'prepare':
        this.searcher.prepare(loadVariant(message.variant));
        break;
      case 'clear':
        this.searcher.clear();
        break;
      case 'configure':
        this.searcher = new Searcher(new HashTable(message.buffer));
        this.searcher.useWeights(message.weights);
        break;
      case 'collect':
        void collectGarbage();
        break;
    }
    return undefined;
  }

  private search({ variant, transcript, request, ponder, since, flags, helper }: SearchMessage): SearchResult {
    const game = this.replay.follow(loadVariant(variant), transcript);
    const isSet = (flag: Flag): boolean => Atomics.load(flags, flag) === 1;
    let hasMove = false;
    this.searcher.prepare(game.variant);
    const result = this.searcher.search(game, ponder ? request : withLessTime(request, now() - since), {
      onInfo: (info) => {
        hasMove = true;
        this.progress(info);
      },
      // `Stop` waits for the first iteration, so that the answer is a searched move. `Finished` needs no answer.
      stopped: () => (hasMove && isSet(Flag.Stop)) || isSet(Flag.Finished),
      pondering: () => ponder && !isSet(Flag.PonderHit),
      helper,
    });
    if (!helper) Atomics.store(flags, Flag.Finished, 1);
    return result;
  }

  private divide({ variant, transcript, depth }: PerftMessage): number {
    const game = this.replay.follow(loadVariant(variant), transcript);
    if (depth === 0) return 1;
    const { position } = game;
    let total = 0;
    for (const move of game.legalMoves().flatMap((chosen) => game.outcomes(chosen))) {
      const played = parsePlayed(game.position, move, game.firstRank);
      position.make(played.move, played.outcome);
      const nodes = perft(position, depth - 1);
      position.unmake();
      this.progress({ move, nodes });
      total += nodes;
    }
    return total;
  }
}
