import { POINTS_PER_ODDS } from '../../eval/calibration.js';

/** λ: how much of a position's target comes from the target a ply later. The rest is from its own search. */
const LAMBDA = 0.9;
/** After a game's last capture the result says much more. So a lead that never made progress is learnt as a draw. */
const FINAL_LAMBDA = 0.985;

export interface ScoredPly {
  readonly mover: number;
  readonly score: number;
  /** The no-progress count. */
  readonly clock: number;
}

/** The share of the game's point that a score promises. A score of 0 promises an even share. */
export const shareOf = (score: number, seats: number): number =>
  1 / (1 + (seats - 1) * Math.exp(-score / POINTS_PER_ODDS));

/**
 * For each scored ply, the share that its mover should have expected: its score, blended with the later ones and the
 * result, as in TD(λ). The result alone is too noisy for the games that a few cores can play.
 */
export function targetsOf(plies: readonly ScoredPly[], points: readonly number[] | undefined, seats: number): number[] {
  const later: (number | undefined)[] = [...(points ?? [])];
  const targets = new Array<number>(plies.length);
  let isFinal = points !== undefined;
  for (let ply = plies.length - 1; ply >= 0; ply--) {
    const { mover, score, clock } = plies[ply];
    const own = shareOf(score, seats);
    // With more than two seats, one seat's score says little of another's.
    const lambda = (isFinal ? FINAL_LAMBDA : LAMBDA) ** (seats === 2 ? 1 : 2);
    targets[ply] = own + lambda * ((later[mover] ?? own) - own);
    later[mover] = targets[ply];
    if (seats === 2) later[1 - mover] = 1 - targets[ply];
    isFinal &&= clock > 0;
  }
  return targets;
}
