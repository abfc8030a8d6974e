/** A place in the grid. Both numbers count from 0, from the first seat's near left corner. */
export interface Point {
  readonly file: number;
  readonly rank: number;
}

/** One of eight compass directions: 0 is up the board, and each next one is 45° clockwise. */
export type Heading = number;

export const HEADINGS = 8;
export const FORWARD: readonly Heading[] = [0];
export const BACKWARD: readonly Heading[] = [4];
export const SIDEWAYS: readonly Heading[] = [2, 6];
export const DIAGONALLY_FORWARD: readonly Heading[] = [1, 7];
export const ORTHOGONAL: readonly Heading[] = [0, 2, 4, 6];
export const DIAGONAL: readonly Heading[] = [1, 3, 5, 7];
export const EVERY_WAY: readonly Heading[] = [0, 1, 2, 3, 4, 5, 6, 7];

const FILE_STEP = [0, 1, 1, 1, 0, -1, -1, -1];
const RANK_STEP = [1, 1, 0, -1, -1, -1, 0, 1];

/** A hole ends a line; a line crosses sea as if it were empty. No move ends on either, and neither blocks a leap. */
export type Terrain = 'cell' | 'hole' | 'sea';

/** Where a step arrives, and the heading with which it goes on. */
export interface Step {
  readonly point: Point;
  readonly heading: Heading;
}

/** Lines drawn between neighbouring points, such as a palace's diagonals. */
export interface Lines {
  readonly label: string;
  joins(a: Point, b: Point): boolean;
}

/** How a board is drawn. None of this affects the rules. */
export interface Drawing {
  readonly style: 'points' | 'squares';
  /** The ranks, counted from 1, above which a river runs. */
  readonly rivers?: readonly number[];
  readonly diagonals?: Lines;
}

export interface Board {
  readonly files: number;
  readonly ranks: number;
  readonly drawing: Drawing;
  terrain(point: Point): Terrain;
  /** Where one step leads: nowhere at an edge, and to several places at a fork. */
  step(point: Point, heading: Heading): readonly Step[];
}

export function turned(heading: Heading, eighths: number): Heading {
  return (heading + eighths + HEADINGS) % HEADINGS;
}

/** The neighbour in an endless grid. */
export function beside(point: Point, heading: Heading): Point {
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
    drawing,
    terrain: () => 'cell',
    step(from, heading) {
      const to = beside(from, heading);
      return to.file >= 0 && to.file < files && to.rank >= 0 && to.rank < ranks ? [{ point: to, heading }] : [];
    },
  };
}

/** A board drawn as a map, top rank first: `.` is a cell, `*` a hole and `~` sea. */
export function charted(map: readonly string[], drawing: Drawing): Board {
  const terrains: Record<string, Terrain> = { '.': 'cell', '*': 'hole', '~': 'sea' };
  return {
    ...grid(map[0].length, map.length, drawing),
    terrain: ({ file, rank }) => terrains[map[map.length - 1 - rank][file]],
  };
}

/**
 * Several halves of a board that meet at a river with as many arms, stacked in the grid, each from its back rank to its
 * bank. A half's right files go on into the next half and its left files into the one before; the middle file forks.
 */
export function joinedHalves(halves: number, files: number, depth: number): Board {
  const middle = (files - 1) / 2;
  const rivers = Array.from({ length: halves }, (_, half) => (half + 1) * depth);
  return {
    ...grid(files, halves * depth, { style: 'points', rivers }),
    step(from, heading) {
      const to = beside(from, heading);
      const half = Math.floor(from.rank / depth);
      if (to.file < 0 || to.file >= files || to.rank < half * depth) return [];
      if (to.rank < (half + 1) * depth) return [{ point: to, heading }];
      const across: number[] = [];
      if (Math.min(from.file, to.file) >= middle) across.push((half + 1) % halves);
      if (Math.max(from.file, to.file) <= middle) across.push((half + halves - 1) % halves);
      return across.map((next) => ({
        point: { file: files - 1 - to.file, rank: (next + 1) * depth - 1 },
        heading: turned(heading, 4),
      }));
    },
  };
}

/** The two diagonals, corner to corner, of each three-by-three palace with one of these centres. */
export function palaceDiagonals(...centres: string[]): Lines {
  const points = centres.map(point);
  const isCentre = (p: Point): boolean => points.some((centre) => centre.file === p.file && centre.rank === p.rank);
  return {
    label: 'the palace diagonals',
    joins: (a, b) => a.file !== b.file && a.rank !== b.rank && (isCentre(a) || isCentre(b)),
  };
}
