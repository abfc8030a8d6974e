import type { Cell, Piece } from '../core/encoding.js';
import { Ends, eachTarget } from '../core/trace.js';
import { msg, pieceNames } from '../definition/phrase.js';
import { defineMechanic, PIECES } from './define.js';

/** For a pawn that can step sideways or back: only a move that it could not retrace resets the no-progress count. */
export const oneWayProgress = defineMechanic({
  id: 'one-way-progress',
  parameters: { pieces: PIECES },
  rule: ({ pieces }) => ({
    summary: msg`A move of a ${pieceNames(pieces, ' or ')} resets the no-progress count, unless the piece could move
      straight back.`,
    xboard: { boards: 'any' },
    bind({ layout, tracer }) {
      const kinds = layout.kindMask(pieces);
      /** By piece-square index: the cells that it could move to on an empty board. */
      const targets = new Array<Cell[] | undefined>(layout.pieceSquares);
      const targetsOf = (piece: Piece, from: Cell): Cell[] => {
        const cells: Cell[] = [];
        const paths = tracer.pathsBy(piece, from, ({ initial }) => !initial);
        eachTarget(paths, (to, ends) => ends & Ends.Quiet && cells.push(to));
        return cells;
      };
      return {
        triggers: { ply: { moves: [{ from: (piece) => ((kinds >> piece) & 1) === 1, to: () => true }] } },
        after(_, ply) {
          const { mover, from, to } = ply;
          if (((kinds >> mover) & 1) === 0 || from === to || to >= layout.places) return;
          targets[layout.rows[mover] + to] ??= targetsOf(mover, to);
          if (!targets[layout.rows[mover] + to]?.includes(from)) ply.resetsClock = true;
        },
        progressText: msg`a move of a ${pieceNames(pieces, ' or ')} that it cannot retrace`,
      };
    },
  }),
});
