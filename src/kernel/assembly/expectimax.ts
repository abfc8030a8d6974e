// Chance nodes: the score of a reveal, averaged over what the pool can show.
import { Scores } from '../constants';
import { Game } from '../memory-map';
import { Tuning } from '../tuning';
import { countOutcomes, POOL_ENTRY, poolCount, poolPiece } from './chance';
import { searchAfter } from './search';
import { isAborted } from './stack';
import { armyOf, pieceOn } from './state';

const SCALE = f64(Tuning.ExpectationScale);
const BEST = f64(Scores.MaxEvaluation) / (SCALE + f64(Scores.MaxEvaluation));

function finite(score: i32): i32 {
  return max(-Scores.MaxEvaluation, min(Scores.MaxEvaluation, score));
}

/** A score as an expected result between -1 and 1. On this scale a win is finite, so Star1 has bounds to prune with. */
function expectationOf(score: i32): f64 {
  return f64(finite(score)) / (SCALE + f64(abs(finite(score))));
}

/** The inverse of `expectationOf`, not rounded. Past what any result can give, it is infinite. */
function scoreOf(expectation: f64): f64 {
  if (abs(expectation) > BEST + 1e-9) return f64(expectation > 0 ? Scores.Infinite : -Scores.Infinite);
  return (SCALE * expectation) / (1 - abs(expectation));
}

/** Stops as soon as the outcomes that are left cannot bring the average between alpha and beta (Star1). */
export function searchChance(move: i32, cell: i32, alpha: i32, beta: i32, depth: i32): i32 {
  const army = armyOf(pieceOn(cell));
  const end = load<i32>(Game.PoolEnd);
  const isCertain = countOutcomes(army) === 1;
  if (!isCertain && alpha >= Scores.MaxEvaluation) return Scores.MaxEvaluation;
  if (!isCertain && beta <= -Scores.MaxEvaluation) return -Scores.MaxEvaluation;
  let pieces: f64 = 0;
  for (let entry = load<i32>(Game.Pool); entry < end; entry += POOL_ENTRY) pieces += f64(poolCount(entry, army));
  // These are sums over the pieces of the pool, not yet divided by their number.
  const lowest = pieces * expectationOf(alpha);
  const highest = pieces * expectationOf(beta);
  let sum: f64 = 0;
  let left = pieces;
  for (let entry = load<i32>(Game.Pool); entry < end; entry += POOL_ENTRY) {
    const weight = f64(poolCount(entry, army));
    if (weight === 0) continue;
    if (isCertain) return searchAfter(move, poolPiece(entry), alpha, beta, depth);
    left -= weight;
    const low = i32(floor(scoreOf((lowest - sum - left * BEST) / weight)));
    const high = i32(ceil(scoreOf((highest - sum + left * BEST) / weight)));
    const score = searchAfter(move, poolPiece(entry), low, max(high, low + 1), depth);
    sum += weight * expectationOf(score);
    if (isAborted()) return 0;
    if (score <= low) return finite(min(alpha, i32(ceil(scoreOf((sum + left * BEST) / pieces)))));
    if (score >= high) return finite(max(beta, i32(floor(scoreOf((sum - left * BEST) / pieces)))));
  }
  return finite(i32(floor(scoreOf(sum / pieces) + 0.5)));
}
