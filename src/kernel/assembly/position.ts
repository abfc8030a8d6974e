// Make and unmake. A move's own piece is saved in its frame; all that mechanics change goes through the journal.
import { Cells, Moves, PieceFlag, Turn, Verdicts } from '../constants';
import { Cache, Feature, Game, State, Table } from '../memory-map';
import { Frame, Hands, JournalEntry } from '../structs';
import { afterMove, endingVerdict, finishPly, overflow, settlePly } from './host';
import {
  armyOf,
  countOf,
  droppedPiece,
  frameAt,
  fromOf,
  has,
  isDrop,
  listEnd,
  listEntry,
  listSize,
  pieceAfter,
  pieceOn,
  pieceSquare,
  seatToMove,
  setPieceOn,
  slotAt,
  toOf,
} from './state';

const TURN_KEY_LOW = 0x3c6ef372;
const TURN_KEY_HIGH = 0x510e527f;

function keyOf(piece: i32, cell: i32): u64 {
  return load<u64>(load<i32>(Game.Keys) + (pieceSquare(piece, cell) << 3));
}

function toggleKey(key: u64): void {
  store<u64>(State.Key, load<u64>(State.Key) ^ key);
}

function joined(low: i32, high: i32): u64 {
  return u64(u32(low)) | (u64(u32(high)) << 32);
}

function scramble(value: i32): i32 {
  let x = (value ^ (value >>> 16)) * 0x21f0aaad;
  x = (x ^ (x >>> 15)) * 0x735a2d97;
  return x ^ (x >>> 15);
}

function toggleOccupancy(army: i32, cell: i32): void {
  const word = (army << 6) + ((cell >> 6) << 3);
  store<u64>(word, load<u64>(word, State.Occupancy) ^ (u64(1) << u64(cell)), State.Occupancy);
}

function offsetOf(cell: i32): i32 {
  return load<u16>(cell << 1, State.ListOffsets);
}

function setEntry(offset: i32, entry: i32): void {
  store<i32>(offset, entry, State.Lists);
  store<u16>((entry & Cells.Mask) << 1, offset, State.ListOffsets);
}

// @inline
function movePiece(from: i32, to: i32, piece: i32): void {
  const army = armyOf(piece);
  setPieceOn(from, 0);
  setPieceOn(to, piece);
  setEntry(offsetOf(from), (pieceSquare(piece, to) << Cells.Bits) | to);
  toggleOccupancy(army, from);
  toggleOccupancy(army, to);
  const royal = load<i32>(army << 2, State.Royals);
  store<i32>(army << 2, select<i32>(to, royal, royal === from), State.Royals);
}

/** The last of the army's list fills the gap. */
// @inline
function removePiece(cell: i32, piece: i32): void {
  const army = armyOf(piece);
  store<i32>(army << 2, listSize(army) - 1, State.ListSizes);
  setEntry(offsetOf(cell), listEntry(listEnd(army)));
  setPieceOn(cell, 0);
  toggleOccupancy(army, cell);
  store<i32>(piece << 2, countOf(piece) - 1, State.Counts);
  if (load<i32>(army << 2, State.Royals) === cell) store<i32>(army << 2, Cells.Nowhere, State.Royals);
}

/** The inverse of `removePiece`: whatever holds the offset goes back to the end of the list, which keeps its order. */
// @inline
function addPiece(cell: i32, piece: i32, offset: i32): void {
  const army = armyOf(piece);
  const end = listEnd(army);
  const entry = (pieceSquare(piece, cell) << Cells.Bits) | cell;
  store<i32>(army << 2, listSize(army) + 1, State.ListSizes);
  setEntry(end, select<i32>(entry, listEntry(offset), offset === end));
  setEntry(offset, entry);
  setPieceOn(cell, piece);
  toggleOccupancy(army, cell);
  store<i32>(piece << 2, countOf(piece) + 1, State.Counts);
  if (load<u8>(piece, Table.Flags) & PieceFlag.Royal) store<i32>(army << 2, cell, State.Royals);
}

function record(place: i32, old: i32, value: i32, oldOffset: i32): void {
  const entry = Table.Journal + load<i32>(State.JournalSize);
  if (entry === Table.JournalEnd) overflow();
  store<i32>(entry, place, JournalEntry.Place);
  store<i32>(entry, old, JournalEntry.Old);
  store<i32>(entry, value, JournalEntry.New);
  store<i32>(entry, oldOffset, JournalEntry.OldOffset);
  store<i32>(State.JournalSize, entry + JournalEntry.Size - Table.Journal);
  store<i32>(State.CheckFlags, Cache.Unknown);
  store<i32>(State.Verdict, Cache.Unknown);
}

/** Replaces what stands on a cell; 0 empties it. */
export function put(cell: i32, piece: i32): void {
  const old = pieceOn(cell);
  record(cell, old, piece, offsetOf(cell));
  if (old !== 0) {
    toggleKey(keyOf(old, cell));
    removePiece(cell, old);
  }
  if (piece !== 0) {
    toggleKey(keyOf(piece, cell));
    addPiece(cell, piece, listEnd(armyOf(piece)));
  }
}

export function setSlot(slot: i32, value: i32): void {
  const old = slotAt(slot);
  if (old === value) return;
  record(~slot, old, value, 0);
  store<i32>(slot << 2, value, State.Slots);
  if (old === 0 || value === 0) {
    store<i32>(State.Triggers, load<i32>(State.Triggers) ^ load<i32>(slot << 2, Table.SlotTriggers));
  }
  const lowKey = load<i32>(slot << 3, Table.SlotKeys);
  const highKey = load<i32>(slot << 3, Table.SlotKeys + 4);
  const low = scramble(old * lowKey) ^ scramble(value * lowKey);
  if (highKey === 0) store<i32>(State.SearchKey, load<i32>(State.SearchKey) ^ low);
  else toggleKey(joined(low, scramble(old * highKey) ^ scramble(value * highKey)));
}

/** Puts a captured piece in its enemy's hand, if that can hold it. */
function addToHand(victim: i32): void {
  const slot = i32(load<u16>(load<i32>(Game.Hands) + (victim << 1), Hands.CaptureSlots));
  if (slot !== 0) setSlot(slot, slotAt(slot) + 1);
}

/** Removes the piece on a cell as a capture does. */
export function capture(cell: i32): void {
  if (has(Feature.CapturesToHand)) addToHand(pieceOn(cell));
  put(cell, 0);
}

function drop(move: i32): void {
  const piece = droppedPiece(move);
  const slot = i32(load<u16>(load<i32>(Game.Hands) + (piece << 1), Hands.DropSlots));
  put(toOf(move), piece);
  setSlot(slot, slotAt(slot) - 1);
  store<i32>(State.Clock, 0);
}

// @inline
export function setTurn(turn: i32): void {
  const old = load<i32>(State.Turn);
  toggleKey(joined((old * TURN_KEY_LOW) ^ (turn * TURN_KEY_LOW), (old * TURN_KEY_HIGH) ^ (turn * TURN_KEY_HIGH)));
  store<i32>(State.Turn, turn);
  store<i32>(State.CheckFlags, Cache.Unknown);
  if (has(Feature.PositionalEndings)) store<i32>(State.Verdict, Cache.Unknown);
}

/** Saves the state, and does the kernel's part of a move. Returns whether the mechanics' hooks must see the move. */
// @inline
function beginMove(move: i32, outcome: i32): bool {
  const ply = load<i32>(State.Ply);
  const frame = frameAt(ply);
  const from = fromOf(move);
  const to = toOf(move);
  const mover = pieceOn(from);
  const victim = move & Moves.Manual ? 0 : pieceOn(to);
  const clock = load<i32>(State.Clock);
  store<i32>(State.Ply, ply + 1);
  store<i32>(frame, move, Frame.Move);
  store<i32>(frame, outcome, Frame.Outcome);
  store<i32>(frame, mover, Frame.Mover);
  store<i32>(frame, victim, Frame.Victim);
  store<u64>(frame, load<u64>(State.Key), Frame.Key);
  store<i32>(frame, load<i32>(State.SearchKey), Frame.SearchKey);
  store<i32>(frame, clock, Frame.Clock);
  store<i32>(frame, load<i32>(State.MoveNumber), Frame.MoveNumber);
  store<i32>(frame, load<i32>(State.Turn), Frame.Turn);
  store<i32>(frame, load<i32>(State.CheckFlags), Frame.CheckFlags);
  store<i32>(frame, load<i32>(State.Verdict), Frame.Verdict);
  store<i32>(frame, load<i32>(State.Triggers), Frame.Triggers);
  store<i32>(frame, load<i32>(State.JournalSize), Frame.JournalSize);
  store<i32>(State.Clock, select<i32>(0, clock + 1, load<u8>(mover, Table.Flags) & PieceFlag.MakesProgress));
  if (move & Moves.Manual) {
    store<i32>(State.Clock, clock + 1);
    if (isDrop(move)) drop(move);
    return has(Feature.PlyHooks);
  }

  let key = keyOf(mover, from) ^ keyOf(mover, to);
  if (victim !== 0) {
    store<i32>(frame, offsetOf(to), Frame.VictimOffset);
    key ^= keyOf(victim, to);
    removePiece(to, victim);
    store<i32>(State.Clock, 0);
    store<i32>(State.Verdict, Cache.Unknown);
    if (has(Feature.CapturesToHand)) addToHand(victim);
  }
  toggleKey(key);
  movePiece(from, to, mover);
  if (move & Moves.BecomesMask) {
    put(to, pieceAfter(mover, move));
    if (has(Feature.PromotionIsProgress)) store<i32>(State.Clock, 0);
  }
  if (!has(Feature.PlyHooks)) return false;
  const triggers = load<i32>(Game.MoveTriggers);
  const byCells =
    load<u8>(triggers + (pieceSquare(mover, from) << 1)) & load<u8>(triggers + (pieceSquare(mover, to) << 1), 1);
  const byState = load<i32>(State.Triggers) & load<i32>(Game.PlyTriggers);
  const byCapture = select<i32>(victim, 0, has(Feature.CapturesTrigger));
  return ((move & Moves.Special) | outcome | i32(byCells) | byState | byCapture) !== 0;
}

/** Plays a legal move, with the outcome that chance gave it. Returns whether any mechanic saw it. */
// @inline
export function makeMoveInline(move: i32, outcome: i32): bool {
  const seat = seatToMove();
  const isHooked = beginMove(move, outcome);
  let turn = select<i32>(0, seat + 1, seat + 1 === load<i32>(Game.Seats));
  if (isHooked) {
    store<i32>(State.CheckFlags, Cache.Unknown);
    if (has(Feature.PositionalEndings)) store<i32>(State.Verdict, Cache.Unknown);
    turn = finishPly(turn);
  }
  // A turn that goes on has the bit `Turn.Mid`, and so is above every seat.
  store<i32>(State.MoveNumber, load<i32>(State.MoveNumber) + i32(turn <= seat));
  setTurn(turn);
  if (isHooked && has(Feature.SettleHooks)) settlePly();
  return isHooked;
}

export function makeMove(move: i32, outcome: i32): void {
  makeMoveInline(move, outcome);
}

/** Plays a move's effects without passing the turn, to see what it leaves. Take it back with `unmakeMove`. */
export function attemptMove(move: i32): void {
  const isHooked = beginMove(move, 0);
  store<i32>(State.CheckFlags, Cache.Unknown);
  store<i32>(State.Verdict, Cache.Unknown);
  if (isHooked) afterMove();
}

function rollBack(size: i32): void {
  for (let at = load<i32>(State.JournalSize) - JournalEntry.Size; at >= size; at -= JournalEntry.Size) {
    const place = load<i32>(at, Table.Journal + JournalEntry.Place);
    const old = load<i32>(at, Table.Journal + JournalEntry.Old);
    const value = load<i32>(at, Table.Journal + JournalEntry.New);
    if (place < 0) {
      store<i32>(~place << 2, old, State.Slots);
      continue;
    }
    if (value !== 0) removePiece(place, value);
    if (old !== 0) addPiece(place, old, load<i32>(at, Table.Journal + JournalEntry.OldOffset));
  }
  store<i32>(State.JournalSize, size);
}

// @inline
export function unmakeMoveInline(): void {
  const ply = load<i32>(State.Ply) - 1;
  const frame = frameAt(ply);
  store<i32>(State.Ply, ply);
  if (load<i32>(State.JournalSize) !== load<i32>(frame, Frame.JournalSize))
    rollBack(load<i32>(frame, Frame.JournalSize));
  const move = load<i32>(frame, Frame.Move);
  if ((move & Moves.Manual) === 0) {
    const victim = load<i32>(frame, Frame.Victim);
    movePiece(toOf(move), fromOf(move), load<i32>(frame, Frame.Mover));
    if (victim !== 0) addPiece(toOf(move), victim, load<i32>(frame, Frame.VictimOffset));
  }
  store<u64>(State.Key, load<u64>(frame, Frame.Key));
  store<i32>(State.SearchKey, load<i32>(frame, Frame.SearchKey));
  store<i32>(State.Clock, load<i32>(frame, Frame.Clock));
  store<i32>(State.MoveNumber, load<i32>(frame, Frame.MoveNumber));
  store<i32>(State.Turn, load<i32>(frame, Frame.Turn));
  store<i32>(State.CheckFlags, load<i32>(frame, Frame.CheckFlags));
  store<i32>(State.Verdict, load<i32>(frame, Frame.Verdict));
  store<i32>(State.Triggers, load<i32>(frame, Frame.Triggers));
}

export function unmakeMove(): void {
  unmakeMoveInline();
}

export function isMidTurn(): bool {
  return (load<i32>(State.Turn) & Turn.Mid) !== 0;
}

/** The verdict of any mechanic that has ended the game. The host is asked only if something that matters has changed. */
// @inline
export function ending(): i32 {
  if (!has(Feature.Endings)) return Verdicts.None;
  if (load<i32>(State.Verdict) === Cache.Unknown) store<i32>(State.Verdict, endingVerdict());
  return load<i32>(State.Verdict);
}
