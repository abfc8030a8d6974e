// What a search found, in the words of its callers.
import { revealedCell } from '../core/chance.js';
import type { Move } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { type FirstRank, formatMove } from '../notation/coordinates.js';
import type { Score } from './request.js';
import { isMate, Scores } from './scores.js';

/** Calls `visit` before each move of a line, up to its first reveal, and returns whether it ends in one. */
function followLine(position: Position, pv: readonly Move[], visit: (move: Move) => void): boolean {
  const { ply } = position;
  let endsInReveal = false;
  for (const move of pv) {
    visit(move);
    endsInReveal = revealedCell(position, move) >= 0;
    if (endsInReveal) break;
    position.make(move, 0);
  }
  while (position.ply > ply) position.unmake();
  return endsInReveal;
}

export function formatPv(position: Position, pv: readonly Move[], firstRank: FirstRank): string[] {
  const texts: string[] = [];
  followLine(position, pv, (move) => texts.push(formatMove(position, move, firstRank)));
  return texts;
}

export const endsInReveal = (position: Position, pv: readonly Move[]): boolean => followLine(position, pv, () => {});

/** How many turns the seat to move has until the mate that a score promises. */
export function mateDistance(position: Position, score: number, pv: readonly Move[]): number {
  const { seats, traits } = position.variant;
  const { seat, ply } = position;
  let turns = 0;
  if (traits.extraPlies || seats > 2) {
    followLine(position, pv, () => {
      if (position.seat === seat && (!position.midTurn || position.ply === ply)) turns++;
    });
  } else turns = Math.floor((Scores.Mate - Math.abs(score) + (score > 0 ? 1 : 0)) / 2);
  return Math.max(1, turns);
}

export function scoreOf(position: Position, cp: number, pv: readonly Move[]): Score {
  if (!isMate(cp)) return { cp };
  const sign = Math.sign(cp);
  return { cp, mate: sign * mateDistance(position, cp, pv), matePlies: sign * (Scores.Mate - Math.abs(cp)) };
}
