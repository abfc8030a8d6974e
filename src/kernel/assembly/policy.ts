// The policy: how likely each quiet move is to be the best, as a logit. Each piece on the board adds a row of weights to the
// logits of arriving on each cell and of leaving it. They are updated from the last board that asked, which is seldom far off.
import { Eval, Game, State, Table } from '../memory-map';
import { PolicyView } from '../structs';
import { differingBytes, replaceByteRows } from './simd';
import { fromOf, movedPiece, pieceOn, pieceSquare, toOf, viewToMove } from './state';

export function hasPolicy(): bool {
  return load<i32>(Eval.PolicyRowBytes) !== 0;
}

/** The mover's `PolicyView`; 0 if there is no policy, or while nobody knows which army the mover has. */
// @inline
export function policyView(): i32 {
  const view = viewToMove();
  return view < 0 ? 0 : load<i32>(view << 2, Eval.PolicyViews);
}

function rowOf(view: i32, piece: i32, cell: i32): i32 {
  return load<i32>(view + (pieceSquare(piece, cell) << 3), PolicyView.Features);
}

/** Past the list's size, a row of zeros. */
// @inline
function listedRow(list: i32, offset: i32, size: i32): i32 {
  return select<i32>(load<i32>(list + offset), Table.ZeroRow, offset < size);
}

/** Brings a view's logits up to date with the board. */
export function updateLogits(view: i32): void {
  // The two lists have the rows that come and those that go, so that one pass can deal with two of each.
  let added = 0;
  let removed = 0;
  for (let first = 0; first < load<i32>(Game.Places); first += 64) {
    let cells = differingBytes(view + PolicyView.Board + first, State.Board + first);
    for (; cells !== 0; cells &= cells - 1) {
      const cell = first + i32(ctz(cells));
      const old = i32(load<u8>(view + cell, PolicyView.Board));
      const piece = pieceOn(cell);
      store<u8>(view + cell, piece, PolicyView.Board);
      store<i32>(added, rowOf(view, piece, cell), Table.Lifted);
      store<i32>(removed, rowOf(view, old, cell), Table.Attackers);
      added += i32(piece !== 0) << 2;
      removed += i32(old !== 0) << 2;
    }
  }
  for (let i = 0; i < max(added, removed); i += 8) {
    replaceByteRows(
      view + PolicyView.Logits,
      listedRow(Table.Lifted, i, added),
      listedRow(Table.Attackers, i, removed),
      listedRow(Table.Lifted, i + 4, added),
      listedRow(Table.Attackers, i + 4, removed),
      load<i32>(Eval.PolicyRowBytes),
    );
  }
}

/** Whatever is off the board shares the first pair of logits. */
// @inline
function logitsOf(view: i32, piece: i32, cell: i32): i32 {
  return (
    view +
    (cell < load<i32>(Game.Places) ? load<i32>(view + (pieceSquare(piece, cell) << 3), PolicyView.Features + 4) : 0)
  );
}

/** In units of `Policy.UnitBits`. Only the differences among one position's moves have a meaning. */
// @inline
export function logitOf(view: i32, move: i32): i32 {
  const piece = movedPiece(move);
  const arriving = i32(load<i16>(logitsOf(view, piece, toOf(move)), PolicyView.Logits));
  return arriving + i32(load<i16>(logitsOf(view, piece, fromOf(move)), PolicyView.Logits + 2));
}
