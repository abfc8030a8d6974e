// The transposition table (TT), as the search sees it. The table itself is the host's, since threads share it. It is too large
// for the processor's caches, so each thread also keeps its newest entries in a small cache, and shallow nodes use that alone.
import { Bound, Moves, Scores, TtData } from '../constants';
import { Search, State } from '../memory-map';
import { CachedEntry, Node } from '../structs';
import { Tuning } from '../tuning';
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

function cacheIndexOf(low: i32): i32 {
  return low >>> (32 - CachedEntry.Bits);
}

// @inline
function cacheEntryOf(low: i32): i32 {
  return load<i32>(Search.TtCache) + cacheIndexOf(low) * CachedEntry.Size;
}

/** An entry's tag is the low byte of its key. The tags take so little room that most misses are known without a wait for memory. */
// @inline
function tagAddressOf(low: i32): i32 {
  return load<i32>(Search.TtCache) + (CachedEntry.Size << CachedEntry.Bits) + cacheIndexOf(low);
}

// @inline
function holds(entry: i32, low: i32, high: i32): bool {
  if (load<u8>(tagAddressOf(low)) !== u8(low)) return false;
  return ((load<i32>(entry, CachedEntry.Key) ^ low) | (load<i32>(entry, CachedEntry.Key + 4) ^ high)) === 0;
}

/** The entry's data word, or 0. `depth` is that of the search to come. */
// @inline
export function probe(node: i32, depth: i32): i32 {
  const low = lowKey(kindOf(node));
  const high = highKey();
  const entry = cacheEntryOf(low);
  const cached = holds(entry, low, high) ? load<i32>(entry, CachedEntry.Data) : 0;
  if (depth >= Tuning.SharedDepth) {
    const shared = ttProbe(low, high);
    if (shared !== 0 && depthOf(shared) >= depthOf(cached)) return shared;
  }
  if (cached !== 0) store<i32>(Search.TtMove, load<i32>(entry, CachedEntry.Move));
  return cached;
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
  const kept = mayBeRuled ? i32(Bound.None) : bound;
  const low = lowKey(kindOf(node));
  const high = highKey();
  const entry = cacheEntryOf(low);
  const isSame = holds(entry, low, high);
  const best = move === Moves.None && isSame ? load<i32>(entry, CachedEntry.Move) : move;
  if (depth >= Tuning.SharedDepth) ttStore(low, high, best, stored, depth, kept);
  if (isSame && kept !== Bound.Exact && depthOf(load<i32>(entry, CachedEntry.Data)) > depth + 3) return;
  store<u8>(tagAddressOf(low), low);
  store<i32>(entry, low, CachedEntry.Key);
  store<i32>(entry, high, CachedEntry.Key + 4);
  store<i32>(entry, best, CachedEntry.Move);
  store<i32>(entry, (stored << TtData.ScoreShift) | ((depth + 1) << TtData.DepthShift) | kept, CachedEntry.Data);
}

export function saveChecks(move: i32, result: i32, effort: i32): void {
  ttStore(lowKey(CHECKS_KEY), highKey(), move, result, effort, Bound.Exact);
}
