import type { ArmyIndex, Seat } from './encoding.js';
import type { Position } from './position.js';

/** 1 for an army of the seat's own, -1 for an enemy, and 0 for an ally or a neutral. */
export function signOf(position: Position, seat: Seat, army: ArmyIndex): number {
  return ((position.ownArmies(seat) >> army) & 1) - ((position.enemies(seat) >> army) & 1);
}
