import type { Seat } from '../core/encoding.js';
import { isIn, progressOf } from '../core/endings.js';
import type { Position } from '../core/position.js';

/** What it is worth to be one step from a win by a tally. */
const ALL_BUT_WON = 6000;

/** Progress toward a win by a tally: the seat's own, against that of whoever else is furthest. */
export function evaluateTally(position: Position, seat: Seat): number {
  let rival = 0;
  for (let other = 0; other < position.variant.seats; other++) {
    if (other !== seat && isIn(position, other)) rival = Math.max(rival, progressOf(position, other));
  }
  return (ALL_BUT_WON * (progressOf(position, seat) - rival / 2)) | 0;
}
