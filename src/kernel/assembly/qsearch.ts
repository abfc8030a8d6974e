// Quiescence search: plays out the captures that are on, so that no position is judged in the middle of a fight.
import { Moves, Plies, Scores } from '../constants';
import { Eval, Feature, Game } from '../memory-map';
import { Frame, Node } from '../structs';
import { Tuning } from '../tuning';
import { revealedCell } from './chance';
import { correctedEval } from './correction';
import { staticEval } from './evaluate';
import { givesCheck } from './gives-check';
import { isPickLegal, nextMove, Pick, setFlag, startForcedCaptures, startNoisy, startWhole } from './movepick';
import { isDecisive, stuckScore } from './path';
import { searchAfter } from './search';
import { captureGain, see } from './see';
import { isAborted, isRootToMove } from './stack';
import { belongsTo, has, isNoisy, lastFrame, ownArmies, pieceOn, toOf } from './state';

/** Whether there is no room for another ply. */
// @inline
export function isStackFull(node: i32, ply: i32): bool {
  return ply >= Plies.Max || load<i32>(node, Node.Moves) > load<i32>(Game.MoveStackLimit);
}

/** `depth` is 0 or less. */
export function qsearch(node: i32, ply: i32, floor: i32, beta: i32, depth: i32): i32 {
  if (isStackFull(node, ply) || depth <= Tuning.QuiescenceFloor) return staticEval();
  const inCheck = load<i32>(node, Node.InCheck) !== 0;
  const mustMove = inCheck || has(Feature.ForcedCaptures);
  let standPat: i32 = -Scores.Infinite;
  if (inCheck) {
    if (startWhole(node, Moves.None) === 0) return stuckScore();
  } else if (mustMove) {
    if (depth <= Tuning.ForcedDepth || !startForcedCaptures(node)) return correctedEval(node);
  } else {
    // Stand pat
    standPat = correctedEval(node);
    if (standPat >= beta) return standPat;
    startNoisy(node);
  }

  let best = standPat;
  let alpha = max(floor, standPat);
  for (let move = nextMove(node); move !== Moves.None; move = nextMove(node)) {
    if (!mustMove) {
      if (depth <= Tuning.RecaptureDepth && toOf(move) !== toOf(load<i32>(lastFrame(), Frame.Move))) continue;
      // What the opponents take from each other is no loss to the root.
      const isOneOfSeveral = load<i32>(Game.Seats) > 2 && !isRootToMove();
      if (isOneOfSeveral && !belongsTo(pieceOn(toOf(move)), ownArmies(load<i32>(Eval.Seat)))) continue;

      // Delta pruning
      const hope = standPat + captureGain(move) + Tuning.DeltaMargin;
      if (hope <= alpha && !givesCheck(move)) {
        best = max(best, hope);
        continue;
      }

      // SEE pruning
      if (!see(move, 0) || !isPickLegal(node, move)) continue;
    }
    // A piece that moves face down stays so here; a reveal that is the whole move is left to the main search.
    if (move & Moves.Manual && revealedCell(move) >= 0) continue;

    const score = searchAfter(move, 0, alpha, beta, depth - 1);
    if (isAborted()) return 0;
    best = max(best, score);
    // Compulsory captures branch too fast to try them all, unless the game is lost by those tried.
    if (score >= beta || (mustMove && !inCheck && best > -Scores.MinWin)) break;
    alpha = max(alpha, score);
    // One quiet evasion is enough to show that the check is no mate.
    if (inCheck && !isNoisy(move) && !isDecisive(best)) setFlag(node, Pick.SkipQuiets);
  }
  return best === -Scores.Infinite ? staticEval() : best;
}
