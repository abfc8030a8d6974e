import { armyOf, becomesOf, fromOf, type Move, Pieces, pieceOf } from '../core/encoding.js';
import type { Rule } from '../core/mechanic.js';
import type { Position } from '../core/position.js';
import { identity } from './order.js';

/** No promotion to a kind of which the army has its full number already. */
export function promotionLimit({ most }: { most: Readonly<Record<string, number>> }): Rule {
  const limits = Object.entries(most);
  return {
    ...identity('promotion-limit'),
    summary: `No promotion may give a side more than: ${limits.map(([name, count]) => `${name} ${count}`).join(', ')}.`,
    bind({ layout }) {
      const room = new Int32Array(Pieces.KindMask + 1).fill(layout.places);
      for (const [name, count] of limits) room[layout.kind(name)] = count;
      const isAllowed = ({ board, counts }: Position, move: Move): boolean =>
        counts[pieceOf(armyOf(board[fromOf(move)]), becomesOf(move))] < room[becomesOf(move)];
      return { filter: (position, list) => list.retain(isAllowed, position) };
    },
  };
}
