// The pool of pieces not yet seen, from which every reveal is drawn.
import { Moves, Pieces } from '../constants';
import { Feature, Game } from '../memory-map';
import { revealedByRule } from './host';
import { armyOf, fromOf, has, pieceOn, slotAt } from './state';

/** The size of an entry of `Game.Pool`. */
export const POOL_ENTRY = 8;

/** The cell whose face-down piece the move shows, `Cells.Nowhere` for a draw, or -1 if chance has no part in it. */
// @inline
export function revealedCell(move: i32): i32 {
  if (!has(Feature.Pool)) return -1;
  const isHidden = (pieceOn(fromOf(move)) & Pieces.KindMask) === load<i32>(Game.HiddenKind);
  return isHidden || move & Moves.Special ? revealedByRule(move) : -1;
}

export function poolPiece(entry: i32): i32 {
  return load<i32>(entry);
}

/** How many of an entry's piece could be a face-down piece of this army, which is 0 if its colour is unknown. */
// @inline
export function poolCount(entry: i32, army: i32): i32 {
  return select<i32>(slotAt(load<i32>(entry, 4)), 0, i32(army === 0) | i32(armyOf(poolPiece(entry)) === army));
}

/** How many different pieces a reveal of this army's piece could show. */
export function countOutcomes(army: i32): i32 {
  let count = 0;
  for (let at = load<i32>(Game.Pool); at < load<i32>(Game.PoolEnd); at += POOL_ENTRY)
    count += i32(poolCount(at, army) > 0);
  return count;
}

/** How many of an entry's piece are in the pool or in hand. */
// @inline
export function unseenCount(entry: i32): i32 {
  return slotAt(load<i32>(entry, 4)) + i32(slotAt(load<i32>(Game.HeldSlot)) === poolPiece(entry));
}
