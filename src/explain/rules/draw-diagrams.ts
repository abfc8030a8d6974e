import stringWidth from 'string-width';
import { armyOf, type Piece } from '../../core/encoding.js';
import type { Variant } from '../../core/variant.js';
import { type Point, pointName } from '../../definition/board.js';
import { joined, msg, type Phrase } from '../../definition/phrase.js';
import { gridPoints } from '../../diagram/geometry.js';
import { Canvas } from '../../diagram/text/canvas.js';
import { LABEL, LINE, type Paint, WATER } from '../../diagram/text/palette.js';
import type { TextStyle } from '../../diagram/text/style.js';
import { pieceToken } from '../../diagram/text/tokens.js';
import { padToWidth, wrapText } from '../../diagram/text/wrap.js';
import { describe } from '../descriptions.js';
import { areInSameHalf, type MoveDiagram, type Sign } from './move-diagrams.js';

const SIGNS: Readonly<Record<Sign, { text: string; meaning: Phrase; paint: Paint }>> = {
  both: { text: '*', meaning: msg`move or capture`, paint: { fg: 16, bold: true } },
  move: { text: 'o', meaning: msg`move only`, paint: { fg: 22, bold: true } },
  capture: { text: 'x', meaning: msg`capture only`, paint: { fg: 160, bold: true } },
  leg: { text: '+', meaning: msg`a piece here can block`, paint: { fg: 26, bold: true } },
  obstacle: { text: '#', meaning: msg`an enemy in the way`, paint: { fg: 231, bg: 240 } },
};
const OUT_OF_BOUNDS = '-';
const GUTTER = 4;
const MIN_CAPTION_WIDTH = 18;

const entry = (sign: string, meaning: Phrase): Phrase => joined([`${sign} `, meaning], '');

/** The key to the signs that these diagrams use. */
export function diagramKey(diagrams: readonly MoveDiagram[], isBounded: boolean, style: TextStyle): Phrase[] {
  const used = new Set(diagrams.flatMap(({ signs }) => [...signs.values()]));
  const items = Object.entries(SIGNS).flatMap(([sign, { text, meaning }]) =>
    used.has(sign as Sign) ? entry(text, meaning) : [],
  );
  return [
    ...(style.letters ? [entry('@', msg`the piece`)] : []),
    ...items,
    ...(isBounded ? [entry(OUT_OF_BOUNDS, msg`out of its bounds`)] : []),
  ];
}

/** The part of the board round a piece, with a caption under it. */
function drawMoveDiagram(
  variant: Variant,
  piece: Piece,
  { origin, signs, essential }: MoveDiagram,
  style: TextStyle,
): string[] {
  const { layout, definition } = variant;
  const { board } = definition;
  const isNear = (cell: number): boolean => areInSameHalf(variant, origin[0], cell);
  const column = ({ file, rank }: Point): number => 2 * file + (board.drawing.lattice ? rank : 0);
  const shown = [...origin, ...essential.filter(isNear)].map((cell) => layout.pointOf(cell));
  const isWithin = (measure: (point: Point) => number, point: Point, margin: number): boolean =>
    measure(point) >= Math.min(...shown.map(measure)) - margin &&
    measure(point) <= Math.max(...shown.map(measure)) + margin;
  const view = gridPoints(variant).filter(
    (point) => isNear(layout.cellAt(point)) && isWithin(column, point, 2) && isWithin(({ rank }) => rank, point, 1),
  );
  const canvas = new Canvas(style);
  const area = layout.zone(armyOf(piece), layout.definitionOf(piece).area);
  const [left, bottom] = [Math.min(...view.map(column)), view[0].rank];
  for (const point of view) {
    const cell = layout.cellAt(point);
    const spot = { x: column(point), y: -point.rank };
    const sign = signs.get(cell);
    canvas.write(spot, '  ');
    if (origin.includes(cell)) {
      const { face } = pieceToken(variant, piece, style);
      canvas.write(spot, style.letters ? '@' : face.text, face.paint);
    } else if (sign) canvas.write(spot, SIGNS[sign].text, SIGNS[sign].paint);
    else if (board.terrain(point) === 'sea') canvas.write(spot, '~', WATER);
    else if (board.terrain(point) === 'cell') canvas.write(spot, area[cell] ? '.' : OUT_OF_BOUNDS, LINE);
    canvas.write({ x: left - 3, y: spot.y }, String(point.rank + 1).padStart(2), LABEL);
    if (point.rank === bottom && !board.drawing.lattice)
      canvas.write({ x: spot.x, y: 1 - bottom }, pointName(point)[0], LABEL);
  }
  const lines = canvas.lines();
  const beyond = variant.tracer
    .paths(piece, origin[0])
    .leaps.flatMap(({ to }) => (signs.has(to) && !isNear(to) ? layout.cellName(to) : []));
  const past = [...signs.values()].includes('obstacle') ? msg`, past #` : '';
  const across = beyond.length > 0 ? msg`; across the river also ${[...new Set(beyond)].join(' ')}` : '';
  const caption = describe(msg`from ${layout.cellName(origin[0])}${past}${across}`, style.language);
  return [...lines, ...wrapText(caption, Math.max(MIN_CAPTION_WIDTH, ...lines.map((line) => stringWidth(line))), ' ')];
}

/** A piece's diagrams, as many side by side as fit. */
export function drawMoveDiagrams(
  variant: Variant,
  piece: Piece,
  diagrams: readonly MoveDiagram[],
  style: TextStyle,
  columns: number,
): string[] {
  const rows: string[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const panel of diagrams.map((diagram) => drawMoveDiagram(variant, piece, diagram, style))) {
    const width = Math.max(...panel.map((line) => stringWidth(line)));
    if (used + width > columns) {
      rows.push([]);
      used = 2;
    }
    const row = rows[rows.length - 1];
    for (const [index, line] of panel.entries()) row[index] = padToWidth(row[index] ?? '', used) + line;
    used += width + GUTTER;
  }
  return rows.flatMap((row) => ['', ...row]);
}
