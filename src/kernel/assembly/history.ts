// Which quiet moves have caused cut-offs: from the same cell (history), after the same moves (continuation history), and at the
// same ply (killers).
import { HistoryBits, Moves } from '../constants';
import { Search, State } from '../memory-map';
import { Frame, Node } from '../structs';
import { Tuning } from '../tuning';
import { frameAt, fromOf, movedPiece, pieceSquare, toOf } from './state';

/** Scores stay within plus and minus 2 to this power. */
export const HISTORY_BITS = 14;

/** All rows overlap in one table, so that it suits any board. The key's low two bits tell the kind of row. */
// @inline
function rowFor(key: i32): i32 {
  return load<i32>(Search.History) + (((key * 0x9e3779b1) >>> (32 - HistoryBits.Moves)) << 1);
}

// @inline
function originRow(move: i32): i32 {
  return rowFor(4 * fromOf(move) + 4);
}

// @inline
function arrivalOf(frame: i32): i32 {
  return pieceSquare(load<i32>(frame, Frame.Mover), toOf(load<i32>(frame, Frame.Move)));
}

// @inline
function continuationRowAt(ply: i32, back: i32): i32 {
  return rowFor(ply < back ? 0 : 4 * arrivalOf(frameAt(ply - back)) + back);
}

/** The address of the row for the moves that follow the one made so many plies ago. */
// @inline
export function continuationRow(back: i32): i32 {
  return continuationRowAt(load<i32>(State.Ply), back);
}

/** A move's offset in each row: by its piece and the cell on which it ends. */
// @inline
function offsetOf(move: i32): i32 {
  return pieceSquare(movedPiece(move), toOf(move)) << 1;
}

// @inline
export function historyScore(move: i32, last: i32, earlier: i32): i32 {
  const offset = offsetOf(move);
  return i32(load<i16>(originRow(move) + offset)) + i32(load<i16>(last + offset)) + i32(load<i16>(earlier + offset));
}

/** The nearer a score is to its limit, the less a bonus adds. */
function addBonus(address: i32, bonus: i32): void {
  const score = i32(load<i16>(address));
  store<i16>(address, score + bonus - ((score * abs(bonus)) >> HISTORY_BITS));
}

// @inline
function addBonuses(move: i32, offset: i32, bonus: i32, last: i32, earlier: i32): void {
  addBonus(originRow(move) + offset, bonus);
  addBonus(last + offset, bonus);
  addBonus(earlier + offset, bonus);
}

function bonusFor(depth: i32): i32 {
  return Tuning.HistoryBonus * min(10, depth) - Tuning.HistoryBonus / 2;
}

/** Credits the last move, if it was quiet, when a search of this depth has found no answer to it. */
export function creditLastMove(depth: i32): void {
  const ply = load<i32>(State.Ply) - 1;
  const frame = frameAt(ply);
  const move = load<i32>(frame, Frame.Move);
  if (load<i32>(frame, Frame.Victim) !== 0 || move > Moves.PathMask) return;
  addBonuses(move, arrivalOf(frame) << 1, bonusFor(depth) >> 1, continuationRowAt(ply, 1), continuationRowAt(ply, 2));
}

/** Credits the move that caused a cut-off, and debits the `count` quiet moves that were tried before it. */
export function updateHistory(node: i32, best: i32, count: i32, depth: i32): void {
  if (load<i32>(node, Node.Killers) !== best) {
    store<i32>(node, load<i32>(node, Node.Killers), Node.Killers + 4);
    store<i32>(node, best, Node.Killers);
  }
  const bonus = bonusFor(depth);
  const last = continuationRow(1);
  const earlier = continuationRow(2);
  addBonuses(best, offsetOf(best), bonus, last, earlier);
  const malus = -(bonus * Tuning.HistoryMalus) >> 4;
  for (let i = 0; i < count; i++) {
    const move = load<i32>(node + (i << 2), Node.Tried);
    addBonuses(move, offsetOf(move), malus, last, earlier);
  }
}
