import { type Cell, Cells, fromOf, type Move, toOf } from '../../core/encoding.js';
import { between, circle, type Pixel, polygon, UNIT } from './markup.js';
import { RADIUS } from './pieces.js';
import type { Theme } from './theme.js';

export const ARROW_COLOURS = ['green', 'red', 'blue', 'yellow'] as const;
const INKS = { green: '#15781b', red: '#c4211a', blue: '#1b62c9', yellow: '#e08e00' } as const;

/** An arrow between two cells. Without a `from`, or from a cell to itself, it is a ring round `to`. */
export interface Arrow {
  readonly from?: Cell;
  readonly to: Cell;
  /** Green by default. In black and white a red arrow is hollow, and the others are solid. */
  readonly colour?: (typeof ARROW_COLOURS)[number];
  /** Its thickness, as a part of the usual. */
  readonly weight?: number;
}

/** The arrow for a move, in a list that is empty if the move names no cell. */
export function arrowsOfMove(move: Move, look: Omit<Arrow, 'from' | 'to'> = {}): Arrow[] {
  const [from, to] = [fromOf(move), toOf(move)];
  return to === Cells.Nowhere ? [] : [{ ...look, from: from === Cells.Nowhere ? undefined : from, to }];
}

/** The outline of an arrow. It starts and ends short of the cells' centres, so that their pieces can be read. */
function outline(from: Pixel, to: Pixel, weight: number): Pixel[] {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [shaft, wing] = [0.065 * UNIT * weight, 0.065 * UNIT * weight + 0.12 * UNIT];
  const [tail, tip] = [0.33 * UNIT, length - 0.14 * UNIT];
  const neck = tip - 1.7 * wing;
  const at = (along: number, across: number): Pixel => {
    const { x, y } = between(from, to, along / length);
    return { x: x + ((from.y - to.y) * across) / length, y: y + ((to.x - from.x) * across) / length };
  };
  const side = (sign: number): Pixel[] => [at(tail, sign * shaft), at(neck, sign * shaft), at(neck, sign * wing)];
  return [...side(1), at(tip, 0), ...side(-1).reverse()];
}

/** The cells that the arrows pass over, other than those at which any of them starts or ends. */
export function crossedCells(arrows: readonly Arrow[], cells: readonly Cell[], at: (cell: Cell) => Pixel): Cell[] {
  const gap = (a: Cell, b: Cell): number => Math.hypot(at(a).x - at(b).x, at(a).y - at(b).y);
  return cells.filter(
    (cell) =>
      arrows.every(({ from, to }) => cell !== from && cell !== to) &&
      arrows.some(({ to, from = to }) => gap(from, cell) + gap(cell, to) < gap(from, to) + 0.1 * UNIT),
  );
}

export function drawArrow(arrow: Arrow, at: (cell: Cell) => Pixel, { isMonochrome }: Theme): string {
  const { to, from = to, colour = 'green', weight = 1 } = arrow;
  const isHollow = isMonochrome && colour === 'red';
  const ink = isMonochrome ? '#000' : INKS[colour];
  if (from === to) {
    const dashes = isHollow ? '2 4' : undefined;
    const paint = { fill: 'none', stroke: ink, 'stroke-width': 4 * weight, 'stroke-dasharray': dashes };
    return circle(at(to), RADIUS + 3, { class: 'arrow', ...paint });
  }
  const paint = isMonochrome
    ? { fill: isHollow ? '#fff' : ink, stroke: isHollow ? ink : '#fff', 'stroke-width': 1.5 }
    : { fill: ink, opacity: 0.8 };
  return polygon(outline(at(from), at(to), weight), { class: 'arrow', ...paint });
}
