// The one search: principal-variation alpha-beta, in which a score changes sign only when the side to move changes.
import { Bound, CheckFlag, Moves, Plies, Scores } from '../constants';
import { Feature, Game, Search, Table } from '../memory-map';
import { Node } from '../structs';
import { Tuning } from '../tuning';
import { checkFlags } from './attacks';
import { revealedCell } from './chance';
import { correctedEval, updateCorrection } from './correction';
import { staticEval } from './evaluate';
import { searchChance } from './expectimax';
import { freeMoveReduction, mustCapture, pruneFreeNode } from './forced';
import { creditLastMove, updateHistory } from './history';
import { isPickLegal, nextMove, startFallback, startStaged, startWhole, takeSkipped } from './movepick';
import { countNode, isDecisive, play, stuckScore, takeBack, terminalScore } from './path';
import { isTtProbCut, probCut } from './probcut';
import {
  hindsightExtension,
  lateMoveReduction,
  noteHopelessQuiets,
  pruneNode,
  prunesMove,
  reductionBias,
  researchDepth,
} from './pruning';
import { isStackFull, qsearch } from './qsearch';
import { clearPv, currentNode, isAborted, isRootToMove, nodeAt, searchPly, updatePv } from './stack';
import { has, isNoisy } from './state';
import { boundOf, depthOf, isBoundPast, probe, save, scoreOf, ttMoveOf } from './tt';

/** Whether the static score is a fair guess at what a quiet move will bring. */
function isSteady(): bool {
  return !has(Feature.ForcedCaptures | Feature.WinsByLosing);
}

function isBestReply(): bool {
  return load<i32>(Search.BestReply) !== 0;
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
function searchChild(byRoot: bool, alpha: i32, beta: i32, depth: i32, reduction: i32, pv: bool): i32 {
  const ply = searchPly();
  const node = nodeAt(ply);
  const flips = isRootToMove() !== byRoot;
  store<i32>(node, select<i32>(reduction, -1, flips), Node.PriorReduction);
  clearPv(node);
  if (isAborted()) return 0;
  store<i32>(Search.SelDepth, max(load<i32>(Search.SelDepth), ply));
  let score = terminalScore(node, ply);
  if (score === Scores.None) {
    const low = flips ? -beta : alpha;
    const high = flips ? -alpha : beta;
    score = depth > 0 ? search(node, ply, low, high, depth, pv, Moves.None) : qsearch(node, ply, low, high, depth);
  }
  return flips ? -score : score;
}

/** The score of a move with a given outcome, searched off the principal variation. */
export function searchAfter(move: i32, outcome: i32, alpha: i32, beta: i32, depth: i32): i32 {
  const byRoot = isRootToMove();
  if (move !== Moves.Null) countNode();
  play(move, outcome);
  store<i32>(currentNode(), i32(isBestReply() && !byRoot && !isRootToMove()), Node.Replied);
  const score = searchChild(byRoot, alpha, beta, depth, 0, false);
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

  let tried = isFirst ? next : max(min(next, 1), next - max(0, reduction - i32(checks)));
  let isFull = isFirst;
  let score: i32;
  for (;;) {
    score = searchChild(byRoot, alpha, isFull ? beta : alpha + 1, tried, next - tried, isFull && pv);
    if (isFull || score <= alpha) break;
    if (tried < next && searchPly() > 1) next = researchDepth(child - Node.Size, score, next);
    if (tried === next && score >= beta) break;
    isFull = tried === next;
    tried = next;
  }
  if (cell >= 0) clearPv(child);
  takeBack();
  return score;
}

/** Whether a TT entry is good enough evidence to ask if its move is the only good one. */
// @inline
function maySingleOut(entry: i32, ttScore: i32, ply: i32, depth: i32): bool {
  return (
    depth >= Tuning.SingularDepth &&
    depthOf(entry) >= depth - 3 &&
    (boundOf(entry) & Bound.Lower) !== 0 &&
    !isDecisive(ttScore) &&
    ply < 2 * depth + 8 &&
    load<i32>(Game.Seats) === 2
  );
}

// @inline
function isImproving(node: i32, ply: i32, evaluation: i32, beta: i32): bool {
  if (ply < 2 || evaluation >= beta + Tuning.ImprovingMargin) return true;
  const before = load<i32>(node - 2 * Node.Size, Node.StaticEval);
  return evaluation > (before === Scores.None && ply >= 4 ? load<i32>(node - 4 * Node.Size, Node.StaticEval) : before);
}

/** Whether a node's result shows in which direction its static score was wrong. */
// @inline
function contradicts(evaluation: i32, best: i32, bestMove: i32, beta: i32): bool {
  if (isDecisive(best)) return false;
  return bestMove === Moves.None ? best < evaluation : !isNoisy(bestMove) && (best < beta || best > evaluation);
}

/** With an `excluded` move, it scores the other moves alone, and the TT is left out of it. */
function search(node: i32, ply: i32, floor: i32, ceiling: i32, givenDepth: i32, pv: bool, excluded: i32): i32 {
  if (isStackFull(node, ply)) return staticEval();

  // Mate distance pruning
  const firstAlpha = max(floor, ply - Scores.Mate);
  const beta = min(ceiling, Scores.Mate - ply - 1);
  if (firstAlpha >= beta) return firstAlpha;

  // TT cut-off
  const isWhole = excluded === Moves.None;
  const entry = isWhole ? probe(node, givenDepth) : 0;
  const ttMove = ttMoveOf(entry);
  const ttScore = scoreOf(entry, ply);
  if (!pv && depthOf(entry) >= givenDepth) {
    const isCutOff =
      boundOf(entry) === Bound.Lower ? ttScore >= beta : boundOf(entry) === Bound.Upper && ttScore <= firstAlpha;
    if (isCutOff || boundOf(entry) === Bound.Exact) return ttScore;
  }

  const inCheck = load<i32>(node, Node.InCheck) !== 0;
  const moveCount = isSteady() ? 0 : startWhole(node, ttMove);
  const isForcing = moveCount > 0 && has(Feature.ForcedCaptures);
  const isSettled = !inCheck && !(isForcing && mustCapture(node));
  const isFree = isForcing && isSettled;
  const evaluation = isSettled ? correctedEval(node) : i32(Scores.None);
  store<i32>(node, evaluation, Node.StaticEval);
  const plannedDepth = givenDepth + (isWhole && isSettled ? hindsightExtension(node, evaluation) : 0);
  const improving = isSettled && isImproving(node, ply, evaluation, beta);
  const mayPrune = !inCheck && isSteady();
  if (!pv && mayPrune && isWhole && !isDecisive(beta)) {
    const guess = isBoundPast(entry, ttScore, evaluation) && !isDecisive(ttScore) ? ttScore : evaluation;
    let score = guess >= beta ? pruneNode(node, guess, beta, plannedDepth, improving) : i32(Scores.None);
    if (score === Scores.None) score = probCut(node, entry, ttScore, beta, plannedDepth);
    if (score !== Scores.None) return score;
  }
  if (!pv && isSteady() && isTtProbCut(entry, ttScore, beta, plannedDepth)) return beta + Tuning.TtProbCutMargin;
  if (!pv && isFree && isWhole && !isDecisive(beta)) {
    const score = pruneFreeNode(evaluation, beta, plannedDepth);
    if (score !== Scores.None) return score;
  }

  // Internal iterative reduction
  const isUnguided = ttMove === Moves.None || depthOf(entry) + Tuning.IirShortfall <= plannedDepth;
  const depth = isUnguided && isWhole && plannedDepth >= Tuning.IirDepth ? plannedDepth - 1 : plannedDepth;

  // Singular extension, and multi-cut
  let ttExtension = 0;
  if (ttMove !== Moves.None && moveCount !== 1 && maySingleOut(entry, ttScore, ply, depth)) {
    const bar = ttScore - Tuning.SingularMargin * depth;
    const rest = search(node, ply, bar - 1, bar, (depth - 1) >> 1, false, ttMove);
    if (isAborted()) return 0;
    if (rest < bar) ttExtension = 1 + i32(!pv && rest < bar - Tuning.DoubleMargin && ply < depth + 6);
    else if (bar >= beta) return bar;
    else ttExtension = ttScore >= beta ? -2 : -i32(!pv);
    // That search has used up the node's moves.
    if (!isSteady()) startWhole(node, ttMove);
  }

  // Single reply extension, where the static score says little
  const extension = i32(moveCount === 1 && ply < Plies.Max / 2);
  if (isSteady()) startStaged(node, ttMove);

  const bias = reductionBias(improving, pv, ttMove);
  const rulings = load<i32>(Search.Rulings);
  let alpha = firstAlpha;
  let best: i32 = -Scores.Infinite;
  let bestMove: i32 = Moves.None;
  let count = 0;
  let quiets = 0;
  let hasMove = !isWhole;
  let hasWaited = false;
  for (;;) {
    const prunes = mayPrune && best > -Scores.MinWin;
    if (prunes) noteHopelessQuiets(node, alpha, depth, count, improving);
    const move = nextMove(node);
    count += takeSkipped(node);
    if (move === Moves.None) {
      if (hasMove || !startFallback(node)) break;
      continue;
    }
    if (move === excluded) continue;
    const noisy = isNoisy(move);
    const hasHistory = !noisy || (isForcing && moveCount > 1);
    if (move & Moves.Manual && depth < Tuning.RevealDepth && revealedCell(move) >= 0) {
      hasMove = true;
      if (hasWaited || noisy) continue;
      hasWaited = true;
    }
    if (prunes && prunesMove(node, move, alpha, depth, count, improving)) {
      count++;
      continue;
    }
    if (!isPickLegal(node, move)) continue;
    hasMove = true;

    let reduction = lateMoveReduction(node, noisy, depth, count, bias);
    if (isFree && best > -Scores.MinWin) reduction = freeMoveReduction(node, move, alpha, depth, count, reduction);
    if (reduction < 0) {
      count++;
      continue;
    }
    const extended = depth + (move === ttMove && extension === 0 ? ttExtension : extension);
    store<i32>(node, best, Node.Best);
    const score = searchMove(move, alpha, beta, extended, reduction, count++ === 0, pv);
    if (isAborted()) return 0;

    best = max(best, score);
    if (score > alpha) {
      bestMove = move;
      if (pv) updatePv(ply, move);
      if (score >= beta) {
        if (hasHistory) updateHistory(node, move, quiets, depth);
        break;
      }
      alpha = score;
    }
    if (hasHistory && quiets < Node.MaxTried) store<i32>(node + (quiets++ << 2), move, Node.Tried);
    if (load<i32>(node, Node.Replied) !== 0) break;
  }
  if (!hasMove) return stuckScore();
  if (!isWhole) return count === 0 ? firstAlpha : best;
  if (count === 0) best = staticEval();
  if (bestMove === Moves.None && load<i32>(node, Node.PriorReduction) >= 0) creditLastMove(depth);
  if ((mayPrune || isFree) && contradicts(evaluation, best, bestMove, beta))
    updateCorrection(node, best - evaluation, depth);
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
