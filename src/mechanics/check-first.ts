import { inCheck } from '../core/attacks.js';
import { msg } from '../definition/phrase.js';
import { defineMechanic } from './define.js';

/** A seat in check moves at once, out of turn. */
export const checkFirst = defineMechanic({
  id: 'check-first',
  rule: () => ({
    needs: ['elimination'],
    summary: msg`Check comes first: after every ply the turn goes to the first seat after the mover that is in check, if there
        is one. The order goes on from there.`,
    bind({ layout }) {
      const seats = layout.game.seats.length;
      return {
        turn(position, ply, next) {
          for (let step = 1; step < seats; step++) {
            if (inCheck(position, (ply.seat + step) % seats)) return (ply.seat + step) % seats;
          }
          return next;
        },
      };
    },
  }),
});
