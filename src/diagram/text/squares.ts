// A board whose pieces stand within the squares.
import type { Variant } from '../../core/variant.js';
import type { Point } from '../../definition/board.js';
import { gridPoints, isChequered, isDrawn, type Rotation } from '../geometry.js';
import type { Canvas } from './canvas.js';
import { DARK_WOOD, LIGHT_WOOD, LINE, SEA, WATER, WOOD } from './palette.js';
import { drawCoordinates, gridProjection, PITCH, type TextProjection } from './points.js';

const isDark = ({ file, rank }: Point): boolean => (file + rank) % 2 === 0;

/** Squares of solid colour. Each takes half of the row above and of the row below, so that a piece is in its middle. */
function paintSquares(canvas: Canvas, variant: Variant, place: TextProjection): void {
  const backgrounds = new Map<string, number>();
  const squares = gridPoints(variant).filter((point) => isDrawn(variant, point));
  for (const point of squares) {
    const { x, y } = place(point);
    const wood = isDark(point) ? DARK_WOOD : LIGHT_WOOD;
    backgrounds.set(`${x},${y}`, variant.definition.board.terrain(point) === 'sea' ? SEA : wood);
  }
  for (const { x, y } of squares.map(place)) {
    const bg = (row: number): number => backgrounds.get(`${x},${row}`) ?? WOOD;
    canvas.write({ x: x - 1, y }, '    ', { bg: bg(y) });
    for (const row of [y - 1, y + 1]) {
      canvas.write({ x: x - 1, y: row }, '▄▄▄▄', { bg: bg(row - 1), fg: bg(row + 1) });
    }
  }
}

function ruleSquares(canvas: Canvas, variant: Variant, place: TextProjection): void {
  const { board } = variant.definition;
  const chequered = isChequered(variant);
  for (const point of gridPoints(variant).filter((each) => isDrawn(variant, each))) {
    const { x, y } = place(point);
    const [left, right] = [x - 2, canvas.style.letters && variant.layout.armies.length <= 2 ? x + 2 : x + 3];
    const corners = [left, right, right, left, left].map((column, i) => ({ x: column, y: i & 2 ? y + 1 : y - 1 }));
    canvas.line(corners);
    if (board.terrain(point) === 'sea') canvas.write({ x, y }, '~', WATER);
    else if (chequered && isDark(point)) canvas.write({ x, y }, '.'.repeat(right - x - 1), LINE);
  }
}

/** Returns where the squares lie, and how many columns each has for its token. */
export function drawSquares(canvas: Canvas, variant: Variant, turn: Rotation): { place: TextProjection; room: number } {
  const { colour, letters, asciiLines } = canvas.style;
  const { rivers } = variant.definition.board.drawing;
  const isSolid = colour && !asciiLines && !letters && !rivers && isChequered(variant);
  const room = isSolid || (letters && variant.layout.armies.length <= 2) ? PITCH.x : PITCH.x + 1;
  const place = gridProjection(turn, { x: room, y: PITCH.y });
  (isSolid ? paintSquares : ruleSquares)(canvas, variant, place);
  for (const point of gridPoints(variant).filter(({ rank }) => rivers?.includes(rank + 1))) {
    if (isDrawn(variant, point)) {
      const { x, y } = place({ ...point, rank: point.rank + 0.5 });
      canvas.write({ x: Math.round(x), y }, '~', WATER);
    }
  }
  drawCoordinates(canvas, variant, place, { x: 4, y: 2 });
  return { place, room };
}
