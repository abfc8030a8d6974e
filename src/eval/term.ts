import type { Seat } from '../core/encoding.js';
import type { Position } from '../core/position.js';

/** A part of the evaluation that a mechanic brings, and that the kernel asks for at each score. */
export interface MechanicTerm {
  /** For this seat against the rest. */
  score(position: Position, seat: Seat): number;
}

/** 1 for an army of the seat's own, -1 for an enemy, and 0 for an ally or a neutral. */
export function signOf(position: Position, seat: Seat, army: number): number {
  return ((position.ownArmies(seat) >> army) & 1) - ((position.enemies(seat) >> army) & 1);
}
