import { type Seat, Verdicts } from '../core/encoding.js';
import { ending, isIn } from '../core/endings.js';
import { hasLegalMove } from '../core/generate.js';
import type { Position } from '../core/position.js';
import { defineMechanic } from './define.js';

/** The turn passes over the seats that cannot move. */
export const skipStuck = defineMechanic({
  id: 'skip-stuck',
  rule: () => ({
    withoutRoyals: true,
    summary: 'A seat that is out, or has no legal move, is skipped. The game is over when no seat can move.',
    bind({ layout }) {
      const { seats } = layout.game;
      const canMove = (position: Position, seat: Seat): boolean => {
        if (!isIn(position, seat)) return false;
        const { seat: actual, midTurn } = position;
        position.setTurn(seat, false);
        const hasMove = hasLegalMove(position);
        position.setTurn(actual, midTurn);
        return hasMove;
      };
      /** The first seat from this one on that can move; or this one, if the game is over. */
      const firstAble = (position: Position, first: Seat): Seat => {
        if (ending(position) !== Verdicts.None) return first;
        for (let step = 0; step < seats.length; step++) {
          if (canMove(position, (first + step) % seats.length)) return (first + step) % seats.length;
        }
        return first;
      };
      return {
        turn: (position, ply, next) => (ply.continues ? next : firstAble(position, next)),
        refuse: (position) =>
          position.midTurn || firstAble(position, position.seat) === position.seat
            ? undefined
            : `${seats[position.seat].name} is to move, but would be skipped`,
      };
    },
  }),
});
