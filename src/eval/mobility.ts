import { armyOf, NOBODY, type Piece } from '../core/encoding.js';
import { eachTarget } from '../core/trace.js';
import type { Variant } from '../core/variant.js';
import { hasHierarchy } from './hierarchy.js';

/** A piece with no more targets than this, on average, is described well enough by the cell on which it stands. */
const FEW_TARGETS = 4;

/** The pieces whose mobility is worth the time that it takes to measure. */
export function mobilePieces(variant: Variant): Piece[] {
  const { layout, tracer, traits } = variant;
  const isMobile = (piece: Piece): boolean => {
    const range = layout.range(piece);
    const cells = layout.cells.filter((cell) => range[cell]);
    let targets = 0;
    for (const cell of cells) {
      const found = new Set<number>();
      eachTarget(tracer.paths(piece, cell), (to) => found.add(to));
      targets += found.size;
    }
    return targets > FEW_TARGETS * cells.length;
  };
  const everyContactMatters = traits.forcedCaptures || hasHierarchy(variant);
  return layout.pieces.filter((piece) => armyOf(piece) !== NOBODY && (everyContactMatters || isMobile(piece)));
}
