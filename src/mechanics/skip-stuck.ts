import { Verdicts } from '../core/encoding.js';
import { ending, isIn } from '../core/endings.js';
import { hasLegalMove } from '../core/generate.js';
import type { Position } from '../core/position.js';
import { msg, sideTerm } from '../definition/phrase.js';
import { defineMechanic } from './define.js';

/** The turn passes over the seats that cannot move. */
export const skipStuck = defineMechanic({
  id: 'skip-stuck',
  rule: () => ({
    withoutRoyals: true,
    summary: msg`A seat that is out, or has no legal move, is skipped. The game is over when no seat can move.`,
    bind({ layout }) {
      const { seats } = layout.game;
      const isStuck = (position: Position): boolean =>
        !position.midTurn &&
        (!isIn(position, position.seat) || !hasLegalMove(position)) &&
        ending(position) === Verdicts.None;
      /** Passes the turn on. After a whole round it is back at the first seat, and the game is over. */
      const skip = (position: Position): void => position.setTurn((position.seat + 1) % seats.length, false);
      return {
        // This hook runs last, so it sees settled state. The others then settle again for the next seat.
        settle(position, ply) {
          if (ply.skips === seats.length || !isStuck(position)) return;
          const wasNewRound = position.seat <= ply.seat;
          skip(position);
          position.moveNumber += Number(position.seat <= ply.seat) - Number(wasNewRound);
          ply.skips++;
          ply.isUnsettled = true;
        },
        validate(position) {
          let skips = 0;
          for (; skips < seats.length && isStuck(position); skips++) skip(position);
          const { name } = seats[(position.seat + seats.length - skips) % seats.length];
          return skips % seats.length === 0 ? undefined : msg`${sideTerm(name)} is to move, but would be skipped`;
        },
      };
    },
  }),
});
