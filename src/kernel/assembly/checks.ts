// The search for a mate by checks alone. Its tree is so narrow that it sees far past the main search's horizon.
import { Checks, Moves, Scores } from '../constants';
import { givesCheck } from './gives-check';
import { nextMove, startWhole } from './movepick';
import { countNode, play, stuckScore, takeBack, terminalScore } from './path';
import { isStackFull } from './qsearch';
import { clearPv, currentNode, isAborted, searchPly, updatePv } from './stack';
import { depthOf, probeChecks, saveChecks, scoreOf, ttMoveOf } from './tt';

/** The score of a finished game for the attacker, as a result of this search. */
function resultOf(score: i32): i32 {
  return score >= Scores.MinMate ? score : Checks.Never;
}

/** A check uses up less effort the fewer replies it leaves. */
function effortOf(replies: i32): i32 {
  return 2 * (32 - clz(replies)) - 1;
}

/** The attacker's score after a move, with the defender's longest resistance; or else one of `Checks`. */
export function mateByChecks(move: i32, effort: i32): i32 {
  if (!givesCheck(move)) return Checks.Never;
  countNode();
  play(move, 0);
  const result = defend(currentNode(), searchPly(), effort);
  takeBack();
  return result;
}

function defend(node: i32, ply: i32, effort: i32): i32 {
  clearPv(node);
  const ending = terminalScore(node, ply);
  if (ending !== Scores.None) return resultOf(-ending);
  if (isStackFull(node, ply)) return Checks.Never;
  const replies = startWhole(node, ttMoveOf(probeChecks()));
  if (replies === 0) return resultOf(-stuckScore());
  const left = effort - effortOf(replies);
  if (left < 0) return Checks.Unknown;
  let longest: i32 = Scores.Infinite;
  for (let move = nextMove(node); move !== Moves.None && longest > Checks.Unknown; move = nextMove(node)) {
    countNode();
    play(move, 0);
    const result = attack(currentNode(), ply + 1, left);
    takeBack();
    if (result >= longest) continue;
    longest = result;
    updatePv(ply, move);
    if (result <= Checks.Unknown) saveChecks(move, result, effort);
  }
  return longest;
}

function attack(node: i32, ply: i32, effort: i32): i32 {
  clearPv(node);
  const ending = terminalScore(node, ply);
  if (ending !== Scores.None) return resultOf(ending);
  if (isStackFull(node, ply)) return Checks.Never;

  // A mate in the TT only gives the move to try, since it must hold on this path too.
  const entry = probeChecks();
  const known = entry === 0 ? i32(Checks.Unknown) : scoreOf(entry, 0);
  if (known === Checks.Never || (known === Checks.Unknown && depthOf(entry) >= effort)) return known;

  startWhole(node, ttMoveOf(entry));
  let best: i32 = Checks.Never;
  let move = nextMove(node);
  for (; move !== Moves.None; move = nextMove(node)) {
    best = max(best, mateByChecks(move, effort));
    if (isAborted()) return Checks.Unknown;
    if (best > Checks.Unknown) break;
  }
  if (move !== Moves.None) updatePv(ply, move);
  saveChecks(move, best, effort);
  return best;
}
