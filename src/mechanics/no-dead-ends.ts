import { becomesOf, type Cell, fromOf, type Move, Moves, type Piece, toOf } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { Ends, eachTarget, type Tracer } from '../core/trace.js';
import { msg } from '../definition/phrase.js';
import { defineMechanic } from './define.js';

/** Whether the piece has a move from the cell on an empty board. */
export function canMoveOn(tracer: Tracer, piece: Piece, cell: Cell): boolean {
  let canMove = false;
  eachTarget(tracer.paths(piece, cell), (_, ends) => {
    canMove ||= (ends & Ends.Quiet) !== 0;
  });
  return canMove;
}

/** Makes an optional promotion compulsory where the piece could never move again. */
export const noDeadEnds = defineMechanic({
  id: 'no-dead-ends',
  rule: () => ({
    summary: msg`Unless it promotes, a piece may not move to a cell from which it could never move again, captures aside.`,
    xboard: { boards: 'any' },
    bind({ layout, tracer }) {
      const canMoveFrom = new Uint8Array(layout.pieceSquares);
      for (const piece of layout.pieces) {
        for (const cell of layout.cells)
          canMoveFrom[layout.rows[piece] + cell] = Number(canMoveOn(tracer, piece, cell));
      }
      const isAllowed = ({ board }: Position, move: Move): boolean =>
        (move & Moves.Manual) !== 0 ||
        becomesOf(move) !== 0 ||
        canMoveFrom[layout.rows[board[fromOf(move)]] + toOf(move)] === 1;
      return { filter: (position, list) => list.retain(isAllowed, position) };
    },
  }),
});
