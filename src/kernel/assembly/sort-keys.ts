// The order in which the move picker hands out the moves of one stage. Each function writes a key for each move of a list.
import { CheckFlag, Moves, Policy } from '../constants';
import { Feature } from '../memory-map';
import { Node } from '../structs';
import { Tuning } from '../tuning';
import { continuationRow, HISTORY_BITS, historyScore } from './history';
import { flagsGiven } from './legality';
import { logitOf, policyView, updateLogits } from './policy';
import { captureGain, seeValue } from './see';
import { fromOf, has, isDrop, isNoisy, pieceOn, seatToMove } from './state';

/** A sort key is a score above the complement of an index, so that the best move is found by a SIMD maximum. */
export const INDEX_BITS = 14;
const MAX_SCORE = (1 << (31 - INDEX_BITS)) - 1;
const KILLER_SCORE = 4 << HISTORY_BITS;
const MAX_QUIET_SCORE = KILLER_SCORE - 1;
/** There are so many drops that those which check would otherwise be pruned as late moves. */
const CHECKING_DROP_BONUS = 1 << (HISTORY_BITS - 1);

/** A list too long for `INDEX_BITS` takes the lower bits of the score too. */
export function indexMask(size: i32): i32 {
  return ((1 << INDEX_BITS) - 1) | (-1 >>> clz((size >> 2) | 1));
}

function keyOf(score: i32, offset: i32, mask: i32): i32 {
  return ((score << INDEX_BITS) | mask) - (offset >> 2);
}

/** Compulsory captures are ordered by their history, since what they win says little. */
function writeForcedKeys(keys: i32, list: i32, size: i32): void {
  const mask = indexMask(size);
  const last = continuationRow(1);
  const earlier = continuationRow(2);
  for (let i = 0; i < size; i += 4) {
    const move = load<i32>(list + i);
    const gain = has(Feature.WinsByLosing) ? 0 : 16 * captureGain(move);
    store<i32>(keys + i, keyOf(max(-MAX_SCORE, min(MAX_SCORE, historyScore(move, last, earlier) + gain)), i, mask));
  }
}

/** The most valuable victim first, by the least valuable attacker (MVV-LVA). */
// @inline
export function writeNoisyKeys(keys: i32, list: i32, size: i32): void {
  const mask = indexMask(size);
  if (size === 4) {
    store<i32>(keys, keyOf(0, 0, mask));
  } else if (size > 0 && has(Feature.ForcedCaptures)) {
    writeForcedKeys(keys, list, size);
  } else {
    for (let i = 0; i < size; i += 4) {
      const move = load<i32>(list + i);
      const score = 16 * captureGain(move) - min(seeValue(pieceOn(fromOf(move))), 1000);
      store<i32>(keys + i, keyOf(max(-MAX_SCORE, min(MAX_SCORE, score)), i, mask));
    }
  }
}

/** Writes the sum of each move's history and its prior from the policy, and returns what to take off them all. */
// @inline
function writeScores(keys: i32, list: i32, size: i32): i32 {
  const last = continuationRow(1);
  const earlier = continuationRow(2);
  const view = policyView();
  // Priors count only against their mean, so any logit will do for a lone move.
  if (view !== 0 && size > 4) updateLogits(view);
  let sum = 0;
  for (let i = 0; i < size; i += 4) {
    const move = load<i32>(list + i);
    const prior = view === 0 ? 0 : logitOf(view, move) * (Tuning.PolicyWeight >> Policy.UnitBits);
    store<i32>(keys + i, historyScore(move, last, earlier) + prior);
    sum += prior;
  }
  return view === 0 ? 0 : sum / max(1, size >> 2) + Tuning.PolicyHandicap;
}

/** By history and by the policy. Optional promotions go first, and so do killers if they had no stage of their own. */
// @inline
export function writeQuietKeys(node: i32, keys: i32, list: i32, size: i32, looksForKillers: bool): void {
  const mask = indexMask(size);
  const usualPrior = writeScores(keys, list, size);
  for (let i = 0; i < size; i += 4) {
    const move = load<i32>(list + i);
    let score = max(-MAX_QUIET_SCORE, min(MAX_QUIET_SCORE, load<i32>(keys + i) - usualPrior));
    if (looksForKillers || move > Moves.PathMask) {
      if (move === load<i32>(node, Node.Killers)) score = KILLER_SCORE + 1;
      else if (move === load<i32>(node, Node.Killers + 4) || isNoisy(move)) score = KILLER_SCORE;
      else if (isDrop(move) && flagsGiven(move, 1 - seatToMove()) & CheckFlag.Check) score += CHECKING_DROP_BONUS;
    }
    store<i32>(keys + i, keyOf(score, i, mask));
  }
}
