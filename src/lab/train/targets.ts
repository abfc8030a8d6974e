import type { PlayedGame } from './self-play.js';

/** A lead of so many points makes the odds of winning e times better. */
export const POINTS_PER_ODDS = 220;
/** How much of a position's target comes from the target a ply later; the rest is from its own search. */
const HINDSIGHT = 0.9;

/** The share of the game's point that a score promises. A score of 0 promises an even share. */
export const shareOf = (score: number, seats: number): number =>
  1 / (1 + (seats - 1) * Math.exp(-score / POINTS_PER_ODDS));

/**
 * For each scored ply, the share that its mover should have expected: its score, blended with the later ones and the
 * result, as in TD(λ). The result alone is too noisy for the games that a few cores can play.
 */
export function targetsOf({ scores, points }: PlayedGame, movers: readonly number[], seats: number): number[] {
  const later: (number | undefined)[] = [...(points ?? [])];
  // With more than two seats, one seat's score says little of another's.
  const hindsight = seats === 2 ? HINDSIGHT : HINDSIGHT ** 2;
  const targets = new Array<number>(scores.length);
  for (let ply = scores.length - 1; ply >= 0; ply--) {
    const mover = movers[ply];
    const own = shareOf(scores[ply], seats);
    targets[ply] = own + hindsight * ((later[mover] ?? own) - own);
    later[mover] = targets[ply];
    if (seats === 2) later[1 - mover] = 1 - targets[ply];
  }
  return targets;
}
