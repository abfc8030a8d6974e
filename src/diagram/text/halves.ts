// A board of joined halves, on which each line can be followed across the river to the point that it leads to.
import type { Seat } from '../../core/encoding.js';
import type { Variant } from '../../core/variant.js';
import { type Point, pointName } from '../../definition/board.js';
import { crossingsOf, gridPoints, halfOf, type Segment, segmentsOf } from '../geometry.js';
import type { Canvas } from './canvas.js';
import { LABEL, WATER } from './palette.js';
import { drawSegments, PITCH, type TextProjection } from './points.js';

/** Columns from the middle of the drawing to the nearest file of each far half. Nine files then just fit in 80. */
const APART = 3;

/** The viewer's half below, and the other two above it, side by side and upside down. */
function drawThree(canvas: Canvas, variant: Variant, depth: number, near: number): TextProjection {
  const { files } = variant.definition.board;
  const middle = (files - 1) / 2;
  const sideOf = ({ rank }: Point): number => [0, 1, -1][(Math.floor(rank / depth) - near + 3) % 3];
  // The far banks are on row 0. Under them each crossing has a row of its own, so that none meets another.
  const place: TextProjection = (point) => {
    const side = sideOf(point);
    const fromBank = (depth - 1 - (point.rank % depth)) * PITCH.y;
    const x = (point.file - middle) * PITCH.x;
    return side === 0 ? { x, y: files + 1 + fromBank } : { x: side * (APART + middle * PITCH.x) - x, y: -fromBank };
  };
  for (const { from, to, sea } of crossingsOf(variant)) {
    const [a, b] = [place(from), place(to)];
    const offCentre = Math.abs(from.file - middle);
    const y = middle + 1 + (a.y === b.y ? -offCentre : offCentre);
    canvas.line([a, { x: a.x, y }, { x: b.x, y }, b], sea ? 'sea' : 'plain');
  }
  for (const point of gridPoints(variant)) {
    const { x, y } = place(point);
    const side = sideOf(point);
    if (point.rank % depth === 0) canvas.write({ x, y: side === 0 ? y + 1 : y - 1 }, pointName(point)[0], LABEL);
    const rank = String(point.rank + 1);
    if (point.file === (side === 0 ? 0 : files - 1) && side <= 0)
      canvas.write({ x: x - 4, y }, rank.padStart(2), LABEL);
    if (point.file === (side === 0 ? files - 1 : 0) && side >= 0) canvas.write({ x: x + 4, y }, rank.padEnd(2), LABEL);
  }
  return place;
}

/** Any other number of halves are stacked. Each point on a bank is labelled with the point that it leads to. */
function drawStack(canvas: Canvas, variant: Variant, depth: number): TextProjection {
  const place: TextProjection = ({ file, rank }) => ({
    x: file * PITCH.x,
    y: -rank * PITCH.y - 4 * Math.floor(rank / depth),
  });
  const bothWays = crossingsOf(variant).flatMap((segment): Segment[] => [
    segment,
    { ...segment, from: segment.to, to: segment.from },
  ]);
  for (const point of gridPoints(variant)) {
    const { x, y } = place(point);
    if (point.rank % depth === 0) canvas.write({ x, y: y + 1 }, pointName(point)[0], LABEL);
    if (point.file === 0) canvas.write({ x: x - 4, y }, String(point.rank + 1).padStart(2), LABEL);
    for (const [index, { to, sea }] of bothWays.filter(({ from }) => pointName(from) === pointName(point)).entries()) {
      canvas.line(
        [
          { x, y },
          { x, y: y - 2 },
        ],
        sea ? 'sea' : 'plain',
      );
      canvas.centre({ x, y: y - 2 - index }, pointName(to), WATER);
    }
  }
  return place;
}

export function drawHalves(
  canvas: Canvas,
  variant: Variant,
  { count, depth }: { count: number; depth: number },
  viewer?: Seat,
): TextProjection {
  const place =
    count === 3 && variant.definition.board.files % 2 === 1
      ? drawThree(canvas, variant, depth, halfOf(variant, depth, viewer))
      : drawStack(canvas, variant, depth);
  drawSegments(canvas, segmentsOf(variant), place);
  return place;
}
