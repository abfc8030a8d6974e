import { inCheck } from '../core/attacks.js';
import type { Rule } from '../core/mechanic.js';
import { identity } from './order.js';

/** A seat in check moves at once, out of turn. */
export function checkFirst(): Rule {
  return {
    ...identity('check-first'),
    needs: ['elimination'],
    summary:
      'Check comes first: after every ply the turn goes to the first seat after the mover that is in check, if there ' +
      'is one. The order goes on from there.',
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
  };
}
