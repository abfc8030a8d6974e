// The pieces in hand, in a strip on each seat's side of the board.
import type { Variant } from '../../core/variant.js';
import type { HandEntry } from '../scene.js';
import { label, type Pixel, tag, UNIT } from './markup.js';
import { drawPiece, type PieceStyle } from './pieces.js';

/** The height of a strip. */
export const HAND_STRIP = Math.round(0.85 * UNIT);

/** Draws a hand about the middle of its strip, smaller if it would not fit the width. */
export function drawHand(
  variant: Variant,
  hand: readonly HandEntry[],
  middle: Pixel,
  width: number,
  style: PieceStyle & { readonly ink: string },
): string {
  const step = Math.min(1.1 * UNIT, width / Math.max(1, hand.length));
  const scale = (0.78 * step) / (1.1 * UNIT);
  const pieces = hand.flatMap(({ piece, count }, index) => {
    const x = middle.x + (index - (hand.length - 1) / 2) * step;
    const number = label({ x: x + 0.44 * step, y: middle.y + 0.2 * step }, String(count), 0.3 * step, {
      fill: style.ink,
    });
    return [drawPiece(variant, piece, { x, y: middle.y }, style, scale), ...(count > 1 ? [number] : [])];
  });
  return tag('g', { class: 'hand' }, ...pieces);
}
