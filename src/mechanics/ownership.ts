import type { Compiler } from '../core/compiler.js';
import { type ArmyIndex, lowestBit, type Seat, Slots } from '../core/encoding.js';
import type { Position } from '../core/position.js';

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

/** Keeps each seat's enemies right as armies change hands. */
export class Ownership {
  /** Each gives the mask of the armies with which a seat is at peace, judging by the owners alone. */
  readonly truces: ((position: Position, seat: Seat) => number)[] = [];

  /** Adds a mask of armies, which no other seat has, to a seat's own. */
  give(position: Position, seat: Seat, armies: number): void {
    position.set(Slots.OwnArmies + seat, position.ownArmies(seat) | armies);
    this.realign(position);
  }

  realign(position: Position): void {
    const { truces } = this;
    for (let seat = 0; seat < position.variant.seats; seat++) {
      position.setOwnArmies(seat, position.ownArmies(seat));
      for (let i = 0; i < truces.length; i++) {
        position.set(Slots.Enemies + seat, position.enemies(seat) & ~truces[i](position, seat));
      }
    }
  }
}

export const OWNERSHIP = (_: Compiler): Ownership => new Ownership();
