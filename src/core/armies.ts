import { type ArmyIndex, lowestBit, type Seat } from './encoding.js';
import type { Position } from './position.js';

/** The seat that moves an army, or -1. */
export function ownerOf(position: Position, army: ArmyIndex): Seat {
  for (let seat = 0; seat < position.variant.seats; seat++) if ((position.ownArmies(seat) >> army) & 1) return seat;
  return -1;
}

/** How many pieces a seat has on the board, in all its armies. */
export function piecesOf(position: Position, seat: Seat): number {
  let count = 0;
  for (let rest = position.ownArmies(seat); rest !== 0; rest &= rest - 1) count += position.listSizes[lowestBit(rest)];
  return count;
}

/** 1 for an army of the seat's own, -1 for an enemy, and 0 for an ally or a neutral. */
export function signOf(position: Position, seat: Seat, army: ArmyIndex): number {
  return ((position.ownArmies(seat) >> army) & 1) - ((position.enemies(seat) >> army) & 1);
}
