// A rectangular board whose pieces stand where the lines cross.
import stringWidth from 'string-width';
import type { Variant } from '../../core/variant.js';
import { type Point, pointName } from '../../definition/board.js';
import { printable } from '../../definition/errors.js';
import { type Link, linksOf, placesOf, riverNames, type Turning } from '../geometry.js';
import type { Canvas, Spot } from './canvas.js';
import { LABEL, WATER } from './palette.js';

/** Where on the canvas each place of the grid lies. */
export type Placing = (point: Point) => Spot;

/** Four columns and two rows make a square in most fonts. */
export const PITCH = { x: 4, y: 2 };

export function placing(turn: Turning, pitch = PITCH): Placing {
  return (point) => ({ x: turn(point).file * pitch.x, y: -turn(point).rank * pitch.y });
}

export function drawLinks(canvas: Canvas, links: readonly Link[], place: Placing): void {
  for (const { from, to, sea } of links) {
    const [a, b] = [place(from), place(to)];
    if (a.x === b.x || a.y === b.y) canvas.line([a, b], sea ? 'sea' : 'plain');
    else canvas.slant(a, b, sea ? 'sea' : 'plain');
  }
}

/** The widest board that has room for coordinates on both sides in 80 columns. */
const WIDEST_WITH_BOTH = 68;

/** Writes files and ranks round the board. `gap` is the distance from the outermost places' spots. */
export function drawCoordinates(canvas: Canvas, variant: Variant, place: Placing, gap: Spot): void {
  const places = placesOf(variant);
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
    if (right - left <= WIDEST_WITH_BOTH) canvas.write({ x: right + gap.x + 1, y }, beside.padEnd(2), LABEL);
  }
}

function drawRiver(canvas: Canvas, variant: Variant, bank: number, place: Placing): void {
  const { files } = variant.definition.board;
  const { letters, language } = canvas.look;
  const water = (file: number): Spot => place({ file, rank: bank - 0.5 });
  const names = riverNames(variant, language === 'zh-Hans').map((name) => printable([...name].join(' ')));
  const words = names.map((text, index) => {
    const { x, y } = water(((index + 0.5) / names.length) * (files - 1));
    return { text, spot: { x: Math.round(x - (stringWidth(text) - 1) / 2), y } };
  });
  if (
    !letters &&
    water(0).y === water(1).y &&
    words.every(({ text, spot }) => canvas.isFree(spot, stringWidth(text)))
  ) {
    for (const { text, spot } of words) canvas.write(spot, text, WATER);
    return;
  }
  for (let file = 0; file < files; file++) {
    const isBetweenCells = [bank - 1, bank].every(
      (rank) => variant.definition.board.terrain({ file, rank }) !== 'hole',
    );
    if (isBetweenCells && canvas.isFree(water(file), 1)) canvas.write(water(file), '~', WATER);
  }
}

export function drawPoints(canvas: Canvas, variant: Variant, turn: Turning): Placing {
  const { board } = variant.definition;
  const place = placing(turn);
  drawLinks(canvas, linksOf(variant), place);
  for (const bank of board.drawing.rivers ?? []) drawRiver(canvas, variant, bank, place);
  for (const point of placesOf(variant)) if (board.terrain(point) === 'sea') canvas.write(place(point), '~', WATER);
  drawCoordinates(canvas, variant, place, { x: 3, y: 1 });
  return place;
}
