// The static evaluation: the sum of a game's terms, for the root's seat against the rest.
import { Mobility, Pair, Scores } from '../constants';
import { Eval, Feature, Game, Search, State, Table, Term } from '../memory-map';
import { Node, Sum } from '../structs';
import { Tuning } from '../tuning';
import { hierarchyScore } from './hierarchy';
import { mechanicsScore } from './host';
import { mobilitySum } from './mobility';
import { networkScore, refreshAccumulator } from './nnue';
import { pairSum, refreshPairs } from './pairs';
import { hasPolicy } from './policy';
import { hasTerm, refreshSums } from './psqt';
import { updateLines } from './rays';
import { seatNetworkScore } from './seat-network';
import { currentNode, isRootToMove, nodeAt, searchPly } from './stack';
import { enemyArmies, has, listSize, ownArmies, seatToMove, viewToMove } from './state';
import { unseenScores } from './unseen';

const EVAL_CACHE_BITS = 15;

// A tapered score is two in one integer, so that one addition serves both: for a full board, and for a bare one.
function openingOf(score: i32): i32 {
  return (score << 16) >> 16;
}

function endingOf(score: i32): i32 {
  return (score + 0x8000) >> 16;
}

/** Makes the position as it stands the root. */
export function resetEvaluation(): void {
  store<i32>(Search.RootPly, load<i32>(State.Ply));
  refreshSums(nodeAt(0));
  if (hasTerm(Term.Network)) refreshAccumulator();
  if (hasTerm(Term.Pairs)) refreshPairs(nodeAt(0));
}

/** How much the weaker side has left, from 0 for nothing to 256 for all. */
// @inline
export function phaseOf(node: i32): i32 {
  const ours = f64(abs(load<i32>(node, Sum.Material))) / load<f64>(Eval.FullMaterial);
  const theirs = f64(abs(load<i32>(node, Sum.Size + Sum.Material))) / load<f64>(Eval.FullMaterial + 8);
  return min(min(i32(ours * 256), i32(theirs * 256)), 256);
}

/** `sum` is the offset of one of the sums. */
// @inline
export function balanceOf(node: i32, sum: i32): i32 {
  return load<i32>(node + sum) - ((load<i32>(node + sum, Sum.Size) * load<i32>(node, Node.EnemyShare)) >> 8);
}

/** With more seats, training sees only the turns of the seat that it scores for, and cannot tell the two apart. */
export function mobilityTurn(armies: i32): i32 {
  return load<i32>(Game.Seats) > 2 || ownArmies(seatToMove()) === armies ? Mobility.Moving : Mobility.Waiting;
}

// @inline
function mobilityOf(armies: i32, sums: i32): i32 {
  const sum = mobilitySum(armies, mobilityTurn(armies), load<i32>(sums, Sum.Target));
  return ((endingOf(sum) >> Mobility.UnitBits) << 16) + (openingOf(sum) >> Mobility.UnitBits);
}

/** For the seat to move; 0 while nobody knows which army that is. */
function pairScore(node: i32, phase: i32): i32 {
  const view = viewToMove();
  if (view < 0) return 0;
  const sum = pairSum(node, view);
  return (openingOf(sum) * phase + endingOf(sum) * (256 - phase)) >> (8 + Pair.UnitBits);
}

/** The terms that only some games have, at their full weight. `unseen` is from `unseenScores`. */
function specialTerms(unseen: i64): i32 {
  let score = hasTerm(Term.Hierarchy) ? hierarchyScore() : i32(unseen);
  if (hasTerm(Term.Mechanics)) score += mechanicsScore();
  return score;
}

export function specialTermsScore(): i32 {
  return specialTerms(has(Feature.Pool) ? unseenScores(currentNode()) : 0);
}

/** The score of the current position, for the root's seat. */
export function evaluate(): i32 {
  const ply = searchPly();
  const node = nodeAt(ply);
  let ours = load<i32>(node, Sum.Psqt);
  let theirs = load<i32>(node, Sum.Size + Sum.Psqt);
  if (hasTerm(Term.Mobility)) {
    updateLines();
    ours += mobilityOf(ownArmies(load<i32>(Eval.Seat)), node);
    theirs += mobilityOf(enemyArmies(load<i32>(Eval.Seat)), node + Sum.Size);
  }
  const share = load<i32>(node, Node.EnemyShare);
  const opening = openingOf(ours) - ((openingOf(theirs) * share) >> 8);
  const ending = endingOf(ours) - ((endingOf(theirs) * share) >> 8);
  const phase = phaseOf(node);
  let score = (opening * phase + ending * (256 - phase)) / 256 + balanceOf(node, Sum.Material) + load<i32>(Eval.Odds);
  if (hasTerm(Term.Unseen | Term.Hierarchy | Term.Mechanics)) {
    const unseen = hasTerm(Term.Unseen) ? unseenScores(node) : 0;
    score += (specialTerms(unseen) * load<i32>(Eval.Trust)) / 100 + i32(unseen >> 32);
  }
  if (!hasTerm(Term.Trained)) return score;
  if (hasTerm(Term.SeatNetwork)) score += seatNetworkScore();
  let forMover = load<i32>(Eval.Tempo) + (hasTerm(Term.Network) ? networkScore(ply) : 0);
  if (hasTerm(Term.Pairs)) forMover += pairScore(node, phase);
  return score + balanceOf(node, Sum.Bonus) + select<i32>(forMover, -forMover, isRootToMove());
}

/** Each new depth asks again for about a third of the scores. Sums alone are found sooner than they could be looked up. */
// @inline
function cachedEvaluation(): i32 {
  if (!hasTerm(Term.Mobility | Term.Network | Term.SeatNetwork | Term.Unseen | Term.Hierarchy | Term.Mechanics))
    return evaluate();
  const searchKey = load<i32>(State.SearchKey);
  const entry = ((load<i32>(State.Key) ^ searchKey) >>> (32 - EVAL_CACHE_BITS)) << 3;
  const check = load<i32>(State.Key + 4) ^ searchKey ^ load<i32>(Eval.CacheSalt);
  if (load<i32>(entry, Table.EvalCache) !== check) {
    store<i32>(entry, evaluate(), Table.EvalCache + 4);
    store<i32>(entry, check, Table.EvalCache);
  }
  return load<i32>(entry, Table.EvalCache + 4);
}

/** What the root's seat gives up by a draw. While pieces lie face down the game is too open to settle for one. */
export function contempt(): i32 {
  return select<i32>(Tuning.EarlyDraw, 0, listSize(0) > 0);
}

/** For the side to move. The score wears away as the no-progress count runs, so that the side ahead gets on with it. */
export function staticEval(): i32 {
  const limit = load<i32>(Search.NoProgressPlies);
  const waited = f32(min(load<i32>(State.Clock), limit)) / f32(limit);
  const raw = cachedEvaluation();
  const loss =
    load<i32>(Game.Seats) > 2 ? f32(Tuning.SharedDraw) : f32(raw + contempt()) * (f32(Tuning.WornPercent) / 100);
  const worn = raw - i32(loss * waited);
  const score = select<i32>(worn, -worn, isRootToMove()) + Tuning.Tempo + (hasPolicy() ? Tuning.GuidedTempo : 0);
  return max(1 - Scores.MaxEvaluation, min(Scores.MaxEvaluation - 1, score));
}
