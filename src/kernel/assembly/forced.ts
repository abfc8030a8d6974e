// What the search leaves out where captures are compulsory. The static score means something only while no capture is on, and
// the moves that matter are the offers: those that leave the enemy a capture, much as a check leaves it few replies.
import { Moves, Scores } from '../constants';
import { Node } from '../structs';
import { Tuning } from '../tuning';
import { generateNoisy } from './movegen';
import { makeMove, unmakeMove } from './position';
import { isCapture } from './state';

/** For a node that has listed its legal moves, or the noisy ones, and has at least one. */
// @inline
export function mustCapture(node: i32): bool {
  return isCapture(load<i32>(load<i32>(node, Node.Moves)));
}

/** What a mechanic would add is not known, so its moves all count as offers. */
function isOffer(node: i32, move: i32): bool {
  if (move & Moves.Special) return true;
  const list = load<i32>(node, Node.ListsEnd);
  makeMove(move, 0);
  const end = generateNoisy(list);
  unmakeMove();
  return end > list;
}

/** Reverse futility pruning: a score at or above beta that needs no move to prove it, or `Scores.None`. */
// @inline
export function pruneFreeNode(evaluation: i32, beta: i32, depth: i32): i32 {
  const isSafe = depth < Tuning.ReverseFutilityDepth && evaluation - Tuning.FreeNodeMargin * (depth + 1) >= beta;
  return isSafe ? (evaluation + beta) >> 1 : Scores.None;
}

/** The reduction of a late move at a node with no capture, given the usual one; or -1 if it is not searched at all. */
export function freeMoveReduction(node: i32, move: i32, alpha: i32, depth: i32, count: i32, usual: i32): i32 {
  if (count >= Tuning.FreeMoveBase + 2 * depth * depth) return -1;
  const isFutile = load<i32>(node, Node.StaticEval) + Tuning.FreeMoveMargin * max(1, depth - usual) <= alpha;
  if (depth < 2 && !isFutile) return usual;
  if (isOffer(node, move)) return max(0, usual - Tuning.OfferCredit);
  return isFutile ? -1 : usual;
}
