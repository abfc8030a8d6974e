// What the search leaves out, or searches less deep.
import { Moves, Scores } from '../constants';
import { Game, Table } from '../memory-map';
import { Frame, Node, Sum } from '../structs';
import { Tuning } from '../tuning';
import { checkFlags } from './attacks';
import { givesCheck } from './gives-check';
import { Pick, Stage, setFlag } from './movepick';
import { isDecisive } from './path';
import { hasPolicy } from './policy';
import { isMidTurn } from './position';
import { searchAfter } from './search';
import { captureGain, see } from './see';
import { isRootToMove } from './stack';
import { isDrop, isNoisy, lastFrame } from './state';

/** Reductions are added up in sixteenths of a ply. */
const FRACTION_BITS = 4;

function fineReduction(depth: i32, count: i32): i32 {
  return load<u8>((min(depth, 63) << 6) | min(count + 1, 63), Table.Reductions);
}

/** The plies by which late move reduction (LMR) starts out reducing a move that comes after so many others. */
export function baseReduction(depth: i32, count: i32): i32 {
  return fineReduction(depth, count) >> FRACTION_BITS;
}

/** What is added to the reductions of all a node's moves. */
// @inline
export function reductionBias(improving: bool, pv: bool, ttMove: i32): i32 {
  return (
    Tuning.UsualReduction +
    (improving ? 0 : Tuning.WorseningReduction) +
    (pv ? Tuning.PvReduction : 0) +
    (ttMove !== Moves.None && isNoisy(ttMove) ? Tuning.NoisyTtReduction : 0)
  );
}

/** The reduction of the move last handed out. */
// @inline
export function lateMoveReduction(node: i32, noisy: bool, depth: i32, count: i32, bias: i32): i32 {
  if (depth < 2 || count === 0 || (noisy && load<i32>(node, Node.Stage) !== Stage.BadNoisy)) return 0;
  const credit = noisy ? 1 << FRACTION_BITS : (load<i32>(node, Node.History) << FRACTION_BITS) / Tuning.HistoryPerPly;
  return max(0, (fineReduction(depth, count) - credit + bias) >> FRACTION_BITS);
}

/** Hindsight extension: 1 if the move that led here was reduced, and yet raised its side's static score. */
// @inline
export function hindsightExtension(node: i32, evaluation: i32): i32 {
  const reduction = load<i32>(node, Node.PriorReduction);
  const before = load<i32>(node - Node.Size, Node.StaticEval);
  const margin = select<i32>(Tuning.HindsightMargin, 0, reduction === 1);
  return i32(reduction > 0) & i32(before !== Scores.None) & i32(-evaluation - before > margin);
}

/** The depth at which to search a reduced move again, after it has raised alpha with this score. */
export function researchDepth(node: i32, score: i32, depth: i32): i32 {
  const gain = score - load<i32>(node, Node.Best);
  return depth + i32(gain > Tuning.DeeperMargin + 2 * depth) - i32(gain < Tuning.ShallowerMargin);
}

/** A score at or above beta that needs no move to prove it, or `Scores.None`. */
// @inline
export function pruneNode(node: i32, guess: i32, beta: i32, depth: i32, improving: bool): i32 {
  // Reverse futility pruning
  const margin =
    Tuning.ReverseFutilityBase + Tuning.ReverseFutilityMargin * depth + (improving ? 0 : Tuning.ReverseFutilityDoubt);
  if (depth <= Tuning.ReverseFutilityDepth && guess - margin >= beta) return (guess + beta) >> 1;

  // Null move pruning
  if (
    depth >= Tuning.NullDepth &&
    load<i32>(node, Node.StaticEval) >= beta + Tuning.NullMargin - Tuning.NullSlope * depth &&
    load<i32>(Game.Seats) === 2 &&
    !isMidTurn() &&
    load<i32>(lastFrame(), Frame.Move) !== Moves.Null &&
    load<i32>(node + (isRootToMove() ? 0 : Sum.Size), Sum.Material) >= Tuning.NullMaterial &&
    checkFlags() === 0
  ) {
    const reduction = Tuning.NullReduction + (depth >> 2) + min(2, (guess - beta) >> 8);
    const score = searchAfter(Moves.Null, 0, beta - 1, beta, max(0, depth - 1 - reduction));
    if (score >= beta) return isDecisive(score) ? beta : score;
  }
  return Scores.None;
}

/** The depth that is left after a move with the usual reduction. */
function depthAfter(depth: i32, count: i32): i32 {
  return max(0, depth - 1 - baseReduction(depth, count));
}

/** Futility pruning and SEE pruning of noisy moves. */
// @inline
function isNoisyHopeless(node: i32, move: i32, alpha: i32, depth: i32, count: i32): bool {
  if (depth <= Tuning.CaptureFutilityDepth && (move & Moves.Special) === 0) {
    const margin = Tuning.CaptureFutilityMargin * (1 + depthAfter(depth, count));
    if (load<i32>(node, Node.StaticEval) + captureGain(move) + margin <= alpha) return true;
  }
  return (
    load<i32>(node, Node.Stage) === Stage.BadNoisy &&
    depth <= Tuning.SeeDepth &&
    !see(move, -Tuning.CaptureSeeMargin * depth)
  );
}

/** Late move pruning starts after so many moves. */
// @inline
function lateMoveLimit(depth: i32, improving: bool): i32 {
  const limit = hasPolicy()
    ? Tuning.GuidedMoveBase + ((depth * depth * Tuning.GuidedMoveQuarters) >> 2)
    : Tuning.LateMoveBase + ((depth * depth * Tuning.LateMoveQuarters) >> 2);
  return limit >> (improving ? 0 : 1);
}

// @inline
function isFutile(node: i32, alpha: i32, left: i32): bool {
  const hope = load<i32>(node, Node.StaticEval) + Tuning.FutilityBase + Tuning.FutilityMargin * left;
  return (i32(left <= Tuning.FutilityDepth) & i32(hope <= alpha)) !== 0;
}

/** Tells the picker once `prunesMove` would spare no further plain quiet move but a check. */
// @inline
export function noteHopelessQuiets(node: i32, alpha: i32, depth: i32, count: i32, improving: bool): void {
  const isLate = i32(depth >= Tuning.LateCheckDepth) & i32(count >= lateMoveLimit(depth, improving));
  setFlag(node, Pick.ChecksOnly * (isLate | i32(isFutile(node, alpha, depthAfter(depth, count)))));
}

/** Whether a move is so unlikely to raise alpha that it is not searched at all. */
// @inline
export function prunesMove(node: i32, move: i32, alpha: i32, depth: i32, count: i32, improving: bool): bool {
  if (isNoisy(move)) return isNoisyHopeless(node, move, alpha, depth, count) && !givesCheck(move);

  // Late move pruning
  if (count >= lateMoveLimit(depth, improving)) {
    if (depth >= Tuning.LateCheckDepth) return !givesCheck(move);
    setFlag(node, Pick.SkipQuiets);
  }

  // Futility pruning, and SEE pruning of quiet moves
  const left = depthAfter(depth, count);
  if (left > Tuning.FutilityDepth || ((move & Moves.Special) !== 0 && !isDrop(move))) return false;
  return (isFutile(node, alpha, left) || !see(move, -Tuning.QuietSeeMargin * left * left)) && !givesCheck(move);
}
