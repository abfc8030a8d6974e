// A rectangular board whose pieces stand where the lines cross.
import stringWidth from 'string-width';
import type { Variant } from '../../core/variant.js';
import { type Point, pointName } from '../../definition/board.js';
import { printable } from '../../definition/errors.js';
import { gridPoints, type Rotation, riverNames, type Segment, segmentsOf } from '../geometry.js';
import type { Canvas, CanvasPoint } from './canvas.js';
import { LABEL, WATER } from './palette.js';

/** Maps a point of the grid to the canvas. */
export type TextProjection = (point: Point) => CanvasPoint;

/** Four columns and two rows make a square in most fonts. */
export const PITCH = { x: 4, y: 2 };

export function gridProjection(turn: Rotation, pitch = PITCH): TextProjection {
  return (point) => ({ x: turn(point).file * pitch.x, y: -turn(point).rank * pitch.y });
}

export function drawSegments(canvas: Canvas, segments: readonly Segment[], place: TextProjection): void {
  for (const { from, to, sea } of segments) {
    const [a, b] = [place(from), place(to)];
    if (a.x === b.x || a.y === b.y) canvas.line([a, b], sea ? 'sea' : 'plain');
    else canvas.slant(a, b, sea ? 'sea' : 'plain');
  }
}

/** The widest board that has room for labels on both sides in 80 columns. */
const MAX_WIDTH_WITH_BOTH_LABELS = 68;

/** Writes the file and rank labels round the board, `gap` away from the outermost points. */
export function drawCoordinates(canvas: Canvas, variant: Variant, place: TextProjection, gap: CanvasPoint): void {
  const places = gridPoints(variant);
  const [xs, ys] = [places.map((point) => place(point).x), places.map((point) => place(point).y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const filesAreUpright = place({ file: 0, rank: 0 }).x === place({ file: 0, rank: 1 }).x;
  for (const point of places) {
    const { x, y } = place(point);
    const [file, rank] = [pointName(point)[0], pointName(point).slice(1)];
    const [above, beside] = filesAreUpright ? [file, rank] : [rank, file];
    if (y === top) for (const row of [top - gap.y, bottom + gap.y]) canvas.write({ x, y: row }, above, LABEL);
    if (x !== left) continue;
    canvas.write({ x: left - gap.x - 1, y }, beside.padStart(2), LABEL);
    if (right - left <= MAX_WIDTH_WITH_BOTH_LABELS) canvas.write({ x: right + gap.x + 1, y }, beside.padEnd(2), LABEL);
  }
}

function drawRiver(canvas: Canvas, variant: Variant, bank: number, place: TextProjection): void {
  const { files } = variant.definition.board;
  const { letters, language } = canvas.style;
  const water = (file: number): CanvasPoint => place({ file, rank: bank - 0.5 });
  const names = riverNames(variant, language === 'zh-Hans').map((name) => printable([...name].join(' ')));
  const words = names.map((text, index) => {
    const { x, y } = water(((index + 0.5) / names.length) * (files - 1));
    return { text, pos: { x: Math.round(x - (stringWidth(text) - 1) / 2), y } };
  });
  if (!letters && water(0).y === water(1).y && words.every(({ text, pos }) => canvas.isFree(pos, stringWidth(text)))) {
    for (const { text, pos } of words) canvas.write(pos, text, WATER);
    return;
  }
  for (let file = 0; file < files; file++) {
    const isBetweenCells = [bank - 1, bank].every(
      (rank) => variant.definition.board.terrain({ file, rank }) !== 'hole',
    );
    if (isBetweenCells && canvas.isFree(water(file), 1)) canvas.write(water(file), '~', WATER);
  }
}

export function drawPoints(canvas: Canvas, variant: Variant, turn: Rotation): TextProjection {
  const { board } = variant.definition;
  const place = gridProjection(turn);
  drawSegments(canvas, segmentsOf(variant), place);
  for (const bank of board.drawing.rivers ?? []) drawRiver(canvas, variant, bank, place);
  for (const point of gridPoints(variant)) if (board.terrain(point) === 'sea') canvas.write(place(point), '~', WATER);
  drawCoordinates(canvas, variant, place, { x: 3, y: 1 });
  return place;
}
