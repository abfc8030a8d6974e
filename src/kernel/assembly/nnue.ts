// The efficiently updatable network (NNUE) of a game with two armies: one hidden layer, seen from each. A ply's accumulator
// is worked out from its parent's, and only when a score needs it.
import { Cells, Moves } from '../constants';
import { Eval, Search, State, Table } from '../memory-map';
import { Frame, JournalEntry, Node } from '../structs';
import { updateRow, weightedActivations } from './nnue-simd';
import { copyWords } from './simd';
import { nodeAt } from './stack';
import {
  frameAt,
  fromOf,
  lastFrame,
  listEnd,
  listEntry,
  listSize,
  listStart,
  pieceSquare,
  slotAt,
  toOf,
  viewToMove,
} from './state';

function accumulatorAt(ply: i32): i32 {
  return load<i32>(Eval.Accumulators) + ply * 2 * load<i32>(Eval.ViewBytes);
}

/** A feature is the address of a pair of words: the addresses of its rows in the two views. 0 stands for none. */
function pieceFeature(piece: i32, cell: i32): i32 {
  return piece === 0 ? 0 : load<i32>(Eval.FeatureRows) + (pieceSquare(piece, cell) << 3);
}

function rowOf(feature: i32, view: i32): i32 {
  return feature === 0 ? Table.ZeroRow : load<i32>(feature + (view << 2));
}

function replaceFeature(accumulator: i32, removed: i32, added: i32): void {
  const size = load<i32>(Eval.ViewBytes);
  for (let view = 0, half = accumulator; view < 2; view++, half += size) {
    updateRow(half, half, rowOf(added, view), rowOf(removed, view), 0, false, 0, false, size);
  }
}

/** A slot that counts pieces off the board is a feature as many times as its value. */
function recount(accumulator: i32, slot: i32, old: i32, now: i32): void {
  const feature = load<i32>(Eval.SlotRows) + (slot << 3);
  if (load<i32>(feature) === 0) return;
  for (let count = old; count < now; count++) replaceFeature(accumulator, 0, feature);
  for (let count = old; count > now; count--) replaceFeature(accumulator, feature, 0);
}

/** Works out the root's accumulator from the position. */
export function refreshAccumulator(): void {
  const accumulator = accumulatorAt(0);
  copyWords(accumulator, load<i32>(Eval.Bias), 2 * load<i32>(Eval.ViewBytes));
  for (let army = 0; army <= 2; army++) {
    for (let at = listStart(army); at < listEnd(army); at += 4) {
      replaceFeature(accumulator, 0, load<i32>(Eval.FeatureRows) + ((listEntry(at) >> Cells.Bits) << 3));
    }
  }
  for (let slot = 0; slot < load<i32>(Eval.SlotCount); slot++) recount(accumulator, slot, 0, slotAt(slot));
  store<i32>(nodeAt(0), 1, Node.HasAccumulator);
}

function followJournal(accumulator: i32, first: i32, end: i32): void {
  for (let at = first; at < end; at += JournalEntry.Size) {
    const place = load<i32>(at, Table.Journal + JournalEntry.Place);
    const old = load<i32>(at, Table.Journal + JournalEntry.Old);
    const now = load<i32>(at, Table.Journal + JournalEntry.New);
    if (place >= 0) replaceFeature(accumulator, pieceFeature(old, place), pieceFeature(now, place));
    else recount(accumulator, ~place, old, now);
  }
}

/**
 * Works out an accumulator from the one before it, and the frame of a move that carries a piece. With `weighs` it returns
 * the output, for the output weights of the first view and of the second.
 */
// @inline
function followMove(to: i32, frame: i32, first: i32, second: i32, weighs: bool): i64 {
  const size = load<i32>(Eval.ViewBytes);
  const from = to - 2 * size;
  const rows = load<i32>(Eval.FeatureRows);
  const move = load<i32>(frame, Frame.Move);
  const mover = load<i32>(frame, Frame.Mover);
  const victim = load<i32>(frame, Frame.Victim);
  const added = rows + (pieceSquare(mover, toOf(move)) << 3);
  const removed = rows + (pieceSquare(mover, fromOf(move)) << 3);
  if (victim === 0) {
    return (
      updateRow(to, from, load<i32>(added), load<i32>(removed), 0, false, first, weighs, size) +
      updateRow(to + size, from + size, load<i32>(added, 4), load<i32>(removed, 4), 0, false, second, weighs, size)
    );
  }
  const taken = rows + (pieceSquare(victim, toOf(move)) << 3);
  return (
    updateRow(to, from, load<i32>(added), load<i32>(removed), load<i32>(taken), true, first, weighs, size) +
    updateRow(
      to + size,
      from + size,
      load<i32>(added, 4),
      load<i32>(removed, 4),
      load<i32>(taken, 4),
      true,
      second,
      weighs,
      size,
    )
  );
}

function hasAccumulator(ply: i32): bool {
  return load<i32>(nodeAt(ply), Node.HasAccumulator) !== 0;
}

/** `journalEnd` is the journal's size at that ply. */
function updateAccumulator(ply: i32, journalEnd: i32): void {
  const frame = frameAt(load<i32>(Search.RootPly) + ply - 1);
  const journalStart = load<i32>(frame, Frame.JournalSize);
  if (!hasAccumulator(ply - 1)) updateAccumulator(ply - 1, journalStart);
  const to = accumulatorAt(ply);
  if (load<i32>(frame, Frame.Move) & Moves.Manual) copyWords(to, accumulatorAt(ply - 1), 2 * load<i32>(Eval.ViewBytes));
  else followMove(to, frame, 0, 0, false);
  if (journalStart !== journalEnd) followJournal(to, journalStart, journalEnd);
  store<i32>(nodeAt(ply), 1, Node.HasAccumulator);
}

/** After a move that only carries a piece, one pass both updates the accumulator and weighs it. */
// @inline
function outputAt(ply: i32, first: i32, second: i32): i64 {
  const accumulator = accumulatorAt(ply);
  if (!hasAccumulator(ply)) {
    const frame = lastFrame();
    const journalEnd = load<i32>(State.JournalSize);
    if ((load<i32>(frame, Frame.Move) & Moves.Manual) === 0 && load<i32>(frame, Frame.JournalSize) === journalEnd) {
      if (!hasAccumulator(ply - 1)) updateAccumulator(ply - 1, journalEnd);
      store<i32>(nodeAt(ply), 1, Node.HasAccumulator);
      return followMove(accumulator, frame, first, second, true);
    }
    updateAccumulator(ply, journalEnd);
  }
  const size = load<i32>(Eval.ViewBytes);
  return weightedActivations(accumulator, first, size) + weightedActivations(accumulator + size, second, size);
}

/** For the seat to move; 0 while nobody knows which army that is. */
export function networkScore(ply: i32): i32 {
  const view = viewToMove();
  if (view < 0) return 0;
  const size = load<i32>(Eval.ViewBytes);
  const weights = load<i32>((listSize(0) + listSize(1) + listSize(2)) << 2, Table.Outputs);
  const output = outputAt(ply, weights + view * size, weights + (1 - view) * size);
  return i32(output >> i64(load<i32>(Eval.OutputShift)));
}
