// A board whose points form triangles.
import type { Seat } from '../../core/encoding.js';
import type { Variant } from '../../core/variant.js';
import { LEGEND } from '../../i18n/names.js';
import { translate } from '../../i18n/translate.js';
import { latticeLabels, mountainsOf, rotationFor, segmentsOf } from '../geometry.js';
import type { Canvas } from './canvas.js';
import { LABEL, LINE, MOUNTAIN } from './palette.js';
import { drawSegments, PITCH, type TextProjection } from './points.js';

/** Draws a key in the lower left corner, to show which way the files and the ranks run. */
function drawCompass(canvas: Canvas, { layout }: Variant, place: TextProjection): void {
  const positions = layout.cells.map((cell) => place(layout.pointOf(cell)));
  const [x, y] = [Math.min(...positions.map((pos) => pos.x)) - PITCH.x, Math.max(...positions.map((pos) => pos.y))];
  const axes = [
    { name: translate(LEGEND.files, canvas.style.language), step: { file: 0, rank: 1 } },
    { name: translate(LEGEND.ranks, canvas.style.language), step: { file: 1, rank: 0 } },
  ];
  const width = 9;
  const isFree = [y - 2, y].every((row) => canvas.isFree({ x, y: row }, width + 1));
  for (const [index, { name, step }] of axes.entries()) {
    const row = (isFree ? y - 2 : y + 3) + 2 * index;
    const { x: dx, y: dy } = place(step);
    const middle = canvas.write({ x, y: row }, `${name} `, LABEL) + 1;
    if (dy === 0)
      canvas.line([
        { x: middle - 1, y: row },
        { x: middle + 1, y: row },
      ]);
    else canvas.slant({ x: middle - dx / 2, y: row - dy / 2 }, { x: middle + dx / 2, y: row + dy / 2 }, 'plain');
  }
}

export function drawLattice(canvas: Canvas, variant: Variant, viewer?: Seat): TextProjection {
  const { layout } = variant;
  const turn = rotationFor(variant, viewer);
  const place: TextProjection = (point) => {
    const { file, rank } = turn(point);
    return { x: (file + rank / 2) * PITCH.x, y: -rank * PITCH.y };
  };
  drawSegments(canvas, segmentsOf(variant), place);
  for (const cell of layout.cells) canvas.write(place(layout.pointOf(cell)), '+', LINE);
  for (const point of mountainsOf(variant)) canvas.write(place(point), canvas.style.letters ? '^' : '山', MOUNTAIN);
  for (const { text, end, beyond } of latticeLabels(variant)) {
    const [from, to] = [place(end), place(beyond)];
    // A label continues its line: in the row between two rows of points, or else clear of the last piece.
    const pos = from.y === to.y ? to : { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const x = to.x < from.x ? pos.x - text.length + 1 : pos.x;
    if (canvas.isFree({ x: x - 1, y: pos.y }, text.length + 2)) canvas.write({ x, y: pos.y }, text, LABEL);
  }
  drawCompass(canvas, variant, place);
  return place;
}
