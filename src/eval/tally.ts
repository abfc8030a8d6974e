import type { Seat } from '../core/encoding.js';
import { isIn, progressOf } from '../core/endings.js';
import type { Position } from '../core/position.js';

/** What it is worth to be one step from a win by a tally. */
const ALL_BUT_WON = 6000;
/** What it is worth to have given half of the checks that win, and how far past the goal that worth would become infinite. */
const CHECKS = { halfway: 260, slack: 0.1 };

/** Progress toward a win by a tally: the seat's own, against that of whoever else is furthest. */
export function evaluateTally(position: Position, seat: Seat): number {
  let rival = 0;
  for (let other = 0; other < position.variant.seats; other++) {
    if (other !== seat && isIn(position, other)) rival = Math.max(rival, progressOf(position, other));
  }
  return (ALL_BUT_WON * (progressOf(position, seat) - rival / 2)) | 0;
}

const worthOf = (progress: number): number =>
  (CHECKS.halfway * (1 + 2 * CHECKS.slack) * progress) / (1 + CHECKS.slack - progress);

/** The same for a tally of checks. The first are easily had for a piece, and are not worth one. */
export function evaluateChecks(position: Position, seat: Seat): number {
  return (worthOf(progressOf(position, seat)) - worthOf(progressOf(position, 1 - seat))) | 0;
}
