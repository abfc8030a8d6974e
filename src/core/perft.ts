import { POOL, type Pool, revealedCell } from './chance.js';
import { type Move, Pieces, Want } from './encoding.js';
import { generate } from './generate.js';
import type { MoveList } from './move-list.js';
import type { Position } from './position.js';

export const MOST_PERFT_DEPTH = 64;

/** Remembers counts by position and depth. */
export interface PerftCache {
  /** The count, or -1 if it is not known. */
  get(position: Position, depth: number): number;
  set(position: Position, depth: number, count: number): void;
}

export interface CounterOptions {
  readonly cache?: PerftCache;
  /** Called on every leaf. Without it the last ply's moves are listed and counted, but not made. */
  readonly visit?: () => void;
}

/** Counts the legal sequences of plies from a position. A reveal counts once for each piece that it can show. */
export class Counter {
  private readonly lists: MoveList[];
  private readonly outcomes: Int32Array[];
  private readonly pool: Pool | undefined;
  private readonly cache: PerftCache | undefined;
  private readonly visit: (() => void) | undefined;

  constructor(
    private readonly position: Position,
    mostDepth: number,
    { cache, visit }: CounterOptions = {},
  ) {
    this.lists = Array.from({ length: mostDepth + 1 }, () => position.newList());
    this.outcomes = this.lists.map(() => new Int32Array(Pieces.Count));
    this.pool = position.variant.find(POOL);
    this.cache = cache;
    this.visit = visit;
  }

  count(depth: number): number {
    if (depth === 0) {
      this.visit?.();
      return 1;
    }
    const { position, cache, pool } = this;
    const known = cache !== undefined && depth > 1 ? cache.get(position, depth) : -1;
    if (known >= 0) return known;
    const list = this.lists[depth];
    generate(position, list, Want.All);
    let total = 0;
    if (pool !== undefined) {
      for (let i = 0; i < list.size; i++) total += this.countOutcomes(pool, list.moves[i], depth);
    } else if (depth <= 2) {
      total = depth === 1 ? this.countLeaves(list) : this.countReplies(list);
    } else {
      for (let i = 0; i < list.size; i++) {
        position.make(list.moves[i], 0);
        total += this.count(depth - 1);
        position.unmake();
      }
    }
    if (depth > 1) cache?.set(position, depth, total);
    return total;
  }

  /** The last two plies, where nearly all the time goes, need no recursion, and their sum is a small integer. */
  private countReplies({ moves, size }: MoveList): number {
    const { position } = this;
    const replies = this.lists[1];
    let total = 0;
    for (let i = 0; i < size; i++) {
      position.make(moves[i], 0);
      generate(position, replies, Want.All);
      total += this.countLeaves(replies);
      position.unmake();
    }
    return total;
  }

  private countLeaves(list: MoveList): number {
    const { position, visit } = this;
    if (visit === undefined) return list.size;
    for (let i = 0; i < list.size; i++) {
      position.make(list.moves[i], 0);
      visit();
      position.unmake();
    }
    return list.size;
  }

  private countOutcomes(pool: Pool, move: Move, depth: number): number {
    const { position } = this;
    const outcomes = this.outcomes[depth];
    const cell = revealedCell(position, move);
    outcomes[0] = 0;
    const size = cell < 0 ? 1 : pool.candidates(position, cell, outcomes);
    if (depth === 1 && this.visit === undefined) return size;
    let total = 0;
    for (let i = 0; i < size; i++) {
      position.make(move, outcomes[i]);
      total += this.count(depth - 1);
      position.unmake();
    }
    return total;
  }
}

/** The number of legal sequences of `depth` plies. It is exact below 2^53. */
export function perft(position: Position, depth: number): number {
  return new Counter(position, depth).count(depth);
}
