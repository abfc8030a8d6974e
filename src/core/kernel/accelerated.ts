import { Position } from '../position.js';
import { Kernel } from './kernel.js';

/**
 * A copy of a position, without its history, that generates moves in WebAssembly where that can be had. It takes some
 * milliseconds and megabytes to make, so it is for a search or a perft, and `copy` sets it up again.
 */
export function accelerated(position: Position): Position {
  const fast = new Position(position.variant, Kernel.for(position.variant));
  fast.copy(position);
  return fast;
}

/** A shallow perft is done sooner than the faster position is built. */
export const isWorthAccelerating = (perftDepth: number): boolean => perftDepth > 3;
