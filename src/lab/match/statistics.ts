import type { Outcome } from './settings.js';

/** Half the width of a 95% interval, in standard errors. */
const Z = 1.96;
/** Both kinds of error are held to 5%. */
export const SPRT_BOUND = Math.log(0.95 / 0.05);

export interface Estimate {
  readonly mean: number;
  /** Half the width of its 95% interval. */
  readonly error: number;
}

/** The mean of scores between 0 and 1, and its variance. */
function moments(scores: readonly number[]): { mean: number; variance: number } {
  const mean = scores.reduce((sum, score) => sum + score, 0) / Math.max(1, scores.length);
  // One made-up sample as far from the mean as can be expected keeps a few equal scores from looking certain.
  const squares = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0.25);
  return { mean, variance: squares / Math.max(1, scores.length) ** 2 };
}

export function estimate(scores: readonly number[]): Estimate {
  const { mean, variance } = moments(scores);
  return { mean, error: Z * Math.sqrt(variance) };
}

/** The first player's mean score in each round. Its games share an opening, so they are not independent, but rounds are. */
export function roundScores(outcomes: readonly Outcome[], size: number): number[] {
  const rounds = new Map<number, number[]>();
  for (const { game, seat, points } of outcomes) {
    const round = Math.floor(game / size);
    rounds.set(round, [...(rounds.get(round) ?? []), points[seat]]);
  }
  return [...rounds.values()]
    .filter((round) => round.length === size)
    .map((round) => round.reduce((a, b) => a + b) / size);
}

/** The Elo by which a player with this score leads each of its opponents. It is infinite at 0 and 1. */
export function eloOf(score: number, seats: number): number {
  const share = Math.max(0, Math.min(1, score));
  return 400 * Math.log10((share * (seats - 1)) / (1 - share));
}

const scoreOf = (elo: number, seats: number): number => 1 / (1 + (seats - 1) * 10 ** (-elo / 400));

/** The log-likelihood ratio of "it leads by `high` Elo" to "it leads by `low`", in the normal approximation. */
export function likelihoodRatio(rounds: readonly number[], [low, high]: readonly number[], seats: number): number {
  if (rounds.length === 0) return 0;
  const { mean, variance } = moments(rounds);
  const [lower, upper] = [scoreOf(low, seats), scoreOf(high, seats)];
  return ((upper - lower) * (2 * mean - lower - upper)) / (2 * variance);
}
