import { type Seat, Slots } from '../core/encoding.js';
import type { Position } from '../core/position.js';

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

export const OWNERSHIP = (): Ownership => new Ownership();
