import { piecesOf } from '../core/armies.js';
import { Cells } from '../core/encoding.js';
import { msg } from '../definition/phrase.js';
import { defineMechanic } from './define.js';

/** A win is never shared: what would be a draw goes to the strongest seat. */
export const mostArmies = defineMechanic({
  id: 'most-armies',
  rule: () => ({
    summary: msg`What would be a draw goes to the seat in that owns most armies, and among equals to the one with most pieces.
        A tie in both stays a draw.`,
    bind: () => ({
      count(position, seat) {
        let count = piecesOf(position, seat);
        // An army counts for more than any number of pieces.
        for (let rest = position.ownArmies(seat); rest !== 0; rest &= rest - 1) count += Cells.Count;
        return count;
      },
    }),
  }),
});
