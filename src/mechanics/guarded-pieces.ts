import { checkFlagsAt } from '../core/attacks.js';
import { armyOf, type Cell, CheckFlag, homeArmy, type Move, type Piece, Pieces, toOf } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { joined, msg, type Phrase, pieceNames } from '../definition/phrase.js';
import { defineMechanic, optional, PIECE_GROUPS, whole } from './define.js';

const listGroups = (groups: readonly (readonly string[])[]): Phrase =>
  joined(
    groups.map((names) => pieceNames(names, ' and ')),
    '; ',
  );

/**
 * Check for any number of pieces: those of a group are guarded while their side has at most `most` of them. Every move
 * is played to be judged, so one royal piece is much the faster where it will do.
 */
export const guardedPieces = defineMechanic({
  id: 'guarded-pieces',
  parameters: { groups: PIECE_GROUPS, most: optional(whole(1)) },
  rule: ({ groups, most = 1 }) => ({
    seats: 2,
    summary: msg`While a side has no more than ${most} of a kind (${listGroups(groups)}), check binds each of them as it
      does a king.`,
    bind(compiler) {
      /** For each piece, those that are counted with it; none if it is never guarded. */
      const groupOf: Piece[][] = Array.from({ length: Pieces.Count }, () => []);
      for (const pieces of groups.map((names) => names.flatMap((name) => compiler.piecesNamed(name)))) {
        for (const piece of pieces) groupOf[piece] = pieces.filter((other) => armyOf(other) === armyOf(piece));
      }
      compiler.traits.vitalKinds |= compiler.layout.kindMask(groups.flat());

      const isGuarded = ({ board, counts }: Position, cell: Cell): boolean => {
        const group = groupOf[board[cell]];
        let count = 0;
        for (let i = 0; i < group.length; i++) count += counts[group[i]];
        return count > 0 && count <= most;
      };
      const isAttacked = (position: Position): boolean => {
        const { seat, board } = position;
        for (let i = 0; i < position.listSizes[homeArmy(seat)]; i++) {
          const cell = position.cellOf(homeArmy(seat), i);
          if (isGuarded(position, cell) && checkFlagsAt(position, cell, board[cell], seat) & CheckFlag.Check)
            return true;
        }
        return false;
      };
      const isSafe = (position: Position, move: Move): boolean => {
        const isEnemy = armyOf(position.board[toOf(move)]) === homeArmy(1 - position.seat);
        if (isEnemy && isGuarded(position, toOf(move))) return true;
        position.attempt(move);
        const attacked = isAttacked(position);
        position.unmake();
        return !attacked;
      };
      return { filter: (position, list) => list.retain(isSafe, position), checked: isAttacked, isGuarded };
    },
  }),
});
