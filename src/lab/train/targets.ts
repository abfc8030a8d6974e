import { pointsPerOdds } from '../../eval/calibration.js';

/** λ: how much of a position's target comes from the target a ply later. The rest is from its own search. */
const LAMBDA = 0.9;
/** After a game's last capture the result says much more. So a lead that never made progress is learnt as a draw. */
const FINAL_LAMBDA = 0.985;
/**
 * The most that one ply's change of the expected share counts for, with two seats. A larger one is a blunder or a lucky
 * reveal, which says little of the positions before it. The result has no such limit.
 */
const MAX_SWING = 0.05;
/**
 * Nor is there one from so many plies after the last capture on. There a jump is a mate coming into sight, and with a
 * limit a won ending would be learnt as little better than a draw.
 */
const SETTLED_PLIES = 10;
/**
 * In an ending of two seats, a win is often a long manoeuvre that gains one piece, which the search sees only at the last.
 * So there λ is high before a capture too, and no change of the score is limited.
 */
const ENDING = { piecesLeft: 0.55, lambda: 0.975 };

export interface ScoredPly {
  readonly mover: number;
  readonly score: number;
  /** The no-progress count. */
  readonly clock: number;
  /** The share of the game's pieces that are left. */
  readonly piecesLeft: number;
  /** The seats that are still in the game. */
  readonly seatsIn: readonly number[];
  /** What a search with trained weights counts each enemy for. */
  readonly enemyShare: number;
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
  return plies.map(({ mover, score, seatsIn, enemyShare }) => {
    if (seats === 2) return shareOf(score, seats);
    latest[mover] = score;
    // A lead is in such a difference twice: in full for one seat, and at the enemy's share against the other.
    const oddsAgainst = (seat: number): number =>
      Math.exp(((latest[seat] ?? score) - score) / (1 + enemyShare) / pointsPerOdds(seats));
    return 1 / seatsIn.reduce((sum, seat) => (seat === mover ? sum : sum + oddsAgainst(seat)), 1);
  });
}

/**
 * For each scored ply, the share that its mover should have expected: its score, blended with the later ones and the
 * result, as in TD(λ). The result alone is too noisy for the games that a few cores can play.
 */
export function targetsOf(plies: readonly ScoredPly[], points: readonly number[] | undefined, seats: number): number[] {
  const promises = promisesOf(plies, seats);
  const targets = new Array<number>(plies.length);
  // For each seat: its next promise, and by how much what came after that did better.
  const next: ({ promise: number; gain: number } | undefined)[] = (points ?? []).map((promise) => ({
    promise,
    gain: 0,
  }));
  let isFinal = points !== undefined;
  for (let ply = plies.length - 1; ply >= 0; ply--) {
    const { mover, clock, piecesLeft } = plies[ply];
    const promise = promises[ply];
    const later = next[mover] ?? { promise, gain: 0 };
    const isEnding = seats === 2 && piecesLeft <= ENDING.piecesLeft;
    const limit =
      seats > 2 || isEnding || (isFinal && (clock >= SETTLED_PLIES || ply === plies.length - 1)) ? 1 : MAX_SWING;
    const swing = Math.max(-limit, Math.min(limit, later.promise - promise));
    // With more than two seats, one seat's score says little of another's.
    const lambda = (isEnding ? ENDING.lambda : isFinal ? FINAL_LAMBDA : LAMBDA) ** (seats === 2 ? 1 : 2);
    const gain = lambda * (swing + later.gain);
    targets[ply] = Math.max(0, Math.min(1, promise + gain));
    next[mover] = { promise, gain };
    if (seats === 2) next[1 - mover] = { promise: 1 - promise, gain: -gain };
    isFinal &&= clock > 0;
  }
  return targets;
}

/**
 * The same for an ending that was set up, where searches are long enough to see much of a win coming. A higher λ would
 * learn the wins that self-play misses as draws.
 */
export function setUpTargetsOf(plies: readonly ScoredPly[], points: readonly number[] | undefined): number[] {
  const targets = new Array<number>(plies.length);
  let forFirstSeat = points?.[0];
  for (let ply = plies.length - 1; ply >= 0; ply--) {
    const { mover, score } = plies[ply];
    const promise = shareOf(mover === 0 ? score : -score, 2);
    forFirstSeat = promise + LAMBDA * ((forFirstSeat ?? promise) - promise);
    targets[ply] = mover === 0 ? forFirstSeat : 1 - forFirstSeat;
  }
  return targets;
}
