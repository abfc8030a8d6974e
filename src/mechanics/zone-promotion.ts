import { armyOf, becomesOf, fromOf, kindOf, Moves, Pieces, toOf } from '../core/encoding.js';
import { isCapture } from '../core/generate.js';
import type { MoveList } from '../core/move-list.js';
import type { Position } from '../core/position.js';
import { joined, msg } from '../definition/phrase.js';
import { byPiece, defineMechanic, FLAG, listPairs, optional, PIECE, ZONE } from './define.js';
import { addPromotion, mayExposeRoyal } from './late-promotion.js';

/** Promotion as in shogi: on a move into a zone, within it or out of it. */
export const zonePromotion = defineMechanic({
  id: 'zone-promotion',
  parameters: {
    zone: ZONE,
    pieces: byPiece(PIECE),
    compulsory: optional(FLAG),
    /** Such a move also turns a promoted piece back. */
    demotes: optional(FLAG),
    /** Only a capture promotes. */
    onCapture: optional(FLAG),
  },
  rule: ({ zone, pieces, compulsory = false, demotes = false, onCapture = false }) => ({
    changes: Object.entries(pieces),
    summary: joined(
      [
        msg`On a move that starts or ends on ${zone.label}, a piece ${compulsory ? msg`must` : msg`may`} promote:
      ${listPairs(pieces, ' to ')}.`,
        ...(demotes ? [msg`On such a move a promoted piece changes back in the same way.`] : []),
        ...(onCapture ? [msg`This holds only for a move that captures.`] : []),
      ],
      ' ',
    ),
    bind({ layout }) {
      const promotedKinds = new Uint8Array(Pieces.KindMask + 1);
      for (const [name, promoted] of Object.entries(pieces)) promotedKinds[layout.kind(name)] = layout.kind(promoted);
      for (const [name, promoted] of demotes ? Object.entries(pieces) : [])
        promotedKinds[layout.kind(promoted)] = layout.kind(name);
      const mayExpose = mayExposeRoyal(layout.game, demotes ? Object.entries(pieces).flat() : Object.keys(pieces));
      const zones = [0, ...layout.armies].map((army) => layout.zone(army, zone));
      const promote = (position: Position, list: MoveList): void => {
        const { board } = position;
        const { moves } = list;
        // Downwards, so that a move from the end of the list can fill a gap without being looked at twice.
        for (let i = list.size - 1; i >= 0; i--) {
          const move = moves[i];
          const kind = promotedKinds[kindOf(board[fromOf(move)])];
          const inside = zones[armyOf(board[fromOf(move)])];
          if (kind === 0 || move & Moves.Manual || becomesOf(move) !== 0) continue;
          if ((inside[fromOf(move)] | inside[toOf(move)]) === 0 || (onCapture && !isCapture(position, move))) continue;
          addPromotion(position, list, move, kind, mayExpose);
          if (compulsory) moves[i] = moves[--list.size];
        }
      };
      return { [compulsory ? 'filter' : 'expand']: promote, promotes: true };
    },
  }),
});
