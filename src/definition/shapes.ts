// Boards that are not plain rectangles.
import { type Board, type Drawing, grid, type Heading, neighbour, type Point, turned } from './board.js';
import type { Army } from './game-definition.js';

/** The same board with holes that nothing passes over, not even a leap. */
export function walled(board: Board): Board {
  return {
    ...board,
    step: (from, heading) => board.step(from, heading).filter(({ point }) => board.terrain(point) !== 'hole'),
  };
}

/** A square of this size without a smaller square at each corner. */
export function cross(size: number, corner: number, drawing: Drawing): Board {
  const isOuter = (line: number): boolean => line < corner || line >= size - corner;
  return {
    ...grid(size, size, drawing),
    terrain: ({ file, rank }) => (isOuter(file) && isOuter(rank) ? 'hole' : 'cell'),
  };
}

/**
 * Half boards that meet at a branching river. They are stacked in the grid, each from its back rank to its
 * bank. A half's right files go on into the next half and its left files into the one before; the middle file forks.
 */
export function joinedHalves(count: number, files: number, depth: number): Board {
  const middle = (files - 1) / 2;
  const rivers = Array.from({ length: count }, (_, half) => (half + 1) * depth);
  return {
    ...grid(files, count * depth, { style: 'points', rivers, halves: { count, depth } }),
    step(from, heading) {
      const to = neighbour(from, heading);
      const half = Math.floor(from.rank / depth);
      if (to.file < 0 || to.file >= files || to.rank < half * depth) return [];
      if (to.rank < (half + 1) * depth) return [{ point: to, heading }];
      const across: number[] = [];
      if (Math.min(from.file, to.file) >= middle) across.push((half + 1) % count);
      if (Math.max(from.file, to.file) <= middle) across.push((half + count - 1) % count);
      return across.map((next) => ({
        point: { file: files - 1 - to.file, rank: (next + 1) * depth - 1 },
        heading: turned(heading, 4),
      }));
    },
  };
}

/** The army of one of the joined halves. Its view shifts the grid by whole halves, and does not rotate it. */
export function halfArmy(name: string, colour: Army['colour'], half: number): Army {
  return {
    name,
    colour,
    forward: 0,
    view: ({ file, rank }, { ranks, drawing }) => ({
      file,
      rank: (rank + ranks - half * (drawing.halves?.depth ?? 0)) % ranks,
    }),
  };
}

/** On a triangular lattice: the six ways to a neighbour. */
export const LATTICE_STEPS: readonly Heading[] = [1, 3, 5, 7, 9, 11];
/** On a triangular lattice: the six ways between two neighbours, to the next point beyond. */
export const LATTICE_DIAGONALS: readonly Heading[] = [0, 2, 4, 6, 8, 10];

const LATTICE_FILE_STEP = [-1, 0, 1, 1, 2, 1, 1, 0, -1, -1, -2, -1];
const LATTICE_RANK_STEP = [2, 1, 1, 0, -1, -1, -2, -1, -1, 0, 1, 1];

/**
 * The same places as a triangular lattice, each rank half a point to the right of the one below. It has twelve
 * headings, 30° apart, and its holes are walls.
 */
export function triangular(board: Board): Board {
  const isInside = ({ file, rank }: Point): boolean =>
    file >= 0 && file < board.files && rank >= 0 && rank < board.ranks;
  return walled({
    ...board,
    headings: LATTICE_FILE_STEP.length,
    drawing: { ...board.drawing, lattice: 'triangular' },
    step({ file, rank }, heading) {
      const point = { file: file + LATTICE_FILE_STEP[heading], rank: rank + LATTICE_RANK_STEP[heading] };
      return isInside(point) ? [{ point, heading }] : [];
    },
  });
}
