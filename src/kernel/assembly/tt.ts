// The transposition table (TT), as the search sees it. The table itself is the host's, since threads share it.
import { Bound, Moves, Scores, TtData } from '../constants';
import { Search, State } from '../memory-map';
import { Node } from '../structs';
import { contempt } from './evaluate';
import { ttProbe, ttStore } from './host';
import { isDecisive, isMate } from './path';

/** In best-reply search a score also depends on whether an opponent has replied. */
const REPLIED_KEY = 0x5bd1e995;
/** The search by checks alone has entries of its own. */
const CHECKS_KEY = 0x2545f491;

function lowKey(kind: i32): i32 {
  return load<i32>(State.Key) ^ load<i32>(State.SearchKey) ^ load<i32>(Search.Salt) ^ kind;
}

function kindOf(node: i32): i32 {
  return load<i32>(node, Node.Replied) * REPLIED_KEY;
}

function highKey(): i32 {
  return load<i32>(State.Key + 4) ^ load<i32>(State.SearchKey);
}

/** The entry's data word, or 0. */
// @inline
export function probe(node: i32): i32 {
  return ttProbe(lowKey(kindOf(node)), highKey());
}

export function probeChecks(): i32 {
  return ttProbe(lowKey(CHECKS_KEY), highKey());
}

/** The move of the entry last probed. */
export function ttMoveOf(data: i32): i32 {
  return data === 0 ? Moves.None : load<i32>(Search.TtMove);
}

export function boundOf(data: i32): i32 {
  return data & TtData.BoundMask;
}

export function depthOf(data: i32): i32 {
  return ((data >> TtData.DepthShift) & TtData.DepthMask) - 1;
}

/** A mate is stored by its distance from the node, and read by its distance from the root. */
export function scoreOf(data: i32, ply: i32): i32 {
  const score = data >> TtData.ScoreShift;
  return score >= Scores.MinMate ? score - ply : score <= -Scores.MinMate ? score + ply : score;
}

/** Whether the entry's bound shows that the true score lies on the same side of `value` as its own score does. */
export function isBoundPast(data: i32, score: i32, value: i32): bool {
  return (data & select<i32>(Bound.Lower, Bound.Upper, score >= value)) !== 0;
}

/** `rulings` is their count from before the node was searched. A score that may rest on a ruling is not kept. */
export function save(node: i32, ply: i32, move: i32, score: i32, depth: i32, bound: i32, rulings: i32): void {
  const mayBeRuled =
    load<i32>(Search.Rulings) !== rulings && (abs(score) === contempt() || (isDecisive(score) && !isMate(score)));
  const stored = score >= Scores.MinMate ? score + ply : score <= -Scores.MinMate ? score - ply : score;
  ttStore(lowKey(kindOf(node)), highKey(), move, stored, depth, mayBeRuled ? Bound.None : bound);
}

export function saveChecks(move: i32, result: i32, effort: i32): void {
  ttStore(lowKey(CHECKS_KEY), highKey(), move, result, effort, Bound.Exact);
}
