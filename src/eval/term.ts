import type { Seat } from '../core/encoding.js';
import type { Position } from '../core/position.js';

/** A part of the evaluation that only some games have, and that is not kept incrementally. */
export interface Term {
  /** For this seat against the rest, whose material counts for `enemyShare` of its own. */
  score(position: Position, seat: Seat, enemyShare: number): number;
  /** Corrects the values by which captures are ordered and pruned, for a search from this position. */
  revalue?(position: Position, values: Int32Array): void;
}

/** 1 for an army of the seat's own, -1 for an enemy, and 0 for an ally or a neutral. */
export function signOf(position: Position, seat: Seat, army: number): number {
  return ((position.commands(seat) >> army) & 1) - ((position.prey(seat) >> army) & 1);
}
