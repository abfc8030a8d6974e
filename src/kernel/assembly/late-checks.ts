// Once the search has no hope in a node's quiet moves, it still tries those that check. Finding them in one pass over the
// list is much quicker than picking every move in its turn only to prune it. The moves passed over are still counted.
import { Cells, Moves } from '../constants';
import { Node } from '../structs';
import { attackRow, firstPath } from './attacks';
import { defender, givesCheck } from './gives-check';
import { markPathsOf, touchesMark } from './legality';
import { strikeOutAbove } from './simd';
import { fromOf, ownArmies, pieceOn, royalOf, seatToMove, toOf } from './state';

/** A list is looked through only if it has a bit of `Node.Spared` for each move. */
export const MAX_SPARED_BYTES = 256;

/** A bit for each move of a list that gives check, or does more than move a piece. */
export function findChecks(list: i32, end: i32): u64 {
  const royal = royalOf(defender());
  const row = royal === Cells.Nowhere ? 0 : attackRow(royal);
  if (row !== 0) markPathsOf(row, ownArmies(seatToMove()));
  let found: u64 = 0;
  for (let at = end - 4; at >= list; at -= 4) {
    const move = load<i32>(at);
    let mayCheck = 1;
    if (move <= Moves.PathMask)
      mayCheck = row === 0 ? 0 : firstPath(row, pieceOn(fromOf(move)), toOf(move)) | touchesMark(move);
    found = 2 * found + u64(mayCheck !== 0);
  }
  for (let rest = found; rest !== 0; rest &= rest - 1) {
    const move = load<i32>(list + (i32(ctz(rest)) << 2));
    found ^= u64(move <= Moves.PathMask && !givesCheck(move)) << ctz(rest);
  }
  return found;
}

/** Passes over the quiet moves that would be picked before the next of those that are spared. */
export function skipToSpared(node: i32): void {
  const keys = load<i32>(node, Node.Keys);
  let best = i32.MIN_VALUE;
  for (let rest = load<u64>(node, Node.Spared); rest !== 0; rest &= rest - 1)
    best = max(best, load<i32>(keys + (i32(ctz(rest)) << 2)));
  const count = strikeOutAbove(keys, load<i32>(node, Node.KeysEnd), best);
  store<i32>(node, load<i32>(node, Node.Left) - count, Node.Left);
  store<i32>(node, load<i32>(node, Node.Skipped) + count, Node.Skipped);
}
