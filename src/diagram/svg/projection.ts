// Maps the points of a board to pixels.
import type { Seat } from '../../core/encoding.js';
import type { Variant } from '../../core/variant.js';
import { type Point, pointName } from '../../definition/board.js';
import type { Notation } from '../../notation/notations.js';
import { countsFiles, fileNumber } from '../file-numbers.js';
import { gridPoints, halfOf, latticeLabels, rotationFor } from '../geometry.js';
import { between, type Pixel, UNIT } from './markup.js';

export interface SvgProjection {
  at(point: Point): Pixel;
  /** The names of the files and ranks. They bound the picture, so one that is left out has an empty text. */
  readonly labels: readonly { readonly text: string; readonly at: Pixel }[];
  /** The middle line of each river, or of each arm of one. */
  readonly rivers: readonly (readonly [Pixel, Pixel])[];
}

/** How far outside the board a label is, in cells. */
const MARGIN = 0.78;

function flatProjection(variant: Variant, viewer?: Seat, notation?: Notation): SvgProjection {
  const { files, ranks, drawing } = variant.definition.board;
  const turn = rotationFor(variant, viewer);
  const at = (point: Point): Pixel => {
    const { file, rank } = turn(point);
    return drawing.lattice
      ? { x: (file + rank / 2) * UNIT, y: -rank * UNIT * Math.sqrt(0.75) }
      : { x: file * UNIT, y: -rank * UNIT };
  };
  if (drawing.lattice) {
    const labels = latticeLabels(variant).map(({ text, end, beyond }) => ({
      text,
      at: between(at(end), at(beyond), 0.68),
    }));
    return { at, labels, rivers: [] };
  }
  const isRelative = countsFiles(variant, notation);
  const labels = gridPoints(variant).flatMap(({ file, rank }) => {
    const name = pointName({ file, rank });
    return [
      ...(rank === 0 ? [-MARGIN, ranks - 1 + MARGIN] : []).map((out) => ({
        text: isRelative ? fileNumber(files, file, out < 0 ? 0 : 1, notation) : name[0],
        at: at({ file, rank: out }),
      })),
      ...(file === 0 ? [-MARGIN, files - 1 + MARGIN] : []).map((out) => ({
        text: isRelative ? '' : name.slice(1),
        at: at({ file: out, rank }),
      })),
    ];
  });
  const rivers = (drawing.rivers ?? []).map(
    (bank) => [at({ file: 0, rank: bank - 0.5 }), at({ file: files - 1, rank: bank - 0.5 })] as const,
  );
  return { at, labels, rivers };
}

/** Joined halves as on a real board: a polygon with two sides for each half, whose files bend towards the banks. */
function radialProjection(variant: Variant, count: number, depth: number, viewer?: Seat): SvgProjection {
  const { files } = variant.definition.board;
  const middle = (files - 1) / 2;
  const near = halfOf(variant, depth, viewer);
  const wedge = Math.PI / (2 * count);
  const apothem = Math.max(Math.max(middle, depth - 0.5) / Math.tan(wedge), depth) * UNIT;
  const centre = { x: 0, y: 0 };
  /** The point at a distance from the centre, `wedges` steps anticlockwise from the middle of a half's back rank. */
  const ray = (half: number, wedges: number, length: number): Pixel => {
    const angle = (4 * (half - near) + wedges) * wedge;
    return { x: length * Math.sin(angle), y: length * Math.cos(angle) };
  };
  const within = (half: number, file: number, rank: number): Pixel => {
    const [side, out] = [Math.sign(file - middle), Math.abs(file - middle) / (middle || 1)];
    const back = between(ray(half, 0, apothem), ray(half, side, apothem / Math.cos(wedge)), out);
    return between(back, between(centre, ray(half, 2 * side, apothem), out), rank / (depth - 0.5));
  };
  const at = ({ file, rank }: Point): Pixel => within(Math.floor(rank / depth), file, rank % depth);
  const outside = (point: Point, wedges: number): Pixel => {
    const [{ x, y }, shift] = [at(point), ray(Math.floor(point.rank / depth), wedges, MARGIN * UNIT)];
    return { x: x + shift.x, y: y + shift.y };
  };
  const labels = gridPoints(variant).flatMap((point) => [
    ...(point.rank % depth === 0 ? [{ text: pointName(point)[0], at: outside(point, 0) }] : []),
    ...([0, files - 1].includes(point.file)
      ? [{ text: String(point.rank + 1), at: outside(point, point.file === 0 ? -2 : 2) }]
      : []),
  ]);
  return { at, labels, rivers: Array.from({ length: count }, (_, half) => [centre, ray(half, 2, apothem)]) };
}

export function projectionOf(variant: Variant, viewer?: Seat, notation?: Notation): SvgProjection {
  const { halves } = variant.definition.board.drawing;
  return halves
    ? radialProjection(variant, halves.count, halves.depth, viewer)
    : flatProjection(variant, viewer, notation);
}
