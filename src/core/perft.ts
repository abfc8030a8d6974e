import { POOL, type Pool, revealedCell } from './chance.js';
import { Pieces, Want } from './encoding.js';
import { generate } from './generate.js';
import type { MoveList } from './move-list.js';
import type { Position } from './position.js';

/** Remembers counts by position and depth. */
export interface PerftCache {
  /** The count, or -1 if it is not known. */
  get(position: Position, depth: number): number;
  set(position: Position, depth: number, count: number): void;
}

class Counter {
  private readonly lists: MoveList[];
  private readonly outcomes: Int32Array[];
  private readonly pool: Pool | undefined;

  constructor(
    private readonly position: Position,
    depth: number,
    private readonly cache: PerftCache | undefined,
  ) {
    this.lists = Array.from({ length: depth + 1 }, () => position.newList());
    this.outcomes = this.lists.map(() => new Int32Array(Pieces.Count));
    this.pool = position.variant.find(POOL);
  }

  count(depth: number): number {
    const { position, cache } = this;
    const known = cache !== undefined && depth > 1 ? cache.get(position, depth) : -1;
    if (known >= 0) return known;
    const list = this.lists[depth];
    generate(position, list, Want.All);
    let total = 0;
    if (this.pool !== undefined) {
      for (let i = 0; i < list.size; i++) total += this.countOutcomes(this.pool, list.moves[i], depth);
    } else if (depth === 1) {
      return list.size;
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

  private countOutcomes(pool: Pool, move: number, depth: number): number {
    const { position } = this;
    const outcomes = this.outcomes[depth];
    const cell = revealedCell(position, move);
    outcomes[0] = 0;
    const size = cell < 0 ? 1 : pool.candidates(position, cell, outcomes);
    if (depth === 1) return size;
    let total = 0;
    for (let i = 0; i < size; i++) {
      position.make(move, outcomes[i]);
      total += this.count(depth - 1);
      position.unmake();
    }
    return total;
  }
}

/** The number of legal sequences of `depth` plies. A reveal counts once for each piece that it can show. */
export function perft(position: Position, depth: number, cache?: PerftCache): number {
  return depth === 0 ? 1 : new Counter(position, depth, cache).count(depth);
}
