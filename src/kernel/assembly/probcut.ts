// ProbCut: a shorter search that beats beta by a wide margin is taken as proof that the full one would beat beta.
import { Bound, Moves, Scores } from '../constants';
import { Game } from '../memory-map';
import { Node } from '../structs';
import { Tuning } from '../tuning';
import { revealedCell } from './chance';
import { isPickLegal, nextMove, startNoisy } from './movepick';
import { isDecisive } from './path';
import { searchAfter } from './search';
import { see } from './see';
import { isAborted } from './stack';
import { boundOf, depthOf } from './tt';

/** Whether the TT already holds such a search. */
// @inline
export function isTtProbCut(entry: i32, ttScore: i32, beta: i32, depth: i32): bool {
  return (
    (boundOf(entry) & Bound.Lower) !== 0 &&
    depthOf(entry) >= depth - Tuning.TtProbCutReduction &&
    ttScore >= beta + Tuning.TtProbCutMargin &&
    !isDecisive(ttScore) &&
    !isDecisive(beta)
  );
}

/** Tries the captures that may win enough. Returns a score at or above beta, or `Scores.None`. It uses up the node's picker. */
export function probCut(node: i32, entry: i32, ttScore: i32, beta: i32, depth: i32): i32 {
  const bar = beta + Tuning.ProbCutMargin;
  const reduced = depth - Tuning.ProbCutReduction;
  if (reduced < 0 || (entry !== 0 && ttScore < bar) || load<i32>(Game.Seats) > 2) return Scores.None;
  const needed = max(0, bar - load<i32>(node, Node.StaticEval));
  startNoisy(node);
  for (let move = nextMove(node); move !== Moves.None; move = nextMove(node)) {
    if (revealedCell(move) >= 0 || !see(move, needed) || !isPickLegal(node, move)) continue;
    let score = searchAfter(move, 0, bar - 1, bar, 0);
    if (score >= bar && reduced > 0) score = searchAfter(move, 0, bar - 1, bar, reduced);
    if (isAborted()) break;
    if (score >= bar) return isDecisive(score) ? score : score - Tuning.ProbCutMargin;
  }
  return Scores.None;
}
