// The labels of a notation that counts files or ranks in its own way. Those of the coordinates stay at the bottom and at the
// left, since coordinates can always be typed, and explanations name cells by them.
import type { Variant } from '../../core/variant.js';
import { pointName } from '../../definition/board.js';
import { hasIccs } from '../../notation/cell-pairs.js';
import type { Notation } from '../../notation/notations.js';
import { countsFiles, fileNumber } from '../file-numbers.js';
import { gridPoints } from '../geometry.js';
import type { Canvas } from './canvas.js';
import { LABEL } from './palette.js';
import { PITCH, type TextProjection } from './points.js';

function drawFileNumbers(canvas: Canvas, variant: Variant, place: TextProjection, notation?: Notation): void {
  const { files, ranks } = variant.definition.board;
  for (let file = 0; file < files; file++) {
    const ends = [-0.5, ranks - 0.5].map((rank) => place({ file, rank }));
    for (const [seat, end] of ends.entries()) {
      canvas.write(end, fileNumber(files, file, seat, notation), { ...LABEL, bold: true });
    }
    canvas.write({ x: ends[0].x, y: Math.max(ends[0].y, ends[1].y) + 1 }, pointName({ file, rank: 0 })[0], LABEL);
  }
}

/** ICCS has capital letters, which go at the top, and ranks from 0, which go at the right. */
function drawIccs(canvas: Canvas, variant: Variant, place: TextProjection): void {
  const points = gridPoints(variant);
  const top = Math.min(...points.map((point) => place(point).y));
  const right = Math.max(...points.map((point) => place(point).x));
  for (const point of points) {
    const { x, y } = place(point);
    if (y === top) canvas.write({ x, y: y - 1 }, pointName(point)[0].toUpperCase(), LABEL);
    if (x === right) canvas.write({ x: x + PITCH.x, y }, String(point.rank).padEnd(2), LABEL);
  }
}

/** For a rectangular board of points. */
export function drawNotationLabels(canvas: Canvas, variant: Variant, place: TextProjection, notation?: Notation): void {
  const filesAreUpright = place({ file: 0, rank: 0 }).x === place({ file: 0, rank: 1 }).x;
  if (countsFiles(variant, notation)) drawFileNumbers(canvas, variant, place, notation);
  else if (notation === 'iccs' && hasIccs(variant) && filesAreUpright) drawIccs(canvas, variant, place);
}
