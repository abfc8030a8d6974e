import { armyOf, type Cell, type Piece } from '../../core/encoding.js';
import type { Position } from '../../core/position.js';
import { eachTarget } from '../../core/trace.js';
import type { Variant } from '../../core/variant.js';

export function mirrorOf({ layout }: Variant, cell: Cell): Cell {
  const { file, rank } = layout.pointOf(cell);
  return layout.cellAt({ file: layout.files - 1 - file, rank });
}

/** Whether left and right are alike to the pieces of some armies. The set-up and special moves may differ. */
export function isMirrored(variant: Variant, armies: readonly number[]): boolean {
  const { layout, tracer } = variant;
  const targets = (piece: Piece, from: Cell, seen: (cell: Cell) => Cell): string => {
    const found = new Set<Cell>();
    eachTarget(tracer.paths(piece, from), (to) => found.add(seen(to)));
    return String([...found].sort());
  };
  const mirror = (cell: Cell): Cell => mirrorOf(variant, cell);
  const isAlike = (piece: Piece, cell: Cell): boolean =>
    targets(piece, cell, mirror) === targets(piece, mirror(cell), (same) => same);
  return (
    layout.cells.every((cell) => layout.cells.includes(mirror(cell))) &&
    layout.pieces.every(
      (piece) => !armies.includes(armyOf(piece)) || layout.cells.every((cell) => isAlike(piece, cell)),
    )
  );
}

/** Whether every army starts with the same pieces. */
export function isEven({ variant: { layout }, counts }: Position): boolean {
  const forces = layout.armies.map((army) =>
    String(
      layout.pieces.filter((piece) => armyOf(piece) === army).map((piece) => layout.nameOf(piece) + counts[piece]),
    ),
  );
  return new Set(forces).size === 1;
}
