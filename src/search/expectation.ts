import type { Pool } from '../core/chance.js';
import type { Cell, Move } from '../core/encoding.js';
import { Scores } from './scores.js';
import type { Tree } from './tree.js';
import { Tuning } from './tuning.js';

const finite = (score: number): number => Math.max(-Scores.MostEvaluation, Math.min(Scores.MostEvaluation, score)) | 0;

/** A score as an expected result between -1 and 1. On this scale a win is finite, so Star1 has bounds to prune with. */
function expectationOf(score: number): number {
  return finite(score) / (Tuning.ExpectationScale + Math.abs(finite(score)));
}

const BEST = expectationOf(Scores.MostEvaluation);

/** The inverse of `expectationOf`, not rounded. Past what any result can give, it is infinite. */
function scoreOf(expectation: number): number {
  if (Math.abs(expectation) > BEST + 1e-9) return Math.sign(expectation) * Scores.Infinite;
  return (Tuning.ExpectationScale * expectation) / (1 - Math.abs(expectation));
}

/**
 * A chance node: the score of a move that reveals the piece on `cell`, averaged over what the pool can show. It stops
 * as soon as the outcomes that are left cannot bring the average between alpha and beta (Star1).
 */
export function expected(
  tree: Tree,
  pool: Pool,
  move: Move,
  cell: Cell,
  alpha: number,
  beta: number,
  depth: number,
): number {
  const { line } = tree;
  const { position } = line;
  const outcomes = line.outcomes[line.ply];
  const size = pool.candidates(position, cell, outcomes);
  if (size === 1) return tree.after(move, outcomes[0], alpha, beta, depth);
  if (alpha >= Scores.MostEvaluation) return Scores.MostEvaluation;
  if (beta <= -Scores.MostEvaluation) return -Scores.MostEvaluation;
  let pieces = 0;
  for (let i = 0; i < size; i++) pieces += pool.count(position, outcomes[i]);
  // These are sums over the pieces of the pool, not yet divided by their number.
  const floor = pieces * expectationOf(alpha);
  const ceiling = pieces * expectationOf(beta);
  let sum = 0;
  let left = pieces;
  for (let i = 0; i < size; i++) {
    const weight = pool.count(position, outcomes[i]);
    left -= weight;
    const low = Math.floor(scoreOf((floor - sum - left * BEST) / weight)) | 0;
    const high = Math.ceil(scoreOf((ceiling - sum + left * BEST) / weight)) | 0;
    const score = tree.after(move, outcomes[i], low, Math.max(high, low + 1), depth);
    sum += weight * expectationOf(score);
    if (tree.aborted) return 0;
    if (score <= low) return finite(Math.min(alpha, Math.ceil(scoreOf((sum + left * BEST) / pieces))));
    if (score >= high) return finite(Math.max(beta, Math.floor(scoreOf((sum - left * BEST) / pieces))));
  }
  return finite(Math.round(scoreOf(sum / pieces)));
}
