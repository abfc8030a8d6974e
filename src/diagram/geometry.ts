// Board geometry shared by the SVG and text renderers: grid lines, labels and rotation.
import { homeArmy, type Seat } from '../core/encoding.js';
import type { Variant } from '../core/variant.js';
import { DIAGONAL, EVERY_WAY, type Heading, neighbour, type Point, pointName } from '../definition/board.js';
import { isPromotedSide } from '../definition/game-definition.js';
import type { Pattern } from '../definition/patterns.js';

/** A drawn line between two neighbouring points. */
export interface Segment {
  readonly from: Point;
  readonly to: Point;
  /** It crosses water, or a border. */
  readonly sea: boolean;
}

/** Every point of the grid, holes included. */
export function gridPoints({ layout }: Variant): Point[] {
  return Array.from({ length: layout.places }, (_, place) => layout.pointOf(place));
}

/** Whether a point, which may be off the grid, is a cell or sea. */
export function isDrawn({ definition: { board } }: Variant, point: Point): boolean {
  const { file, rank } = point;
  return file >= 0 && file < board.files && rank >= 0 && rank < board.ranks && board.terrain(point) !== 'hole';
}

/** The six directions to a neighbour on a triangular lattice, as headings of the square grid. */
const LATTICE_WAYS = [0, 2, 7, 4, 6, 3];

function isJoined(variant: Variant, from: Point, heading: Heading): boolean {
  const { rivers = [], diagonals, halves, lattice } = variant.definition.board.drawing;
  const to = neighbour(from, heading);
  if (!isDrawn(variant, from) || !isDrawn(variant, to)) return false;
  if (lattice) return LATTICE_WAYS.includes(heading);
  if (halves && to.rank !== from.rank && to.rank % halves.depth === 0) return false;
  if (DIAGONAL.includes(heading)) return diagonals?.joins(from, to) ?? false;
  // A river breaks the lines that cross it, except at the board's rim.
  const isOnRim = (point: Point): boolean => EVERY_WAY.some((way) => !isDrawn(variant, neighbour(point, way)));
  return heading !== 0 || !rivers.includes(to.rank) || (isOnRim(from) && isOnRim(to));
}

/** The grid lines of a board of points, except those between joined halves. */
export function segmentsOf(variant: Variant): Segment[] {
  const { board } = variant.definition;
  return gridPoints(variant).flatMap((from) =>
    [0, 2, 1, 7].flatMap((heading) => {
      if (!isJoined(variant, from, heading)) return [];
      const to = neighbour(from, heading);
      const [left, entered] = [board.drawing.country?.(from), board.drawing.country?.(to)];
      const isBorder = left !== undefined && entered !== undefined && left !== entered;
      return { from, to, sea: isBorder || board.terrain(from) === 'sea' || board.terrain(to) === 'sea' };
    }),
  );
}

/** The straight lines from the bank of one joined half to that of another. */
export function crossingsOf(variant: Variant): Segment[] {
  const { board } = variant.definition;
  const { halves, seaLines } = board.drawing;
  const banks = gridPoints(variant).filter(({ rank }) => halves && (rank + 1) % halves.depth === 0);
  return banks.flatMap((from) =>
    board
      .step(from, 0)
      .flatMap(({ point: to }) => (to.rank > from.rank ? { from, to, sea: seaLines?.joins(from, to) ?? false } : [])),
  );
}

/** The holes of a lattice that lie between two countries. */
export function mountainsOf(variant: Variant): Point[] {
  const { country } = variant.definition.board.drawing;
  return gridPoints(variant).filter((place) => {
    const around = LATTICE_WAYS.map((way) => neighbour(place, way)).filter((point) => isDrawn(variant, point));
    return !isDrawn(variant, place) && new Set(around.flatMap((point) => country?.(point) ?? [])).size > 1;
  });
}

/** A lattice has no straight margins, so each file and rank is labelled at its ends, between `end` and `beyond`. */
export function latticeLabels(variant: Variant): { text: string; end: Point; beyond: Point }[] {
  const mountains = mountainsOf(variant).map((point) => pointName(point));
  const isTaken = (point: Point): boolean => isDrawn(variant, point) || mountains.includes(pointName(point));
  const points = gridPoints(variant).filter((point) => isDrawn(variant, point));
  return [4, 6, 2, 0].flatMap((heading) =>
    points.flatMap((last) => {
      const next = neighbour(last, heading);
      const end = isTaken(next) && !isDrawn(variant, next) ? next : last;
      const text = heading % 4 === 0 ? pointName(end)[0] : pointName(end).slice(1);
      return isTaken(neighbour(end, heading)) ? [] : { text, end, beyond: neighbour(end, heading) };
    }),
  );
}

/** Squares get two colours only if some piece moves diagonally, and by custom not where pieces turn over to promote. */
export function isChequered({ definition }: Variant): boolean {
  const isDiagonal = (pattern: Pattern): boolean =>
    pattern.shape !== 'borrowed' && pattern.headings.some((heading) => DIAGONAL.includes(heading));
  const pieces = Object.values(definition.pieces);
  return pieces.some(({ moves }) => moves.some(isDiagonal)) && !pieces.some(isPromotedSide);
}

/** The index of a seat's own half, on a board of joined halves. */
export function halfOf({ layout }: Variant, depth: number, seat: Seat = 0): number {
  const home = layout.cells.find((cell) => layout.view(homeArmy(seat), cell).rank === 0) ?? 0;
  return Math.floor(layout.pointOf(home).rank / depth);
}

/** Rotates a point about the origin, so the result may have negative coordinates. */
export type Rotation = (point: Point) => Point;

const QUARTER_TURNS: readonly Rotation[] = [
  (point) => point,
  ({ file, rank }) => ({ file: -rank, rank: file }),
  ({ file, rank }) => ({ file: -file, rank: -rank }),
  ({ file, rank }) => ({ file: rank, rank: -file }),
];

const THIRD_TURNS: readonly Rotation[] = [
  (point) => point,
  ({ file, rank }) => ({ file: -file - rank, rank: file }),
  ({ file, rank }) => ({ file: rank, rank: -file - rank }),
];

/** The rotation that puts a seat's side at the bottom. With no viewer, the board is oriented as in a FEN. */
export function rotationFor(variant: Variant, viewer?: Seat): Rotation {
  const { armies, board } = variant.definition;
  const forward = viewer === undefined ? 0 : armies[viewer].forward;
  const rotations = board.drawing.lattice ? THIRD_TURNS : QUARTER_TURNS;
  const turns = (forward * rotations.length) / board.headings;
  return Number.isInteger(turns) ? rotations[turns] : QUARTER_TURNS[forward * 2 === board.headings ? 2 : 0];
}

/** The words written on a river. */
export function riverNames({ definition }: Variant, simplified: boolean): string[] {
  const { riverName } = definition.board.drawing;
  return riverName ? riverName.split(' ') : ['楚河', simplified ? '汉界' : '漢界'];
}
