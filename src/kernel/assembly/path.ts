// The path from the root: playing a move with all that follows it, and the scores of games that have ended.
import { CheckFlag, Moves, Scores, Verdicts, Want } from '../constants';
import { Eval, Feature, Game, Search, State, Table, Term } from '../memory-map';
import { Frame, Node } from '../structs';
import { Tuning } from '../tuning';
import { checkFlags } from './attacks';
import { contempt, staticEval } from './evaluate';
import { isSeatIn, judge, poll, verdictWhenStuck } from './host';
import { generateLegal } from './legal-moves';
import { flagsGiven } from './legality';
import { updatePairs } from './pairs';
import { ending, makeMoveInline, unmakeMoveInline } from './position';
import { hasTerm, updateSums } from './psqt';
import { currentNode, isRootToMove, searchPly } from './stack';
import { countOf, frameAt, has, lastFrame, seatToMove } from './state';

const KEY_COUNT_BITS = 13;

export function isDecisive(score: i32): bool {
  return abs(score) >= Scores.MinWin;
}

export function isMate(score: i32): bool {
  return abs(score) >= Scores.MinMate;
}

/** Counting the keys on the path spares nearly every node the search for an earlier occurrence. */
function keyCountOf(key: i32): i32 {
  return Table.KeyCounts + ((key >>> (32 - KEY_COUNT_BITS)) << 1);
}

function countKey(key: i32, change: i32): void {
  store<u16>(keyCountOf(key), i32(load<u16>(keyCountOf(key))) + change);
}

/** Adds the positions before the root to the counts. */
export function countHistoryKeys(): void {
  for (let frame = frameAt(0); frame <= lastFrame(); frame += Frame.Size) countKey(load<i32>(frame, Frame.Key), 1);
}

/** A node is a move that is made and searched. The null move is none. */
// @inline
export function countNode(): void {
  const left = load<i32>(Search.Countdown) - 1;
  store<i32>(Search.Countdown, left);
  if (left <= 0) poll();
}

/** Plays a move, and returns whether the seat that is then to move is in check. */
export function play(move: i32, outcome: i32): bool {
  const flags = has(Feature.SimpleChecks) ? flagsGiven(move, 1 - seatToMove()) : 0;
  countKey(load<i32>(State.Key), 1);
  const isHooked = makeMoveInline(move, outcome);
  if (move === Moves.Null) store<i32>(State.Clock, 0);
  if (has(Feature.SimpleChecks) && !isHooked) store<i32>(State.CheckFlags, flags);
  const node = currentNode();
  updateSums(node, lastFrame());
  if (hasTerm(Term.Pairs)) updatePairs(node, lastFrame());
  const inCheck = checkFlags() & CheckFlag.Check;
  store<i32>(node, 0, Node.HasAccumulator);
  store<i32>(node, inCheck, Node.InCheck);
  store<i32>(node, load<i32>(node - Node.Size, Node.ListsEnd), Node.Moves);
  store<i32>(node, load<i32>(node, Node.Moves), Node.ListsEnd);
  return inCheck !== 0;
}

export function takeBack(): void {
  unmakeMoveInline();
  countKey(load<i32>(State.Key), -1);
}

/** For the side to move. `win` is the top of the band of scores for this kind of verdict. */
function scoreOf(verdict: i32, win: i32): i32 {
  if (verdict !== Verdicts.Draw) {
    return (verdict === load<i32>(Eval.Seat)) === isRootToMove() ? win - searchPly() : searchPly() - win;
  }
  // Against several seats 0 is no fixed point of the scale, so a draw is measured from the position.
  const isCrowd = load<i32>(Game.Seats) > 2;
  const loss = isCrowd ? i32(Tuning.SharedDraw) : contempt();
  return (isCrowd ? staticEval() : 0) + (isRootToMove() ? -loss : loss);
}

/** The score when the seat to move has no legal move. */
export function stuckScore(): i32 {
  return scoreOf(verdictWhenStuck(load<i32>(currentNode(), Node.InCheck) !== 0), Scores.Mate);
}

/** Nothing repeats across a capture, unless that goes to the hand, or across a turn that was given up. */
function hasOccurredBefore(): bool {
  for (let frame = lastFrame(); frame >= frameAt(0); frame -= Frame.Size) {
    if (load<i32>(frame, Frame.Victim) !== 0 && !has(Feature.CapturesToHand)) break;
    if (load<i32>(frame, Frame.Move) === Moves.Null) break;
    if (load<u64>(frame, Frame.Key) === load<u64>(State.Key)) return true;
  }
  return false;
}

// @inline
function mayBeDead(): bool {
  let at: i32 = Table.SufficientPieces;
  while (load<u8>(at) !== 0 && countOf(load<u8>(at)) === 0) at++;
  return load<u8>(at) === 0;
}

/** Whether the last mover made the same move two or three turns before, as it has in any shuttle that loses. */
function repeatsOwnMove(): bool {
  if (load<i32>(State.Ply) <= 8) return false;
  const frame = lastFrame();
  const move = load<i32>(frame, Frame.Move);
  return (
    move === load<i32>(frame - 4 * Frame.Size, Frame.Move) || move === load<i32>(frame - 6 * Frame.Size, Frame.Move)
  );
}

/** The score of the arbiter's verdict, if it gives one. */
function rulingScore(node: i32): i32 {
  const verdict = judge();
  if (verdict === Verdicts.None) return Scores.None;
  // Mate or stalemate on the last ply stands.
  const list = load<i32>(node, Node.Moves);
  const isAtLimit = load<i32>(State.Clock) >= load<i32>(Search.NoProgressPlies);
  if (isAtLimit && list <= load<i32>(Game.MoveStackLimit) && generateLegal(list, Want.All) === list)
    return stuckScore();
  store<i32>(Search.Rulings, load<i32>(Search.Rulings) + 1);
  return scoreOf(verdict, Scores.Ruling);
}

function endingScore(): i32 {
  const verdict = ending();
  if (verdict !== Verdicts.None) return scoreOf(verdict, Scores.Mate);
  if (load<i32>(Game.Seats) === 2) return Scores.None;
  const frame = lastFrame();
  const hasChanged =
    load<i32>(frame, Frame.Victim) !== 0 || load<i32>(frame, Frame.JournalSize) !== load<i32>(State.JournalSize);
  return hasChanged && !isSeatIn(load<i32>(Eval.Seat)) ? Scores.Mate - searchPly() : Scores.None;
}

/** The score if the game is over for the root's seat, a want of moves aside; otherwise `Scores.None`. */
// @inline
export function terminalScore(node: i32, ply: i32): i32 {
  if (has(Feature.Endings)) {
    const score = endingScore();
    if (score !== Scores.None) return score;
  }
  // The arbiter is asked only where it might rule. The root may be a dead position already, so the first ply is looked at.
  const clock = load<i32>(State.Clock);
  const mayBeRuled =
    clock >= load<i32>(Search.NoProgressPlies) ||
    (load<u16>(keyCountOf(load<i32>(State.Key))) !== 0 && hasOccurredBefore()) ||
    (clock > 8 && has(Feature.ShuttleRule) && repeatsOwnMove()) ||
    (mayBeDead() && (clock === 0 || ply === 1));
  return mayBeRuled ? rulingScore(node) : Scores.None;
}
