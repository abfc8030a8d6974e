import { pointsPerOdds } from '../../eval/calibration.js';

/** λ: how much of a position's target comes from the target a ply later. The rest is from its own search. */
const LAMBDA = 0.9;
/** After a game's last capture the result says much more. So a lead that never made progress is learnt as a draw. */
const FINAL_LAMBDA = 0.985;

export interface ScoredPly {
  readonly mover: number;
  readonly score: number;
  /** The no-progress count. */
  readonly clock: number;
  /** The seats that are still in the game. */
  readonly seatsIn: readonly number[];
}

/** The share of the game's point that a score promises. A score of 0 promises an even share. */
export const shareOf = (score: number, seats: number): number =>
  1 / (1 + (seats - 1) * Math.exp(-score / pointsPerOdds(seats)));

/**
 * For each scored ply, the share that its search promised the mover. With more than two seats all the scores can be high
 * at once, or low, since each seat expects the worst and discounts its enemies. Only their differences mean anything.
 */
export function promisesOf(plies: readonly ScoredPly[], seats: number): number[] {
  const latest: (number | undefined)[] = [];
  return plies.map(({ mover, score, seatsIn }) => {
    if (seats === 2) return shareOf(score, seats);
    latest[mover] = score;
    // A lead counts twice in such a difference: for one seat, and against the other.
    const oddsAgainst = (seat: number): number =>
      Math.exp(((latest[seat] ?? score) - score) / 2 / pointsPerOdds(seats));
    return 1 / seatsIn.reduce((sum, seat) => (seat === mover ? sum : sum + oddsAgainst(seat)), 1);
  });
}

/**
 * For each scored ply, the share that its mover should have expected: its score, blended with the later ones and the
 * result, as in TD(λ). The result alone is too noisy for the games that a few cores can play.
 */
export function targetsOf(plies: readonly ScoredPly[], points: readonly number[] | undefined, seats: number): number[] {
  const later: (number | undefined)[] = [...(points ?? [])];
  const targets = new Array<number>(plies.length);
  const promises = promisesOf(plies, seats);
  let isFinal = points !== undefined;
  for (let ply = plies.length - 1; ply >= 0; ply--) {
    const { mover, clock } = plies[ply];
    const own = promises[ply];
    // With more than two seats, one seat's score says little of another's.
    const lambda = (isFinal ? FINAL_LAMBDA : LAMBDA) ** (seats === 2 ? 1 : 2);
    targets[ply] = own + lambda * ((later[mover] ?? own) - own);
    later[mover] = targets[ply];
    if (seats === 2) later[1 - mover] = 1 - targets[ply];
    isFinal &&= clock > 0;
  }
  return targets;
}
