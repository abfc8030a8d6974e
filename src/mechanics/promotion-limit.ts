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
      /** For a kind that is marked as promoted: its plain form, which counts with it. */
      const plainKinds = new Uint8Array(Pieces.KindMask + 1);
      for (const [name, count] of Object.entries(most)) {
        const [plain, promoted] = [layout.kind(name), layout.promotedKind(name)];
        room[plain] = count;
        room[promoted] = count;
        if (promoted !== plain) plainKinds[promoted] = plain;
      }
      const isAllowed = ({ board, counts }: Position, move: Move): boolean => {
        const [army, kind] = [armyOf(board[fromOf(move)]), becomesOf(move)];
        return counts[pieceOf(army, kind)] + counts[pieceOf(army, plainKinds[kind])] < room[kind];
      };
      return { filter: (position, list) => list.retain(isAllowed, position) };
    },
  }),
});
