import type { Compiler } from '../core/compiler.js';
import type { Cell } from '../core/encoding.js';
import { joined, msg } from '../definition/phrase.js';
import { BLAST } from './blast.js';
import { defineMechanic, optional, PIECES, pluralOf } from './define.js';

/** The cells that are one step away. A triangular lattice has steps only on every other heading. */
function neighboursOf({ layout }: Compiler, cell: Cell): Cell[] {
  const { board } = layout.game;
  const headings = [...new Array(board.headings).keys()].filter((each) => !board.drawing.lattice || each % 2 === 0);
  const points = headings.flatMap((heading) => board.step(layout.pointOf(cell), heading).map(({ point }) => point));
  return [...new Set(points.map((point) => layout.cellAt(point)))];
}

/** A capture destroys the captor, and the pieces of any side on the neighbouring cells. Royal pieces are unharmed. */
export const explosion = defineMechanic({
  id: 'explosion',
  parameters: {
    /** These are destroyed only when they capture or are captured. */
    sheltered: optional(PIECES),
    /** No explosion destroys these. */
    immune: optional(PIECES),
  },
  rule: ({ sheltered = [], immune = [] }) => ({
    excludes: ['large-piece', 'pool'],
    summary: joined(
      [
        msg`Every capture is an explosion, which destroys the captor and the pieces on all neighbouring cells.`,
        ...(sheltered.length > 0 ? [msg`It spares neighbouring ${joined(sheltered.map(pluralOf), ' and ')}.`] : []),
        ...(immune.length > 0 ? [msg`It never destroys ${joined(immune.map(pluralOf), ' or ')}.`] : []),
      ],
      ' ',
    ),
    bind(compiler) {
      const { layout } = compiler;
      const { pieces } = layout.game;
      const unharmed = Object.keys(pieces).filter((name) => pieces[name].royal ?? false);
      const blast = compiler.use(BLAST);
      // Kind 0 is the empty cell.
      blast.atCentre = ~(layout.kindMask([...immune, ...unharmed]) | 1);
      blast.nearby = blast.atCentre & ~layout.kindMask(sheltered);
      blast.neighbours = Array.from({ length: layout.places }, (_, cell) => neighboursOf(compiler, cell));
      for (const piece of layout.pieces) compiler.volatile[piece] = 1;
      return {
        triggers: { ply: { captures: true } },
        after(position, { move, victim, to }) {
          const { board, variant } = position;
          if (victim === 0 && (move & variant.captureTags) === 0) return;
          if ((blast.atCentre >> board[to]) & 1) position.capture(to);
          const cells = blast.neighbours[to];
          for (let i = 0; i < cells.length; i++) if ((blast.nearby >> board[cells[i]]) & 1) position.capture(cells[i]);
        },
        describePiece: (piece) => (layout.definitionOf(piece).royal ? msg`No explosion harms it.` : undefined),
      };
    },
  }),
});
