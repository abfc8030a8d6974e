import { armyOf, becomesOf, fromOf, type Move, Pieces, pieceOf } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { msg } from '../definition/phrase.js';
import { byPiece, defineMechanic, listPairs, whole } from './define.js';

/** No promotion to a kind of which the army has its full number already. */
export const promotionLimit = defineMechanic({
  id: 'promotion-limit',
  parameters: { most: byPiece(whole(1)) },
  rule: ({ most }) => ({
    summary: msg`No promotion may give a side more than: ${listPairs(most, ' ')}.`,
    xboard: { boards: 'any' },
    bind({ layout }) {
      const room = new Int32Array(Pieces.KindMask + 1).fill(layout.places);
      for (const [name, count] of Object.entries(most)) room[layout.kind(name)] = count;
      const isAllowed = ({ board, counts }: Position, move: Move): boolean =>
        counts[pieceOf(armyOf(board[fromOf(move)]), becomesOf(move))] < room[becomesOf(move)];
      return { filter: (position, list) => list.retain(isAllowed, position) };
    },
  }),
});
