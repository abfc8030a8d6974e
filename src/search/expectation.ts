import { Scores } from './scores.js';
import { Tuning } from './tuning.js';

/**
 * A score as an expected result between -1 and 1. Outcomes of chance are averaged on this scale, on which a win is
 * finite, and so Star1 has bounds to prune with.
 */
export function expectationOf(score: number): number {
  const finite = Math.max(-Scores.MostEvaluation, Math.min(Scores.MostEvaluation, score));
  return finite / (Tuning.ExpectationScale + Math.abs(finite));
}

export const BEST_EXPECTATION = expectationOf(Scores.MostEvaluation);

/** The inverse of `expectationOf`, not rounded. Past what any result can give, it is infinite. */
export function scoreOf(expectation: number): number {
  if (Math.abs(expectation) > BEST_EXPECTATION + 1e-9) return Math.sign(expectation) * Scores.Infinite;
  return (Tuning.ExpectationScale * expectation) / (1 - Math.abs(expectation));
}
