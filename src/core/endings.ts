import type { SideResult } from '../definition/game-definition.js';
import { armyOf, type Seat, type Verdict, Verdicts } from './encoding.js';
import type { Position } from './position.js';

/** The verdict of any mechanic that has ended the game. */
export function ending(position: Position): Verdict {
  const endings = position.variant.hooks.ending;
  for (let i = 0; i < endings.length; i++) {
    const verdict = endings[i].verdict(position);
    if (verdict !== Verdicts.None) return verdict;
  }
  return Verdicts.None;
}

/** Whether a seat is still in the game. */
export function isIn(position: Position, seat: Seat): boolean {
  const { out } = position.variant.hooks;
  for (let i = 0; i < out.length; i++) if (out[i](position, seat)) return false;
  return true;
}

export function listSeatsIn(position: Position): Seat[] {
  return [...position.variant.definition.seats.keys()].filter((seat) => isIn(position, seat));
}

export function seatsIn(position: Position): number {
  let count = 0;
  for (let seat = 0; seat < position.variant.seats; seat++) if (isIn(position, seat)) count++;
  return count;
}

/** The next seat after this one that is still in the game; with more than two seats, itself if there is none. */
export function nextOpponent(position: Position, seat: Seat): Seat {
  const { seats } = position.variant;
  if (seats === 2) return 1 - seat;
  for (let step = 1; step < seats; step++) if (isIn(position, (seat + step) % seats)) return (seat + step) % seats;
  return seat;
}

/** How far a seat has come towards a win by a tally, from 0 to 1. */
export function progressOf(position: Position, seat: Seat): number {
  const { progress } = position.variant.hooks;
  let furthest = 0;
  for (let i = 0; i < progress.length; i++) furthest = Math.max(furthest, progress[i](position, seat));
  return furthest;
}

/** Whether a mechanic holds the seat to move to be in check. */
export function isCheckedByRule(position: Position): boolean {
  const { checked } = position.variant.hooks;
  for (let i = 0; i < checked.length; i++) if (checked[i](position)) return true;
  return false;
}

/** The verdict when the seat to move has no legal move. */
export function stuckVerdict(position: Position, inCheck: boolean): Verdict {
  if (inCheck && position.variant.hooks.isFoulMate.some((isFoul) => isFoul(position))) return position.seat;
  const { stalemate, checkmate = 'loses' } = position.variant.definition;
  const isMate = inCheck || isCheckedByRule(position);
  for (const stuck of position.variant.hooks.stuck) {
    const verdict = stuck(position, isMate);
    if (verdict !== Verdicts.None) return verdict;
  }
  return verdictFor(position, position.seat, isMate ? checkmate : stalemate);
}

/** The verdict that gives a seat this result. */
export function verdictFor(position: Position, seat: Seat, result: SideResult): Verdict {
  if (result === 'draws') return drawnVerdict(position);
  return result === 'wins' ? seat : nextOpponent(position, seat);
}

/** A seat's points, in a game that settles a draw by counting. */
export function countOf(position: Position, seat: Seat): number {
  const { layout, definition, hooks } = position.variant;
  const { points } = definition.adjudication;
  let count = 0;
  for (let i = 0; i < hooks.count.length; i++) count += hooks.count[i](position, seat);
  if (!points) return count;
  const armies = position.ownArmies(seat);
  for (let i = 0; i < layout.pieces.length; i++) {
    const piece = layout.pieces[i];
    if ((armies >> armyOf(piece)) & 1) count += position.counts[piece] * (points.pieces[layout.nameOf(piece)] ?? 0);
  }
  return count + (points.bonus[seat] ?? 0);
}

/** A draw; or, in a game that counts points instead, the seat still in that alone has most. */
export function drawnVerdict(position: Position): Verdict {
  const { definition, hooks, seats } = position.variant;
  if (!definition.adjudication.points && hooks.count.length === 0) return Verdicts.Draw;
  let verdict: Verdict = Verdicts.Draw;
  let max = Number.NEGATIVE_INFINITY;
  for (let seat = 0; seat < seats; seat++) {
    if (!isIn(position, seat)) continue;
    const count = countOf(position, seat);
    if (count >= max) verdict = count > max ? seat : Verdicts.Draw;
    max = Math.max(max, count);
  }
  return verdict;
}
