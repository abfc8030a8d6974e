// The one search: principal-variation alpha-beta, in which a score changes sign only when the side to move changes.
import { Bound, CheckFlag, Moves, Plies, Scores } from '../constants';
import { Eval, Feature, Frame, Game, Node, Search, Sum, Table } from '../memory-map';
import { Tuning } from '../tuning';
import { checkFlags } from './attacks';
import { revealedCell } from './chance';
import { staticEval } from './evaluate';
import { searchChance } from './expectimax';
import { updateHistory } from './history';
import { flagsGiven } from './legality';
import { isPickLegal, nextMove, Pick, Stage, setFlag, startFallback, startStaged, startWhole } from './movepick';
import { countNode, isDecisive, play, stuckScore, takeBack, terminalScore } from './path';
import { isMidTurn } from './position';
import { isStackFull, qsearch } from './qsearch';
import { see } from './see';
import { clearPv, currentNode, isAborted, isRootToMove, nodeAt, searchPly, updatePv } from './stack';
import { has, isDrop, isNoisy, lastFrame, seatToMove } from './state';
import { boundOf, depthOf, isBoundPast, probe, save, scoreOf } from './tt';

/** Whether the static score is a fair guess at what a quiet move will bring. */
function isSteady(): bool {
  return !has(Feature.ForcedCaptures | Feature.WinsByLosing);
}

function isBestReply(): bool {
  return load<i32>(Search.BestReply) !== 0;
}

/** Whether the move checks the root's seat or, if that is the mover, the next seat. It is not made. */
// @inline
export function givesCheck(move: i32): bool {
  const next = seatToMove() + 1;
  const defender = isRootToMove() ? select<i32>(0, next, next === load<i32>(Game.Seats)) : load<i32>(Eval.Seat);
  return (flagsGiven(move, defender) & CheckFlag.Check) !== 0;
}

/** The plies by which late move reduction (LMR) starts out reducing a move that comes after so many others. */
export function baseReduction(depth: i32, count: i32): i32 {
  return load<u8>((min(depth, 63) << 6) | min(count + 1, 63), Table.Reductions);
}

/** Readies the stack for a search from the position as it stands, and returns the number of legal moves. */
export function startRoot(): i32 {
  const root = nodeAt(0);
  for (let node = root; node < Table.Pv; node += Node.Size) store<i64>(node, 0, Node.Killers);
  store<i32>(root, load<i32>(Game.MoveStack), Node.Moves);
  store<i32>(root, checkFlags() & CheckFlag.Check, Node.InCheck);
  store<i32>(root, staticEval(), Node.StaticEval);
  return startWhole(root, Moves.None);
}

/** Searches the position just reached, and scores it for the side that moved, which was the root's if `byRoot`. */
// @inline
function searchChild(byRoot: bool, alpha: i32, beta: i32, depth: i32, pv: bool): i32 {
  const ply = searchPly();
  const node = nodeAt(ply);
  const flips = isRootToMove() !== byRoot;
  clearPv(node);
  if (isAborted()) return 0;
  store<i32>(Search.SelDepth, max(load<i32>(Search.SelDepth), ply));
  let score = terminalScore(node, ply);
  if (score === Scores.None) {
    const low = flips ? -beta : alpha;
    const high = flips ? -alpha : beta;
    score = depth > 0 ? search(node, ply, low, high, depth, pv) : qsearch(node, ply, low, high, depth);
  }
  return flips ? -score : score;
}

/** The score of a move with a given outcome, searched off the principal variation. */
export function searchAfter(move: i32, outcome: i32, alpha: i32, beta: i32, depth: i32): i32 {
  const byRoot = isRootToMove();
  if (move !== Moves.Null) countNode();
  play(move, outcome);
  store<i32>(currentNode(), i32(isBestReply() && !byRoot && !isRootToMove()), Node.Replied);
  const score = searchChild(byRoot, alpha, beta, depth, false);
  takeBack();
  return score;
}

function searchReveal(move: i32, cell: i32, alpha: i32, beta: i32, depth: i32, reduction: i32): i32 {
  const isWaiting = searchPly() > 0 && (move & Moves.Manual) !== 0;
  const full = max(0, isWaiting ? (depth - 1) >> 1 : depth - 1 - Tuning.RevealReduction);
  let score = alpha + 1;
  if (reduction > 0 && full > 0) score = searchChance(move, cell, alpha, alpha + 1, max(0, full - reduction));
  if (score > alpha) score = searchChance(move, cell, alpha, beta, full);
  clearPv(currentNode() + Node.Size);
  return score;
}

/** In best-reply search one opponent a round chooses freely, at the cost of a ply. The rest play their first move. */
function replyDepth(child: i32, depth: i32, isFirst: bool): i32 {
  const hadReplied = load<i32>(child - Node.Size, Node.Replied) !== 0;
  store<i32>(child, i32(!isRootToMove() && (hadReplied || !isFirst)), Node.Replied);
  return !hadReplied && (!isFirst || isRootToMove()) ? depth - 1 : depth;
}

/**
 * The score of one move from a node of this depth. Unless it is the first, it is tried with a null window, and less deep
 * by `reduction`, before it gets a full search.
 */
export function searchMove(move: i32, alpha: i32, beta: i32, depth: i32, reduction: i32, isFirst: bool, pv: bool): i32 {
  const cell = revealedCell(move);
  if (cell >= 0 && (searchPly() === 0 || depth >= Tuning.RevealDepth)) {
    return searchReveal(move, cell, alpha, beta, depth, reduction);
  }

  // Near the leaves a reveal that is the whole move is just a way to wait, and a piece that moves stays face down.
  const byRoot = isRootToMove();
  countNode();
  const checks = play(cell >= 0 && move & Moves.Manual ? Moves.Null : move, 0);
  const child = currentNode();

  // Check extension
  let next = checks && searchPly() < 4 * depth + 8 ? depth : depth - 1;
  if (isBestReply() && !byRoot) next = replyDepth(child, depth, isFirst);
  else store<i32>(child, 0, Node.Replied);

  let tried = checks || isFirst ? next : max(min(next, 1), next - reduction);
  let isFull = isFirst;
  let score: i32;
  for (;;) {
    score = searchChild(byRoot, alpha, isFull ? beta : alpha + 1, tried, isFull && pv);
    if (isFull || score <= alpha) break;
    if (tried === next && score >= beta) break;
    isFull = tried === next;
    tried = next;
  }
  if (cell >= 0) clearPv(child);
  takeBack();
  return score;
}

/** A score at or above beta that needs no move to prove it, or `Scores.None`. */
// @inline
function pruneNode(node: i32, guess: i32, beta: i32, depth: i32, improving: bool): i32 {
  // Reverse futility pruning
  const margin = Tuning.ReverseFutilityMargin * (improving ? depth : depth + 1);
  if (depth <= Tuning.ReverseFutilityDepth && guess - margin >= beta) return (guess + beta) >> 1;

  // Null move pruning
  if (
    depth >= Tuning.NullDepth &&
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

/** Whether a move is so unlikely to raise alpha that it is not searched at all. */
// @inline
function prunesMove(node: i32, move: i32, alpha: i32, depth: i32, count: i32, improving: bool): bool {
  // SEE pruning
  if (isNoisy(move)) {
    return (
      load<i32>(node, Node.Stage) === Stage.BadNoisy &&
      depth <= Tuning.SeeDepth &&
      !see(move, -Tuning.CaptureSeeMargin * depth) &&
      !givesCheck(move)
    );
  }

  // Late move pruning
  if (count >= (Tuning.LateMoveBase + depth * depth) >> (improving ? 0 : 1)) setFlag(node, Pick.SkipQuiets);

  // Futility pruning
  const left = max(0, depth - 1 - baseReduction(depth, count));
  return (
    left <= Tuning.FutilityDepth &&
    ((move & Moves.Special) === 0 || isDrop(move)) &&
    load<i32>(node, Node.StaticEval) + Tuning.FutilityBase + Tuning.FutilityMargin * left <= alpha &&
    !givesCheck(move)
  );
}

function search(node: i32, ply: i32, floor: i32, ceiling: i32, plannedDepth: i32, pv: bool): i32 {
  if (isStackFull(node, ply)) return staticEval();

  // Mate distance pruning
  const firstAlpha = max(floor, ply - Scores.Mate);
  const beta = min(ceiling, Scores.Mate - ply - 1);
  if (firstAlpha >= beta) return firstAlpha;

  // TT cut-off
  const entry = probe(node);
  const ttMove = entry === 0 ? i32(Moves.None) : load<i32>(Search.TtMove);
  const ttScore = scoreOf(entry, ply);
  if (!pv && depthOf(entry) >= plannedDepth) {
    const isCutOff =
      boundOf(entry) === Bound.Lower ? ttScore >= beta : boundOf(entry) === Bound.Upper && ttScore <= firstAlpha;
    if (isCutOff || boundOf(entry) === Bound.Exact) return ttScore;
  }

  const inCheck = load<i32>(node, Node.InCheck) !== 0;
  const evaluation = inCheck ? i32(Scores.None) : staticEval();
  store<i32>(node, evaluation, Node.StaticEval);
  const improving = !inCheck && (ply < 2 || evaluation > load<i32>(node - 2 * Node.Size, Node.StaticEval));
  const mayPrune = !inCheck && isSteady();
  if (!pv && mayPrune && !isDecisive(beta)) {
    const guess = isBoundPast(entry, ttScore, evaluation) && !isDecisive(ttScore) ? ttScore : evaluation;
    const score = guess >= beta ? pruneNode(node, guess, beta, plannedDepth, improving) : Scores.None;
    if (score !== Scores.None) return score;
  }

  // Internal iterative reduction
  const depth = ttMove === Moves.None && plannedDepth >= Tuning.IirDepth ? plannedDepth - 1 : plannedDepth;

  // Single reply extension, where the static score says little
  let extension = 0;
  if (isSteady()) startStaged(node, ttMove);
  else extension = i32(startWhole(node, ttMove) === 1 && ply < Plies.Max / 2);

  const rulings = load<i32>(Search.Rulings);
  let alpha = firstAlpha;
  let best: i32 = -Scores.Infinite;
  let bestMove: i32 = Moves.None;
  let count = 0;
  let quiets = 0;
  let hasMove = false;
  let hasWaited = false;
  for (;;) {
    const move = nextMove(node);
    if (move === Moves.None) {
      if (hasMove || !startFallback(node)) break;
      continue;
    }
    const noisy = isNoisy(move);
    const history = load<i32>(node, Node.History);
    if (move & Moves.Manual && depth < Tuning.RevealDepth && revealedCell(move) >= 0) {
      hasMove = true;
      if (hasWaited || noisy) continue;
      hasWaited = true;
    }
    if (mayPrune && best > -Scores.MinWin && prunesMove(node, move, alpha, depth, count, improving)) {
      count++;
      continue;
    }
    if (!isPickLegal(node, move)) continue;
    hasMove = true;

    // Late move reduction
    let reduction = 0;
    if (!noisy && depth >= 2 && count > 0) {
      reduction = max(0, baseReduction(depth, count) + i32(!improving) - i32(pv) - history / Tuning.HistoryPerPly);
    }
    const score = searchMove(move, alpha, beta, depth + extension, reduction, count++ === 0, pv);
    if (isAborted()) return 0;

    best = max(best, score);
    if (score > alpha) {
      bestMove = move;
      if (pv) updatePv(ply, move);
      if (score >= beta) {
        if (!noisy) updateHistory(node, move, quiets, depth);
        break;
      }
      alpha = score;
    }
    if (!noisy && quiets < Node.MaxTried) store<i32>(node + (quiets++ << 2), move, Node.Tried);
    if (load<i32>(node, Node.Replied) !== 0) break;
  }
  if (!hasMove) return stuckScore();
  if (count === 0) best = staticEval();
  save(
    node,
    ply,
    bestMove,
    best,
    depth,
    best >= beta ? Bound.Lower : best > firstAlpha ? Bound.Exact : Bound.Upper,
    rulings,
  );
  return best;
}
