// Reading the position. A line that says `// @inline` has the build inline the function below it at every call.
import { Cells, Moves, Pieces, Slots, Turn } from '../constants';
import { Feature, Game, State, Table } from '../memory-map';
import { Frame } from '../structs';

export function has(features: i32): bool {
  return (load<i32>(Game.Features) & features) !== 0;
}

export function pieceOn(cell: i32): i32 {
  return load<u8>(cell, State.Board);
}

/** Changes the board alone, to try a move. The caller must put it back. */
export function setPieceOn(cell: i32, piece: i32): void {
  store<u8>(cell, piece, State.Board);
}

export function armyOf(piece: i32): i32 {
  return piece >> Pieces.KindBits;
}

export function belongsTo(piece: i32, armies: i32): bool {
  return ((armies >> armyOf(piece)) & 1) !== 0;
}

export function fromOf(move: i32): i32 {
  return move & Cells.Mask;
}

export function toOf(move: i32): i32 {
  return (move >> Cells.Bits) & Cells.Mask;
}

/** The mover as it arrives: promoted, if the move says so. */
export function pieceAfter(mover: i32, move: i32): i32 {
  return move & Moves.BecomesMask
    ? (mover & ~Pieces.KindMask) | ((move & Moves.BecomesMask) >> Moves.BecomesShift)
    : mover;
}

export function pieceSquare(piece: i32, cell: i32): i32 {
  return load<i32>(piece << 2, Table.Rows) + cell;
}

export function slotAt(index: i32): i32 {
  return load<i32>(index << 2, State.Slots);
}

export function countOf(piece: i32): i32 {
  return load<i32>(piece << 2, State.Counts);
}

export function seatToMove(): i32 {
  return load<i32>(State.Turn) & Turn.SeatMask;
}

export function ownArmies(seat: i32): i32 {
  return load<i32>(seat << 2, State.Slots + 4 * Slots.OwnArmies);
}

/** With two armies: 0 or 1 for the one to move, or -1 while nobody knows which it is. */
// @inline
export function viewToMove(): i32 {
  return min(2, ownArmies(seatToMove()) >> 1) - 1;
}

export function enemyArmies(seat: i32): i32 {
  return load<i32>(seat << 2, State.Slots + 4 * Slots.Enemies);
}

/** The cell of the royal piece of a seat's home army, or `Cells.Nowhere`. */
export function royalOf(seat: i32): i32 {
  return load<i32>(seat << 2, State.Royals + 4);
}

export function listSize(army: i32): i32 {
  return load<i32>(army << 2, State.ListSizes);
}

/** An army's pieces are the entries from this offset up to `listEnd`, four bytes apart. */
export function listStart(army: i32): i32 {
  return army * State.ListBytes;
}

export function listEnd(army: i32): i32 {
  return listStart(army) + (listSize(army) << 2);
}

/** A piece-square index above its cell. */
export function listEntry(offset: i32): i32 {
  return load<i32>(offset, State.Lists);
}

export function frameAt(ply: i32): i32 {
  return Table.Frames + ply * Frame.Size;
}

export function lastFrame(): i32 {
  return frameAt(load<i32>(State.Ply) - 1);
}

/** Whether the move does no more than carry one piece to its last cell, take what is there, and perhaps promote. */
// @inline
export function isOrdinary(move: i32): bool {
  const victim = pieceOn(toOf(move));
  const isVolatile = has(Feature.VolatilePieces)
    ? load<u8>(victim, Table.Volatile) | load<u8>(pieceOn(fromOf(move)), Table.Volatile)
    : 0;
  return ((move & Moves.Special) | slotAt(Slots.Volatile) | (victim & -i32(isVolatile))) === 0;
}

export function isCapture(move: i32): bool {
  return (move & load<i32>(Game.CaptureTags)) !== 0 || ((move & Moves.Manual) === 0 && pieceOn(toOf(move)) !== 0);
}

/** Whether the move captures or promotes. It has no branch, since the processor could not predict one. */
// @inline
export function isNoisy(move: i32): bool {
  const changes = (pieceOn(toOf(move)) | (move & Moves.BecomesMask)) & (((move & Moves.Manual) - 1) >> 31);
  return (changes | (move & load<i32>(Game.CaptureTags))) !== 0;
}

/** Whether the move is a drop from the hand. */
export function isDrop(move: i32): bool {
  return (move & Moves.Drop) === Moves.Drop && (move & Moves.BecomesMask) !== 0;
}

/** The piece that a drop by the seat to move puts on the board. */
export function droppedPiece(move: i32): i32 {
  return pieceAfter((seatToMove() + 1) << Pieces.KindBits, move);
}

/** The piece that a move carries, or drops. */
// @inline
export function movedPiece(move: i32): i32 {
  const mover = pieceOn(fromOf(move));
  return mover !== 0 ? mover : droppedPiece(move);
}
