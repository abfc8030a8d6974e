// A board whose points form triangles.
import type { Seat } from '../../core/encoding.js';
import type { Variant } from '../../core/variant.js';
import { inLanguage } from '../../i18n/translate.js';
import { latticeLabels, linksOf, mountainsOf, turningFor } from '../geometry.js';
import type { Canvas } from './canvas.js';
import { LABEL, LINE, MOUNTAIN } from './palette.js';
import { drawLinks, PITCH, type Placing } from './points.js';

/** In the lower left corner: which way the files run, and which way the ranks. */
function drawCompass(canvas: Canvas, { layout }: Variant, place: Placing): void {
  const spots = layout.cells.map((cell) => place(layout.pointOf(cell)));
  const [x, y] = [Math.min(...spots.map((spot) => spot.x)) - PITCH.x, Math.max(...spots.map((spot) => spot.y))];
  const axes = [
    { name: inLanguage(canvas.look.language, ['files', '字母']), step: { file: 0, rank: 1 } },
    { name: inLanguage(canvas.look.language, ['ranks', '數字', '数字']), step: { file: 1, rank: 0 } },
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

export function drawLattice(canvas: Canvas, variant: Variant, viewer?: Seat): Placing {
  const { layout } = variant;
  const turn = turningFor(variant, viewer);
  const place: Placing = (point) => {
    const { file, rank } = turn(point);
    return { x: (file + rank / 2) * PITCH.x, y: -rank * PITCH.y };
  };
  drawLinks(canvas, linksOf(variant), place);
  for (const cell of layout.cells) canvas.write(place(layout.pointOf(cell)), '+', LINE);
  for (const point of mountainsOf(variant)) canvas.write(place(point), canvas.look.letters ? '^' : '山', MOUNTAIN);
  for (const { text, end, beyond } of latticeLabels(variant)) {
    const [from, to] = [place(end), place(beyond)];
    // A label stands where its line would go on: in the row between two of points, or else clear of the last piece.
    const spot = from.y === to.y ? to : { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const x = to.x < from.x ? spot.x - text.length + 1 : spot.x;
    if (canvas.isFree({ x: x - 1, y: spot.y }, text.length + 2)) canvas.write({ x, y: spot.y }, text, LABEL);
  }
  drawCompass(canvas, variant, place);
  return place;
}
