import type { Text } from './phrase.js';

/** A place in the grid. Both numbers count from 0, from the first seat's near left corner. */
export interface Point {
  readonly file: number;
  readonly rank: number;
}

/** A direction: 0 is up the board, and the rest follow clockwise. A square grid has eight, and a board may have more. */
export type Heading = number;

export const HEADINGS = 8;
export const FORWARD: readonly Heading[] = [0];
export const BACKWARD: readonly Heading[] = [4];
export const SIDEWAYS: readonly Heading[] = [2, 6];
export const DIAGONALLY_FORWARD: readonly Heading[] = [1, 7];
export const DIAGONALLY_BACKWARD: readonly Heading[] = [3, 5];
export const ORTHOGONAL: readonly Heading[] = [0, 2, 4, 6];
export const DIAGONAL: readonly Heading[] = [1, 3, 5, 7];
export const EVERY_WAY: readonly Heading[] = [0, 1, 2, 3, 4, 5, 6, 7];

const FILE_STEP = [0, 1, 1, 1, 0, -1, -1, -1];
const RANK_STEP = [1, 1, 0, -1, -1, -1, 0, 1];

/** A hole stops a sliding move, and sea counts as empty. No move ends on either, and neither blocks a leap. */
export type Terrain = 'cell' | 'hole' | 'sea';

/** The point that a step reaches, and the heading with which a move continues from there. */
export interface Step {
  readonly point: Point;
  readonly heading: Heading;
}

/** Lines drawn between neighbouring points, such as a palace's diagonals. */
export interface BoardLines {
  readonly label: Text;
  joins(a: Point, b: Point): boolean;
}

/** A character drawn on a hole, or on a cell while it is empty. */
export interface Mark {
  readonly point: Point;
  readonly glyph: string;
  readonly label: Text;
}

/** How a board is drawn. None of this affects the rules. */
export interface Drawing {
  readonly style: 'points' | 'squares';
  /** The ranks, counted from 1, above which a river runs. */
  readonly rivers?: readonly number[];
  /** The text in the river, if not the usual one. A space separates its words. */
  readonly riverName?: string;
  readonly diagonals?: BoardLines;
  /** Each rank lies half a point to the right of the one below, and each point is joined to six neighbours. */
  readonly lattice?: 'triangular';
  /** The grid is a stack of halves, each `depth` ranks from back rank to bank. `Board.step` says which banks join. */
  readonly halves?: { readonly count: number; readonly depth: number };
  /** The steps across a river that go by sea, to be drawn in another colour. */
  readonly seaLines?: BoardLines;
  /** The country that a point lies in, as the index of its army. Borders run between countries. */
  country?(point: Point): number | undefined;
  readonly marks?: readonly Mark[];
}

export interface Board {
  readonly files: number;
  readonly ranks: number;
  /** The number of directions: 8 on a square grid, and 12 on a triangular lattice. */
  readonly headings: number;
  readonly drawing: Drawing;
  terrain(point: Point): Terrain;
  /** The points that one step reaches: none at an edge, and several where the board forks. */
  step(point: Point, heading: Heading): readonly Step[];
}

export function turned(heading: Heading, by: number, circle = HEADINGS): Heading {
  return (heading + by + circle) % circle;
}

/** The adjacent point, ignoring the board's edges. */
export function neighbour(point: Point, heading: Heading): Point {
  return { file: point.file + FILE_STEP[heading], rank: point.rank + RANK_STEP[heading] };
}

/** The point named like `e1`, with ranks from 1. */
export function point(name: string): Point {
  return { file: name.charCodeAt(0) - 97, rank: Number(name.slice(1)) - 1 };
}

export function pointName({ file, rank }: Point, firstRank = 1): string {
  return `${String.fromCharCode(97 + file)}${rank + firstRank}`;
}

/** A rectangle of cells. */
export function grid(files: number, ranks: number, drawing: Drawing): Board {
  return {
    files,
    ranks,
    headings: HEADINGS,
    drawing,
    terrain: () => 'cell',
    step(from, heading) {
      const to = neighbour(from, heading);
      return to.file >= 0 && to.file < files && to.rank >= 0 && to.rank < ranks ? [{ point: to, heading }] : [];
    },
  };
}

/** A board drawn as a map, top rank first: `.` is a cell, `*` a hole and `~` sea. */
export function fromMap(map: readonly string[], drawing: Drawing): Board {
  const terrains: Record<string, Terrain> = { '.': 'cell', '*': 'hole', '~': 'sea' };
  return {
    ...grid(map[0].length, map.length, drawing),
    terrain: ({ file, rank }) => terrains[map[map.length - 1 - rank][file]],
  };
}

/** The two diagonals, corner to corner, of each three-by-three palace with one of these centres. */
export function palaceDiagonals(...centres: string[]): BoardLines {
  const points = centres.map(point);
  const isCentre = (p: Point): boolean => points.some((centre) => centre.file === p.file && centre.rank === p.rank);
  return {
    label: 'the palace diagonals',
    joins: (a, b) => a.file !== b.file && a.rank !== b.rank && (isCentre(a) || isCentre(b)),
  };
}
