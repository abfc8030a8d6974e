// The terms of the evaluation that follow the moves: material, piece-square tables (PSQT) and king tropism.
import { Cells, Moves, Slots, Tropism } from '../constants';
import { Eval, Feature, Game, State, Table, Term } from '../memory-map';
import { Frame, Hands, JournalEntry, Node, Sum } from '../structs';
import { Tuning } from '../tuning';
import { compileTropismRow, countSeatsIn } from './host';
import { copyShort } from './simd';
import {
  armyOf,
  enemyArmies,
  fromOf,
  has,
  listEnd,
  listEntry,
  listStart,
  ownArmies,
  pieceOn,
  pieceSquare,
  slotAt,
  toOf,
} from './state';

export function hasTerm(terms: i32): bool {
  return (load<i32>(Eval.Terms) & terms) !== 0;
}

// @inline
export function tropismRow(target: i32): i32 {
  const row = load<i32>(target << 2, Table.TropismRows);
  return row !== 0 ? row : compileTropismRow(target);
}

function isLeader(piece: i32): i32 {
  return load<u8>(piece, Table.Leaders);
}

/** The address of the sums of the piece's side. */
function sumsOf(node: i32, piece: i32): i32 {
  return node + load<u8>(node + armyOf(piece), Node.Sides);
}

// @inline
function psqtOf(piece: i32, cell: i32, targetRow: i32): i32 {
  const tropism = (piece << Tropism.Bits) | load<u8>(targetRow + cell);
  return (
    load<i32>(load<i32>(Eval.Psqt) + (pieceSquare(piece, cell) << 2)) +
    load<i32>(load<i32>(Eval.Tropism) + (tropism << 2))
  );
}

function addTo(address: i32, amount: i32): void {
  store<i32>(address, load<i32>(address) + amount);
}

/** A piece's share of the structure key: 0 unless it is cheap. */
// @inline
function structureOf(piece: i32, cell: i32): i32 {
  const key = load<i32>(load<i32>(Game.Keys) + (pieceSquare(piece, cell) << 3));
  return select<i32>(key, 0, load<i32>(piece << 2, Table.Material) <= Tuning.StructureValue);
}

// @inline
function addPiece(node: i32, piece: i32, cell: i32, sign: i32): void {
  const sums = sumsOf(node, piece);
  if (sums === node + Node.OtherSums) return;
  addTo(node + Node.StructureKey, sign * structureOf(piece, cell));
  addTo(sums + Sum.Material, sign * load<i32>(piece << 2, Table.Material));
  addTo(sums + Sum.Bonus, sign * load<i32>(piece << 2, Table.Bonuses));
  addTo(sums + Sum.Psqt, sign * psqtOf(piece, cell, load<i32>(sums, Sum.Target)));
}

/** Adds so many of the piece that a slot counts, if the slot is a hand's. */
function addInHand(node: i32, slot: i32, count: i32): void {
  const hands = load<i32>(Game.Hands);
  const piece = i32(load<u8>(hands + slot, Hands.Pieces));
  if (piece === 0) return;
  const sums = sumsOf(node, piece);
  addTo(sums + Sum.Material, count * load<i32>(piece << 2, Table.Material));
  addTo(sums + Sum.Bonus, count * load<i32>(piece << 2, Table.Bonuses));
  addTo(sums + Sum.Psqt, count * load<i32>(hands + (piece << 2), Hands.Scores));
}

function leaderOf(army: i32): i32 {
  let lowest = load<i32>(army << 2, State.Royals);
  if (lowest !== Cells.Nowhere || !hasTerm(Term.VitalLeaders)) return lowest;
  // Of several, the one on the lowest cell, since the order of a list depends on the path.
  for (let at = listStart(army); at < listEnd(army); at += 4) {
    const cell = listEntry(at) & Cells.Mask;
    if (isLeader(pieceOn(cell))) lowest = min(lowest, cell);
  }
  return lowest;
}

function resetSums(sums: i32, target: i32): void {
  store<i64>(sums, 0, Sum.Material);
  store<i32>(sums, 0, Sum.Psqt);
  store<i32>(sums, tropismRow(target), Sum.Target);
}

/** Adds up the position afresh. It must come to what following the moves came to. */
export function refreshSums(node: i32): void {
  const seat = load<i32>(Eval.Seat);
  let ourTarget = load<i32>(Eval.Targets);
  let theirTarget = load<i32>(Eval.Targets + 4);
  if (ourTarget < 0) {
    ourTarget = Cells.Nowhere;
    for (let at: i32 = Eval.EnemyOrder; load<u8>(at) !== 0 && ourTarget === Cells.Nowhere; at++)
      ourTarget = leaderOf(load<u8>(at));
    theirTarget = leaderOf(seat + 1);
  }
  store<i32>(node, 0, Node.StructureKey);
  resetSums(node, ourTarget);
  resetSums(node + Sum.Size, theirTarget);
  // So one enemy that takes over another's army counts for more than the two did.
  const isDuel = hasTerm(Term.InheritedArmies) && countSeatsIn() <= 2;
  store<i32>(node, isDuel ? 256 : load<i32>(Eval.EnemyShare), Node.EnemyShare);
  for (let army = 0; army <= load<i32>(Game.Armies); army++) {
    const side =
      (ownArmies(seat) >> army) & 1 ? 0 : (enemyArmies(seat) >> army) & 1 ? i32(Sum.Size) : i32(Node.OtherSums);
    store<u8>(node + army, side, Node.Sides);
    if (side === Node.OtherSums) continue;
    const sums = node + side;
    const row = load<i32>(sums, Sum.Target);
    let material = 0;
    let bonus = 0;
    let psqt = 0;
    for (let at = listStart(army), end = listEnd(army); at < end; at += 4) {
      const cell = listEntry(at) & Cells.Mask;
      const piece = pieceOn(cell);
      material += load<i32>(piece << 2, Table.Material);
      bonus += load<i32>(piece << 2, Table.Bonuses);
      psqt += psqtOf(piece, cell, row);
      addTo(node + Node.StructureKey, structureOf(piece, cell));
    }
    addTo(sums + Sum.Material, material);
    addTo(sums + Sum.Bonus, bonus);
    addTo(sums + Sum.Psqt, psqt);
  }
  if (!has(Feature.Hands)) return;
  const hands = load<i32>(Game.Hands);
  for (let slot = load<i32>(hands, Hands.FirstSlot); slot < load<i32>(hands, Hands.EndSlot); slot++) {
    addInHand(node, slot, slotAt(slot));
  }
}

/** Follows what the mechanics changed. Returns whether that moved a leader, or an army changed hands. */
function followJournal(node: i32, first: i32): i32 {
  let isStale = 0;
  for (let at = first; at < load<i32>(State.JournalSize); at += JournalEntry.Size) {
    const place = load<i32>(at, Table.Journal + JournalEntry.Place);
    const old = load<i32>(at, Table.Journal + JournalEntry.Old);
    const piece = load<i32>(at, Table.Journal + JournalEntry.New);
    if (place < 0) {
      isStale |= i32(~place < Slots.Volatile);
      if (has(Feature.Hands)) addInHand(node, ~place, piece - old);
      continue;
    }
    isStale |= isLeader(old) | isLeader(piece);
    if (old !== 0) addPiece(node, old, place, -1);
    if (piece !== 0) addPiece(node, piece, place, 1);
  }
  return isStale;
}

/** Works out a node's sums from its parent's, and from the frame of the ply just made. */
// @inline
export function updateSums(node: i32, frame: i32): void {
  copyShort(node, node - Node.Size, Node.OtherSums);
  const move = load<i32>(frame, Frame.Move);
  let isStale = 0;
  if ((move & Moves.Manual) === 0) {
    const mover = load<i32>(frame, Frame.Mover);
    const victim = load<i32>(frame, Frame.Victim);
    const sums = sumsOf(node, mover);
    const row = load<i32>(sums, Sum.Target);
    isStale = isLeader(mover) | isLeader(victim);
    addTo(sums + Sum.Psqt, psqtOf(mover, toOf(move), row) - psqtOf(mover, fromOf(move), row));
    addTo(node + Node.StructureKey, structureOf(mover, toOf(move)) - structureOf(mover, fromOf(move)));
    if (victim !== 0) addPiece(node, victim, toOf(move), -1);
  }
  const first = load<i32>(frame, Frame.JournalSize);
  if (first !== load<i32>(State.JournalSize)) isStale |= followJournal(node, first);
  if (isStale !== 0) refreshSums(node);
}
