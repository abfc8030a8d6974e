// The policy, which tells the search which quiet moves to try first.
import { Cells, Pieces } from '../core/encoding.js';
import type { Kernel } from '../core/kernel.js';
import type { Variant } from '../core/variant.js';
import { Eval, Table } from '../kernel/memory-map.js';
import { PolicyView } from '../kernel/structs.js';

/**
 * A *feature* is a piece on a cell, as one army sees it. Each feature on the board adds its row of weights to the logits,
 * and a move's logit is that of its piece arriving plus that of its piece leaving. Feature 0 stands for all the rare ones:
 * they add nothing, and its row is the bias.
 */
export interface PolicyWeights {
  /** At twice a piece-square index, plus 0 or 1 for the army that sees it: its feature. */
  readonly features: Int16Array;
  /** How many features there are, and how many of the first of them can move. That is a multiple of `MOVER_STEP`. */
  readonly size: number;
  readonly movers: number;
  /** A row for each feature, with two weights for each that can move. They fit in a byte. */
  readonly table: Int16Array;
}

/** The kernel adds up sixteen weights at a time. */
export const MOVER_STEP = 8;

/** @internal */
export function blankPolicy({ layout }: Variant, size: number, movers: number): PolicyWeights {
  return { features: new Int16Array(2 * layout.pieceSquares), size, movers, table: new Int16Array(2 * size * movers) };
}

const viewBytes = ({ layout }: Variant): number => PolicyView.Features + 8 * layout.pieceSquares;

/** @internal */
export const policyBytes = (variant: Variant, { table }: PolicyWeights): number =>
  table.length + 2 * viewBytes(variant);

/** @internal */
export function writePolicy({ variant, arena }: Kernel, { features, size, movers, table }: PolicyWeights): void {
  const rowBytes = 2 * movers;
  const rows = arena.allocate(table.length, 64);
  arena.bytes.set(table, rows);
  arena.set(Eval.PolicyRowBytes, rowBytes);
  for (const side of [0, 1]) {
    const view = arena.allocate(viewBytes(variant), 64);
    arena.set(Eval.PolicyViews + 4 * side, view);
    // On the largest boards the kernel's comparison of the two boards reaches the wall.
    arena.bytes[view + PolicyView.Board + Cells.Wall] = Pieces.Wall;
    arena.halves.set(new Int8Array(arena.buffer, rows, rowBytes), (view + PolicyView.Logits) / 2);
    for (let pieceSquare = 0; pieceSquare < variant.layout.pieceSquares; pieceSquare++) {
      const feature = features[2 * pieceSquare + side];
      const at = view + PolicyView.Features + 8 * pieceSquare;
      arena.set(at, feature > 0 && feature < size ? rows + feature * rowBytes : Table.ZeroRow);
      arena.set(at + 4, feature > 0 && feature < movers ? 4 * feature : 0);
    }
  }
}
