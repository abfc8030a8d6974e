// What a piece's moves say about it: how much it commands, where it gets to, and what kind of mover it is.
import { armyOf, type Cell, type Piece } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { Ends, eachTarget } from '../core/trace.js';
import type { Variant } from '../core/variant.js';

/** The share of the cells that are taken to be occupied. */
const CROWDING = 0.27;
/** A cell that a piece could capture on counts for this much, and one that it could move to for the rest. */
const CAPTURE_SHARE = 2 / 3;

const shareOf = (ends: number, move: number, capture: number): number =>
  (ends & move ? 1 - CAPTURE_SHARE : 0) + (ends & capture ? CAPTURE_SHARE : 0);

/** How many cells a piece commands from a cell, on a board crowded at random. */
export function targetsFrom(variant: Variant, piece: Piece, from: Cell): number {
  const { leaps, lines } = variant.tracer.paths(piece, from);
  let targets = 0;
  for (let i = 0; i < leaps.length; i++) {
    targets += shareOf(leaps[i].ends, Ends.Move, Ends.Capture) * (1 - CROWDING) ** leaps[i].gates.length;
  }
  for (let i = 0; i < lines.length; i++) {
    const { cells, ends } = lines[i];
    // The expected numbers of cells up to the line's first piece, and from there up to its second.
    const open = (1 - CROWDING) ** (cells.length - 1);
    const before = (1 - open * (1 - CROWDING)) / CROWDING;
    const behind = before - cells.length * open;
    targets += before * shareOf(ends, Ends.Move, Ends.Capture);
    targets +=
      behind * (shareOf(ends, Ends.MoveOverScreen, Ends.CaptureOverScreen) + shareOf(ends, Ends.MoveOverEnemy, 0) / 2);
  }
  return targets;
}

/** The cells that a piece can come to from where it starts; all that it may stand on, if it starts nowhere. */
export function haunts(start: Position, piece: Piece): Cell[] {
  const { layout, tracer } = start.variant;
  const range = layout.range(piece);
  const found = layout.cells.filter((cell) => start.board[cell] === piece);
  if (found.length === 0) return layout.cells.filter((cell) => range[cell]);
  const open = range.slice();
  const reach = (to: Cell): void => {
    if (open[to]) found.push(to);
    open[to] = 0;
  };
  for (const cell of found) open[cell] = 0;
  for (let i = 0; i < found.length && found.length < layout.cells.length; i++)
    eachTarget(tracer.paths(piece, found[i]), reach);
  return found;
}

/** For each cell, the fewest moves on an empty board in which the piece promotes. */
export function promotionDistances(variant: Variant, piece: Piece, zone: Uint8Array): number[] {
  const { cells, places } = variant.layout;
  const distances = Array.from({ length: places }, (_, cell) => (zone[cell] ? 0 : Number.POSITIVE_INFINITY));
  for (let changed = true; changed; ) {
    changed = false;
    for (const from of cells) {
      eachTarget(variant.tracer.paths(piece, from), (to) => {
        changed ||= distances[to] + 1 < distances[from];
        distances[from] = Math.min(distances[from], distances[to] + 1);
      });
    }
  }
  return distances;
}

/** A hopper captures along its lines only over a screen, and a rider without one. A pawn never retreats. */
export type PieceClass = 'pawn' | 'leaper' | 'rider' | 'hopper';

/** `cells` are those on which the piece may stand. */
export function classOf({ layout, tracer }: Variant, piece: Piece, cells: readonly Cell[]): PieceClass {
  const rankOf = (cell: Cell): number => layout.view(armyOf(piece), cell).rank;
  let ends = 0;
  for (const cell of cells) for (const line of tracer.paths(piece, cell).lines) ends |= line.ends;
  if (ends & Ends.Capture) return 'rider';
  if (ends & Ends.CaptureOverScreen) return 'hopper';
  const retreats = (from: Cell): boolean => tracer.paths(piece, from).leaps.some(({ to }) => rankOf(to) < rankOf(from));
  return cells.some(retreats) ? 'leaper' : 'pawn';
}
