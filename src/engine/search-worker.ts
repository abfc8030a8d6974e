// The far end of a `SearchThread`.
import type { MessagePort } from 'node:worker_threads';
import { accelerated, isWorthAccelerating } from '../core/kernel/accelerated.js';
import { perft } from '../core/perft.js';
import { InputError } from '../definition/errors.js';
import { parsePlayed } from '../notation/coordinates.js';
import { HashTable } from '../search/hash-table.js';
import type { SearchResult } from '../search/request.js';
import { Searcher } from '../search/searcher.js';
import { loadVariant } from '../variants/registry.js';
import {
  isRaised,
  now,
  type Order,
  type PerftOrder,
  type Report,
  raise,
  type SearchOrder,
  Signal,
  withLessTime,
} from './messages.js';
import { Replay } from './replay.js';

/** Carries out the engine's orders. Any error but bad input ends the thread, whose state could not be trusted after it. */
export function work(port: MessagePort): void {
  const report = (message: Report): void => port.postMessage(message);
  const desk = new Desk((value) => report({ kind: 'progress', value }));
  port.on('message', (order: Order) => {
    try {
      report({ kind: 'done', value: desk.carryOut(order) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report({ kind: 'refused', message: error.message });
    }
  });
}

class Desk {
  /** Set by the `equip` order, which comes first. */
  private searcher!: Searcher;
  private readonly replay = new Replay();

  constructor(private readonly progress: (value: unknown) => void) {}

  carryOut(order: Order): unknown {
    switch (order.kind) {
      case 'search':
        return this.search(order);
      case 'perft':
        return this.divide(order);
      case 'prepare':
        this.searcher.prepare(loadVariant(order.variant));
        break;
      case 'clear':
        this.searcher.clear();
        break;
      case 'equip':
        this.searcher = new Searcher(new HashTable(order.buffer));
        this.searcher.useWeights(order.weights);
        break;
    }
    return undefined;
  }

  private search({ variant, transcript, request, serial, ponder, since, signals, helper }: SearchOrder): SearchResult {
    const game = this.replay.follow(loadVariant(variant), transcript);
    this.searcher.prepare(game.variant);
    const result = this.searcher.search(game, ponder ? request : withLessTime(request, now() - since), {
      onInfo: this.progress,
      stopped: () => isRaised(signals, Signal.Stopped, serial) || isRaised(signals, Signal.Finished, serial),
      pondering: () => ponder && !isRaised(signals, Signal.PonderHit, serial),
      helper: helper === 0 ? undefined : helper,
    });
    if (helper === 0) raise(signals, Signal.Finished, serial);
    return result;
  }

  private divide({ variant, transcript, depth }: PerftOrder): number {
    const game = this.replay.follow(loadVariant(variant), transcript);
    if (depth === 0) return 1;
    const position = isWorthAccelerating(depth) ? accelerated(game.position) : game.position;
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
