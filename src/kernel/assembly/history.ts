// Which quiet moves have caused cut-offs: anywhere (history), after the same moves (continuation history), and at the
// same ply (killers).
import { Frame, Node, Search, State } from '../memory-map';
import { droppedPiece, frameAt, fromOf, pieceOn, pieceSquare, toOf } from './state';

/** Scores stay within plus and minus 2 to this power. */
export const HISTORY_BITS = 14;
/** The rows of all the moves that can come before share a table of this size, so that it suits any board. */
const CONTINUATION_BITS = 19;

/** The address of the row for the moves that follow the one made so many plies ago. */
// @inline
export function continuationRow(back: i32): i32 {
  const table = load<i32>(Search.ContinuationHistory);
  const ply = load<i32>(State.Ply) - back;
  if (ply < 0) return table;
  const frame = frameAt(ply);
  const index = pieceSquare(load<i32>(frame, Frame.Mover), toOf(load<i32>(frame, Frame.Move)));
  return table + ((((2 * index + back) * 0x9e3779b1) >>> (32 - CONTINUATION_BITS)) << 1);
}

/** A move's offset in each row: by its piece and the cell on which it ends. */
// @inline
function offsetOf(move: i32): i32 {
  const mover = pieceOn(fromOf(move));
  return pieceSquare(mover !== 0 ? mover : droppedPiece(move), toOf(move)) << 1;
}

// @inline
export function historyScore(move: i32, last: i32, earlier: i32): i32 {
  const offset = offsetOf(move);
  return (
    i32(load<i16>(load<i32>(Search.History) + offset)) +
    i32(load<i16>(last + offset)) +
    i32(load<i16>(earlier + offset))
  );
}

/** The nearer a score is to its limit, the less a bonus adds. */
function addBonus(address: i32, bonus: i32): void {
  const score = i32(load<i16>(address));
  store<i16>(address, score + bonus - ((score * abs(bonus)) >> HISTORY_BITS));
}

// @inline
function addBonuses(move: i32, bonus: i32, last: i32, earlier: i32): void {
  const offset = offsetOf(move);
  addBonus(load<i32>(Search.History) + offset, bonus);
  addBonus(last + offset, bonus);
  addBonus(earlier + offset, bonus);
}

/** Credits the move that caused a cut-off, and debits the `count` quiet moves that were tried before it. */
export function updateHistory(node: i32, best: i32, count: i32, depth: i32): void {
  if (load<i32>(node, Node.Killers) !== best) {
    store<i32>(node, load<i32>(node, Node.Killers), Node.Killers + 4);
    store<i32>(node, best, Node.Killers);
  }
  const bonus = min(1800, 180 * depth - 90);
  const last = continuationRow(1);
  const earlier = continuationRow(2);
  addBonuses(best, bonus, last, earlier);
  for (let i = 0; i < count; i++) addBonuses(load<i32>(node + (i << 2), Node.Tried), -bonus, last, earlier);
}
