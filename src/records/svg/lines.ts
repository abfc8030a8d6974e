// The lines of a board, and which way up it lies, for SVG and for the terminal alike.
import { type Cell, lowestBit, type Seat } from '../../core/encoding.js';
import type { Variant } from '../../core/variant.js';
import { beside, DIAGONAL, EVERY_WAY, type Point } from '../../definition/board.js';
import type { Pattern } from '../../definition/patterns.js';
import { parseFen } from '../../notation/fen.js';

/** A line between neighbouring places. */
export interface Link {
  readonly from: Point;
  readonly to: Point;
  readonly sea: boolean;
}

/** Every place of the grid, holes included. */
export function placesOf({ layout }: Variant): Point[] {
  return Array.from({ length: layout.places }, (_, place) => layout.pointOf(place));
}

/** Whether a point of the endless grid is a cell or sea. */
export function isDrawn({ definition: { board } }: Variant, point: Point): boolean {
  const { file, rank } = point;
  return file >= 0 && file < board.files && rank >= 0 && rank < board.ranks && board.terrain(point) !== 'hole';
}

/** The lines of a board of points. A river breaks those that cross it, except at the board's rim. */
export function linksOf(variant: Variant): Link[] {
  const { board } = variant.definition;
  const { rivers = [], diagonals } = board.drawing;
  const isOnRim = (point: Point): boolean => EVERY_WAY.some((heading) => !isDrawn(variant, beside(point, heading)));
  return placesOf(variant).flatMap((from) =>
    [0, 2, 1, 7].flatMap((heading) => {
      const to = beside(from, heading);
      if (!isDrawn(variant, from) || !isDrawn(variant, to)) return [];
      if (DIAGONAL.includes(heading) && !diagonals?.joins(from, to)) return [];
      if (heading === 0 && rivers.includes(to.rank) && !(isOnRim(from) && isOnRim(to))) return [];
      return { from, to, sea: board.terrain(from) === 'sea' || board.terrain(to) === 'sea' };
    }),
  );
}

/** Squares have two colours where that helps, which is where something moves diagonally. */
export function isChequered({ definition }: Variant): boolean {
  const isDiagonal = (pattern: Pattern): boolean =>
    pattern.shape !== 'borrowed' && pattern.headings.some((heading) => DIAGONAL.includes(heading));
  return Object.values(definition.pieces).some(({ moves }) => moves.some(isDiagonal));
}

/** The cells on which a seat's first army starts. */
export function homeCells(variant: Variant, seat: Seat): Cell[] {
  const start = parseFen(variant, variant.definition.start);
  if (start.commands(seat) === 0) return [];
  const army = lowestBit(start.commands(seat));
  return Array.from({ length: start.listSizes[army] }, (_, index) => start.cellOf(army, index));
}

/** Turns the endless grid. The result may have negative numbers. */
export type Turning = (point: Point) => Point;

const QUARTER_TURNS: readonly Turning[] = [
  (point) => point,
  ({ file, rank }) => ({ file: -rank, rank: file }),
  ({ file, rank }) => ({ file: -file, rank: -rank }),
  ({ file, rank }) => ({ file: rank, rank: -file }),
];

/** The turning that brings a seat's side of the board to the bottom. With no viewer, the board lies as in a FEN. */
export function turningFor(variant: Variant, viewer?: Seat, turnings = QUARTER_TURNS): Turning {
  if (viewer === undefined) return turnings[0];
  const { armies, board } = variant.definition;
  if (variant.seats === 2) return QUARTER_TURNS[armies[viewer].forward >> 1];
  const home = homeCells(variant, viewer).map((cell) => variant.layout.pointOf(cell));
  const middle = { file: (board.files - 1) / 2, rank: (board.ranks - 1) / 2 };
  const height = (turn: Turning): number => home.reduce((sum, point) => sum + turn(point).rank - turn(middle).rank, 0);
  return turnings.reduce((best, turn) => (height(turn) < height(best) ? turn : best));
}
