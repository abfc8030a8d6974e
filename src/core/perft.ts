import { Leaves } from '../kernel/constants.js';
import type { Position } from './position.js';

export const MAX_PERFT_DEPTH = 64;

/** Remembers counts by position and depth. */
export interface PerftCache {
  /** The count, or -1 if it is not known. */
  get(position: Position, depth: number): number;
  set(position: Position, depth: number, count: number): void;
}

export interface PerftOptions {
  readonly cache?: PerftCache;
  /** By default the last ply's moves are listed and counted, but not made. */
  readonly makesLeaves?: boolean;
  /** Called on every leaf, which is then made. */
  readonly visit?: (leaf: Position) => void;
}

/** The number of legal sequences of `depth` plies. A reveal counts once for each piece that it can show. It is exact below 2^53. */
export function perft(position: Position, depth: number, { cache, makesLeaves, visit }: PerftOptions = {}): number {
  if (depth === 0) {
    visit?.(position);
    return 1;
  }
  const kernel = position.kernel();
  const current = kernel.position;
  kernel.perftHost = {
    perftProbe: (left) => cache?.get(current, left) ?? -1,
    perftStore: (left, count) => cache?.set(current, left, count),
    visitLeaf: () => visit?.(current),
  };
  const leaves = visit ? Leaves.Visit : makesLeaves ? Leaves.Make : Leaves.Count;
  return kernel.exports.perft(depth, leaves, cache ? 1 : 0);
}
