import { POOL } from '../core/chance.js';
import { lowestBit, type Seat, type Verdict, Verdicts } from '../core/encoding.js';
import { type Rule, Stage } from '../core/mechanic.js';
import type { Position } from '../core/position.js';

/** A seat wins, or is out, when it has no piece left: on the board, in the pool or in hand. */
export function extinction(result: 'wins' | 'loses'): Rule {
  return {
    id: 'extinction',
    stage: Stage.Consequence,
    summary: `A side with no pieces left ${result}, at once.`,
    bind(compiler) {
      const { layout } = compiler;
      const seats = layout.game.seats.length;
      const pool = layout.game.rules.some(({ id }) => id === 'pool') ? compiler.use(POOL) : undefined;
      compiler.traits.winsByLosing = result === 'wins';
      const isExtinct = (position: Position, seat: Seat): boolean => {
        const armies = position.commands(seat);
        for (let rest = armies; rest !== 0; rest &= rest - 1) if (position.listSizes[lowestBit(rest)] > 0) return false;
        // A seat that has no army yet is not beaten.
        return armies !== 0 && !pool?.holdsAny(position, armies);
      };
      const verdict = (position: Position): Verdict => {
        let extinct = 0;
        for (let seat = 0; seat < seats; seat++) if (isExtinct(position, seat)) extinct |= 1 << seat;
        if (extinct === 0) return Verdicts.None;
        const left = ((1 << seats) - 1) & ~extinct;
        if (left === 0) return Verdicts.Draw;
        if (result === 'wins') return lowestBit(extinct);
        return (left & (left - 1)) === 0 ? lowestBit(left) : Verdicts.None;
      };
      return {
        out: seats > 2 && result === 'loses' ? isExtinct : undefined,
        ending: { reason: 'no pieces left', verdict },
        refuse: (position) =>
          layout.pieces.some((piece) => (pool?.alive(position, piece) ?? position.counts[piece]) > 0)
            ? undefined
            : 'there is no piece at all',
      };
    },
  };
}
