import { armyOf, type Cell, homeArmy, manualMove, pieceOf, Want } from '../core/encoding.js';
import { Ends } from '../core/trace.js';
import { InputError } from '../definition/errors.js';
import { msg, pieceName } from '../definition/phrase.js';
import { defineMechanic, PIECE } from './define.js';

/** A piece may step onto one of its own side, and the two become a third. */
export const merge = defineMechanic({
  id: 'merge',
  parameters: { piece: PIECE, onto: PIECE, becomes: PIECE },
  rule: ({ piece, onto, becomes }) => ({
    changes: [[onto, becomes]],
    summary: msg`A ${pieceName(piece)} may step onto its own side's ${pieceName(onto)}. The two become a
      ${pieceName(becomes)}, and never part.`,
    bind(compiler) {
      const { layout, tracer } = compiler;
      const tag = compiler.tag();
      const [moverKind, baseKind, mergedKind] = [piece, onto, becomes].map((name) => layout.kind(name));
      if (layout.game.pieces[piece].royal)
        throw new InputError(msg`the ${piece} is royal, so a merge cannot use it up`);
      /** By the mover's piece-square index on the target: the cells from which one step leads there. */
      const origins: Cell[][] = Array.from({ length: layout.pieceSquares }, () => []);
      for (const mover of compiler.piecesNamed(piece)) {
        for (const from of layout.cells) {
          for (const { to, gates, ends } of tracer.paths(mover, from).leaps) {
            if (gates.length === 0 && ends & Ends.Move) origins[layout.rows[mover] + to].push(from);
          }
        }
      }
      return {
        triggers: { quietOnly: true, ply: {} },
        add(position, list, want) {
          if (want === Want.Noisy) return;
          const army = homeArmy(position.seat);
          const mover = pieceOf(army, moverKind);
          const base = pieceOf(army, baseKind);
          for (let i = 0, left = position.counts[base]; left > 0; i++) {
            const to = position.cellOf(army, i);
            if (position.board[to] !== base) continue;
            left--;
            for (const from of origins[layout.rows[mover] + to]) {
              if (position.board[from] === mover) list.push(manualMove(from, to, tag));
            }
          }
        },
        after(position, ply) {
          if ((ply.move & tag) === 0) return;
          position.put(ply.from, 0);
          position.put(ply.to, pieceOf(armyOf(ply.mover), mergedKind));
        },
      };
    },
  }),
});
