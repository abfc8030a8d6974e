// Drops from the hand: listing them, and testing them without making them.
import { Cells, CheckFlag, PieceFlag } from '../constants';
import { Feature, Game, Scratch, State, Table } from '../memory-map';
import { Drop, Hands } from '../structs';
import {
  attackRow,
  checkFlags,
  firstPath,
  flagsOf,
  flagsOfListed,
  listAttackers,
  pathsThrough,
  royalCheckFlags,
} from './attacks';
import { isMarked } from './legality';
import { attemptMove, unmakeMove } from './position';
import {
  armyOf,
  belongsTo,
  countOf,
  droppedPiece,
  enemyArmies,
  has,
  listEnd,
  listEntry,
  listStart,
  pieceOn,
  royalOf,
  seatToMove,
  setPieceOn,
  slotAt,
  toOf,
} from './state';

function findEmptyCells(hands: i32): void {
  for (let i = 0; i < load<i32>(Game.BitsetBytes); i += 8) {
    let occupied: u64 = 0;
    for (let army = 0; army <= load<i32>(Game.Armies); army++) occupied |= load<u64>((army << 6) + i, State.Occupancy);
    store<u64>(hands + i, ~occupied, Hands.Empty);
  }
}

/** Returns the address of the bitset of the empty cells on the files that have fewer than `limit` of the piece. */
function findOpenFiles(hands: i32, piece: i32, limit: i32): i32 {
  const bytes = load<i32>(Game.BitsetBytes);
  for (let i = 0; i < bytes; i += 8) store<u64>(hands + i, load<u64>(hands + i, Hands.Empty), Hands.Open);
  for (let i = 0; i < Hands.Size - Hands.FileTally; i += 8) store<u64>(hands + i, 0, Hands.FileTally);
  for (let at = listStart(armyOf(piece)), end = listEnd(armyOf(piece)); at < end; at += 4) {
    const cell = listEntry(at) & Cells.Mask;
    if (pieceOn(cell) !== piece) continue;
    const file = cell % load<i32>(hands, Hands.FileCount);
    const count = i32(load<u8>(hands + file, Hands.FileTally)) + 1;
    store<u8>(hands + file, count, Hands.FileTally);
    for (let i = 0; count === limit && i < bytes; i += 8) {
      const closed = load<u64>(hands + (file << 6) + i, Hands.Files);
      store<u64>(hands + i, load<u64>(hands + i, Hands.Open) & ~closed, Hands.Open);
    }
  }
  return hands + Hands.Open;
}

/** Writes the pseudo-legal drops of the seat to move, and returns their end. */
export function generateDrops(list: i32): i32 {
  const hands = load<i32>(Game.Hands);
  const drops = hands + (seatToMove() << 2);
  let out = list;
  findEmptyCells(hands);
  for (let drop = load<i32>(drops, Hands.Drops); drop < load<i32>(drops, Hands.Drops + 4); drop += Drop.Size) {
    if (slotAt(load<i32>(drop, Drop.Slot)) === 0) continue;
    const piece = load<i32>(drop, Drop.Piece);
    const limit = load<i32>(drop, Drop.PerFile);
    const open = limit > 0 && countOf(piece) >= limit ? findOpenFiles(hands, piece, limit) : hands + Hands.Empty;
    for (let i = 0; i < load<i32>(Game.BitsetBytes); i += 8) {
      const move = load<i32>(drop, Drop.Move) | (i << (3 + Cells.Bits));
      for (let cells = load<u64>(drop + i, Drop.Cells) & load<u64>(open + i); cells !== 0; cells &= cells - 1) {
        store<i32>(out, move | (i32(ctz(cells)) << Cells.Bits));
        out += 4;
      }
    }
  }
  return out;
}

/**
 * The check flags that a drop leaves on a seat's royal piece, which must be on the board. Unless `takesAll` is set, only
 * the paths from the drop's cell and through it are read.
 */
export function flagsAfterDrop(move: i32, defender: i32, takesAll: bool): i32 {
  const royal = royalOf(defender);
  const piece = droppedPiece(move);
  const to = toOf(move);
  const row = attackRow(royal);
  const attackers = enemyArmies(defender);
  const starts = select<i32>(row, pathsThrough(row, to), takesAll);
  const direct = belongsTo(piece, attackers) ? firstPath(row, piece, to) : 0;
  const end = listAttackers(row, starts, starts, attackers, 0);
  if ((direct | end) === 0) return 0;
  setPieceOn(to, piece);
  let flags = flagsOfListed(row, end, to, pieceOn(royal), attackers);
  if (direct !== 0) flags |= flagsOf(direct, piece, pieceOn(royal), attackers);
  setPieceOn(to, 0);
  return flags;
}

/** The same, exactly: also where a mechanic adds attacks, or where the royal piece is the one dropped. */
function flagsOn(move: i32, defender: i32, takesAll: bool): i32 {
  if (!has(Feature.AttackHooks) && (load<u8>(droppedPiece(move), Table.Flags) & PieceFlag.Royal) === 0) {
    return royalOf(defender) === Cells.Nowhere ? 0 : flagsAfterDrop(move, defender, takesAll);
  }
  attemptMove(move);
  const flags = royalCheckFlags(defender);
  unmakeMove();
  return flags;
}

function givesBarredCheck(move: i32): bool {
  return has(Feature.DropsMayNotCheck) && (flagsOn(move, 1 - seatToMove(), false) & CheckFlag.Check) !== 0;
}

export function isLegalDrop(move: i32): bool {
  return (flagsOn(move, seatToMove(), checkFlags() !== 0) & load<i32>(Game.Forbidden)) === 0 && !givesBarredCheck(move);
}

/** Writes the legal drops, and returns their end. The cells must still be marked by `markCheckInfo`. */
export function generateLegalDrops(list: i32): i32 {
  const end = generateDrops(list);
  const hasRoyal = royalOf(seatToMove()) !== Cells.Nowhere;
  if (hasRoyal && load<i32>(Scratch.MarksAreWide) === 0 && checkFlags() === 0 && !has(Feature.DropsMayNotCheck))
    return end;
  const isSafe = (checkFlags() & load<i32>(Game.Forbidden)) === 0;
  let out = list;
  for (let at = list; at < end; at += 4) {
    const move = load<i32>(at);
    store<i32>(out, move);
    if (!hasRoyal || isMarked(toOf(move)) ? isLegalDrop(move) : isSafe && !givesBarredCheck(move)) out += 4;
  }
  return out;
}
