// Who attacks a cell. Bitsets find the few pieces that might, and each of their attack paths is then read off the board.
import { Blocker, Cells, CheckFlag, PathKind } from '../constants';
import { Cache, Feature, Game, State, Table } from '../memory-map';
import { AttackPath } from '../structs';
import { compileAttackRow, isAttackedByRule } from './host';
import { belongsTo, enemyArmies, has, pieceOn, pieceSquare, royalOf, seatToMove } from './state';

/** An attack row starts with the bitset of the cells that its paths start from. */
// @inline
export function attackRow(cell: i32): i32 {
  const row = load<i32>(cell << 2, Table.AttackRows);
  return row !== 0 ? row : compileAttackRow(cell);
}

/** The bitset of the cells whose paths in this row pass through a cell. */
export function pathsThrough(row: i32, cell: i32): i32 {
  return row + (cell + 1) * load<i32>(Game.BitsetBytes);
}

/** The first path of a piece on a cell to the row's target, or 0. */
export function firstPath(row: i32, piece: i32, cell: i32): i32 {
  return load<i32>(row + load<i32>(Game.RowHeads) + (pieceSquare(piece, cell) << 2));
}

/** `listAttackers` for the 64 cells at one offset in the bitsets. */
// @inline
function listWord(row: i32, some: i32, others: i32, occupancy: i32, offset: i32, start: i32): i32 {
  let end = start;
  let cells = (load<u64>(some + offset) | load<u64>(others + offset)) & load<u64>(occupancy + offset);
  for (; cells !== 0; cells &= cells - 1) {
    const cell = (offset << 3) + i32(ctz(cells));
    store<u16>(end, cell, Table.Attackers);
    end += i32(firstPath(row, pieceOn(cell), cell) !== 0) << 1;
  }
  return end;
}

/**
 * Lists the pieces of some armies that stand in either of two bitsets and have a path in the row, from an offset in
 * `Table.Attackers` on. An entry is two bytes for the cell. Returns the list's end.
 */
// @inline
export function listAttackers(row: i32, some: i32, others: i32, armies: i32, start: i32): i32 {
  const bytes = load<i32>(Game.BitsetBytes);
  let end = start;
  for (let rest = armies; rest !== 0; rest &= rest - 1) {
    const occupancy = State.Occupancy + (ctz(rest) << 6);
    end = listWord(row, some, others, occupancy, 0, end);
    end = listWord(row, some, others, occupancy, 8, end);
    if (bytes > 16) for (let i = 16; i < bytes; i += 8) end = listWord(row, some, others, occupancy, i, end);
    if (!has(Feature.ManyArmies)) break;
  }
  return end;
}

export function attackerAt(offset: i32): i32 {
  return load<u16>(offset, Table.Attackers);
}

function blockerAt(address: i32): i32 {
  return load<u16>(pieceOn(load<u16>(address, AttackPath.Between)) << 1, Table.Blockers);
}

// @inline
function fourBlockersAt(at: i32): i32 {
  return blockerAt(at) + blockerAt(at + 2) + blockerAt(at + 4) + blockerAt(at + 6);
}

/** The sum of the `Blocker` weights on a path. */
// @inline
export function blockersOn(path: i32): i32 {
  const end = path + load<u16>(path, AttackPath.Bytes);
  let sum = fourBlockersAt(path);
  for (let at = path + 8; at < end; at += 8) sum += fourBlockersAt(at);
  return sum;
}

export function mayTake(attacker: i32, piece: i32): i32 {
  return (load<i32>(attacker << 2, Table.Victims) >> piece) & 1;
}

/** Whether the path is empty up to an unbroken run of the defender's pieces, all of which the attacker may take. */
function endsInRun(path: i32, attacker: i32, attackers: i32): bool {
  let hasBegun = false;
  for (let at = path, end = path + load<u16>(path, AttackPath.Bytes); at < end; at += 2) {
    const cell = i32(load<u16>(at, AttackPath.Between));
    if (cell === Cells.Nowhere) break;
    const piece = pieceOn(cell);
    if (piece === 0 ? hasBegun : belongsTo(piece, attackers) || !mayTake(attacker, piece)) return false;
    hasBegun = piece !== 0;
  }
  return true;
}

/** The check flag of a path that has these blockers. `attackers` is the mask of the armies on the attacker's side. */
// @inline
export function flagOf(path: i32, blockers: i32, attacker: i32, target: i32, attackers: i32): i32 {
  const kind = i32(load<u16>(path, AttackPath.Kind));
  if (kind === PathKind.Run) return i32(endsInRun(path, attacker, attackers)) & mayTake(attacker, target);
  const flag = select<i32>(CheckFlag.Facing, mayTake(attacker, target), kind === PathKind.Facing);
  return select<i32>(flag, 0, blockers === (kind & Blocker.Piece));
}

/** The check flags of all the paths from `first` on, of which there is at least one. */
// @inline
export function flagsOf(first: i32, attacker: i32, target: i32, attackers: i32): i32 {
  let flags = 0;
  let path = first;
  do {
    flags |= flagOf(path, blockersOn(path), attacker, target, attackers);
    path = load<i32>(path, AttackPath.Next);
  } while (path !== 0);
  return flags;
}

/** The check flags that the listed attackers put on a piece, leaving out any that stands on the cell `except`. */
export function flagsOfListed(row: i32, end: i32, except: i32, target: i32, attackers: i32): i32 {
  let flags = 0;
  for (let at = 0; at < end; at += 2) {
    const cell = attackerAt(at);
    const piece = pieceOn(cell);
    if (cell !== except && piece !== 0) flags |= flagsOf(firstPath(row, piece, cell), piece, target, attackers);
  }
  return flags;
}

/** The check flags that a piece on `from` would put on a piece on `to`, pins aside. */
export function flagsBetween(from: i32, to: i32, attacker: i32, target: i32, attackers: i32): i32 {
  const path = firstPath(attackRow(to), attacker, from);
  return path === 0 ? 0 : flagsOf(path, attacker, target, attackers);
}

/** The check flags that a seat's piece would have on a cell, from every enemy. */
export function checkFlagsAt(cell: i32, piece: i32, seat: i32): i32 {
  const row = attackRow(cell);
  const enemies = enemyArmies(seat);
  const end = listAttackers(row, row, row, enemies, 0);
  const flags = end === 0 ? 0 : flagsOfListed(row, end, cell, piece, enemies);
  return has(Feature.AttackHooks) && isAttackedByRule(cell, seat, false) ? flags | CheckFlag.Check : flags;
}

/** The check flags on a seat's royal piece; none if it has no such piece. */
export function royalCheckFlags(seat: i32): i32 {
  const royal = royalOf(seat);
  return royal === Cells.Nowhere ? 0 : checkFlagsAt(royal, pieceOn(royal), seat);
}

/** The check flags of the seat to move. */
// @inline
export function checkFlags(): i32 {
  if (load<i32>(State.CheckFlags) === Cache.Unknown) store<i32>(State.CheckFlags, royalCheckFlags(seatToMove()));
  return load<i32>(State.CheckFlags);
}
