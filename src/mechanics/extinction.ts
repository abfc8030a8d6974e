import { POOL } from '../core/chance.js';
import { armyOf, lowestBit, type Seat, Verdicts } from '../core/encoding.js';
import { rivalOf } from '../core/endings.js';
import { type Rule, Stage } from '../core/mechanic.js';
import type { Position } from '../core/position.js';

/** The game ends when a seat has no piece left: on the board, in the pool or in hand. */
export function extinction(result: 'wins' | 'loses'): Rule {
  return {
    id: 'extinction',
    stage: Stage.Consequence,
    summary: `A side with no pieces left ${result}, at once.`,
    bind(compiler) {
      compiler.traits.winsByLosing = result === 'wins';
      const isExtinct = (position: Position, seat: Seat): boolean => {
        const armies = position.commands(seat);
        for (let rest = armies; rest !== 0; rest &= rest - 1) if (position.listSizes[lowestBit(rest)] > 0) return false;
        const pool = position.variant.find(POOL);
        for (const piece of pool?.pieces ?? []) {
          if ((armies >> armyOf(piece)) & 1 && pool?.alive(position, piece)) return false;
        }
        // A seat that has no army yet is not beaten.
        return armies !== 0;
      };
      return {
        ending: {
          reason: 'no pieces left',
          verdict(position) {
            for (let seat = 0; seat < position.variant.seats; seat++) {
              if (isExtinct(position, seat)) return result === 'wins' ? seat : rivalOf(position, seat);
            }
            return Verdicts.None;
          },
        },
        refuse(position) {
          const pool = position.variant.find(POOL);
          const alive = compiler.layout.pieces.some(
            (piece) => (pool?.alive(position, piece) ?? position.counts[piece]) > 0,
          );
          return alive ? undefined : 'there is no piece at all';
        },
      };
    },
  };
}
