import { becomesOf, fromOf, type Move, Moves, toOf } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { Ends, eachTarget } from '../core/trace.js';
import { defineMechanic } from './define.js';

/** Makes an optional promotion compulsory where the piece could never move again. */
export const noDeadEnds = defineMechanic({
  id: 'no-dead-ends',
  rule: () => ({
    summary: 'Unless it promotes, a piece may not move to a cell from which it could never move again, captures aside.',
    xboard: { boards: 'any' },
    bind({ layout, tracer }) {
      const canMoveFrom = new Uint8Array(layout.pieceSquares);
      for (const piece of layout.pieces) {
        for (const cell of layout.cells) {
          eachTarget(tracer.paths(piece, cell), (_, ends) => {
            if (ends & Ends.Quiet) canMoveFrom[layout.rows[piece] + cell] = 1;
          });
        }
      }
      const isAllowed = ({ board }: Position, move: Move): boolean =>
        (move & Moves.Manual) !== 0 ||
        becomesOf(move) !== 0 ||
        canMoveFrom[layout.rows[board[fromOf(move)]] + toOf(move)] === 1;
      return { filter: (position, list) => list.retain(isAllowed, position) };
    },
  }),
});
