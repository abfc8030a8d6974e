// Whether a move leaves its own royal piece safe, and whether it gives check. Ordinary moves are tried on the board alone.
import { Blocker, Cells, CheckFlag, Moves, PathKind, Slots } from '../constants';
import { Feature, Game, Scratch, State, Table } from '../memory-map';
import { AttackPath } from '../structs';
import {
  attackerAt,
  attackRow,
  blockersOn,
  checkFlags,
  firstPath,
  flagOf,
  flagsOf,
  flagsOfListed,
  listAttackers,
  pathsThrough,
  royalCheckFlags,
} from './attacks';
import { flagsAfterDrop, isLegalDrop } from './drops';
import { isAttackedByRule, isKnownLegal } from './host';
import { attemptMove, unmakeMove } from './position';
import {
  belongsTo,
  enemyArmies,
  fromOf,
  has,
  isDrop,
  isOrdinary,
  ownArmies,
  pieceAfter,
  pieceOn,
  royalOf,
  seatToMove,
  setPieceOn,
  slotAt,
  toOf,
} from './state';

/** The check flags that an ordinary move leaves on the mover. Unless it is in check, only paths through its cells matter. */
function flagsAfterOrdinary(move: i32): i32 {
  const seat = seatToMove();
  const royal = royalOf(seat);
  if (royal === Cells.Nowhere) return 0;
  const from = fromOf(move);
  const to = toOf(move);
  const target = select<i32>(to, royal, from === royal);
  const takesAll = (checkFlags() | i32(from === royal)) !== 0;
  const row = attackRow(target);
  const some = select<i32>(row, pathsThrough(row, from), takesAll);
  const enemies = enemyArmies(seat);
  const end = listAttackers(row, some, pathsThrough(row, to), enemies, 0);
  if (end === 0 && !has(Feature.AttackHooks)) return 0;

  const mover = pieceOn(from);
  const victim = pieceOn(to);
  setPieceOn(from, 0);
  setPieceOn(to, pieceAfter(mover, move));
  let flags = flagsOfListed(row, end, to, pieceOn(target), enemies);
  if (has(Feature.AttackHooks) && isAttackedByRule(target, seat, false)) flags |= CheckFlag.Check;
  setPieceOn(from, mover);
  setPieceOn(to, victim);
  return flags;
}

function flagsAfterMaking(move: i32): i32 {
  attemptMove(move);
  const flags = royalCheckFlags(seatToMove());
  unmakeMove();
  return flags;
}

/** The check flags that any move would leave on the mover's royal piece, found in the cheapest way that is exact. */
export function checkFlagsAfter(move: i32): i32 {
  return isOrdinary(move) ? flagsAfterOrdinary(move) : flagsAfterMaking(move);
}

export function isLegalByMake(move: i32): bool {
  return (flagsAfterMaking(move) & load<i32>(Game.Forbidden)) === 0;
}

/** Whether a pseudo-legal move leaves the mover's royal piece safe. */
// @inline
export function isLegal(move: i32): bool {
  if (isOrdinary(move)) return (flagsAfterOrdinary(move) & load<i32>(Game.Forbidden)) === 0;
  if (isDrop(move)) return isLegalDrop(move);
  if (royalOf(seatToMove()) === Cells.Nowhere) return true;
  const mayAsk = has(Feature.KnownLegalHooks) && (move & Moves.Special) !== 0 && slotAt(Slots.Volatile) === 0;
  return (mayAsk && isKnownLegal(move)) || isLegalByMake(move);
}

/**
 * The check flags that a move newly puts on a seat's royal piece: direct, discovered, or by becoming a screen. It is
 * exact for an ordinary move and a drop; what a mechanic adds to a move, or to the attacks, is left out.
 */
export function flagsGiven(move: i32, defender: i32): i32 {
  const royal = royalOf(defender);
  if (royal === Cells.Nowhere) return 0;
  if (move & Moves.Manual) return isDrop(move) ? flagsAfterDrop(move, defender, false) : 0;
  const from = fromOf(move);
  const to = toOf(move);
  const row = attackRow(royal);
  const attackers = ownArmies(seatToMove());
  const mover = pieceOn(from);
  const arrival = pieceAfter(mover, move);
  const direct = firstPath(row, arrival, to);
  const end = listAttackers(row, pathsThrough(row, from), pathsThrough(row, to), attackers, 0);
  if ((direct | end) === 0) return 0;

  const victim = pieceOn(to);
  const target = pieceOn(royal);
  setPieceOn(from, 0);
  setPieceOn(to, arrival);
  let flags = end === 0 ? 0 : flagsOfListed(row, end, to, target, attackers);
  if (direct !== 0) flags |= flagsOf(direct, arrival, target, attackers);
  setPieceOn(from, mover);
  setPieceOn(to, victim);
  return flags;
}

// To filter a whole list, one look at the royal piece marks each cell whose change could alter its check flags. An
// ordinary move that touches no mark leaves them as they are.

function mark(cell: i32): void {
  store<i32>(cell << 2, load<i32>(Scratch.Stamp), Table.Marks);
}

/** Marks a cell that any piece might come to. The hooks that add attacks call it for each cell that they read. */
export function markWide(cell: i32): void {
  mark(cell);
  store<i32>(Scratch.MarksAreWide, 1);
}

export function isMarked(cell: i32): bool {
  return load<i32>(cell << 2, Table.Marks) === load<i32>(Scratch.Stamp);
}

export function touchesMark(move: i32): i32 {
  return i32(isMarked(fromOf(move))) | i32(isMarked(toOf(move)));
}

/** Marks only the cells on the paths that some armies' pieces have in a row, whether those are open or not. */
export function markPathsOf(row: i32, armies: i32): void {
  store<i32>(Scratch.Stamp, load<i32>(Scratch.Stamp) + 1);
  for (let at = 0, end = listAttackers(row, row, row, armies, 0); at < end; at += 2) {
    const cell = attackerAt(at);
    for (let path = firstPath(row, pieceOn(cell), cell); path !== 0; path = load<i32>(path, AttackPath.Next)) {
      for (let i = 0; i < i32(load<u16>(path, AttackPath.Bytes)); i += 2) mark(load<u16>(path + i, AttackPath.Between));
    }
  }
}

/** Marks the cells that decide whether one enemy's paths are open, and returns their check flags. */
function markPaths(first: i32, cell: i32, target: i32, enemies: i32): i32 {
  let flags = 0;
  for (let path = first; path !== 0; path = load<i32>(path, AttackPath.Next)) {
    const kind = i32(load<u16>(path, AttackPath.Kind));
    const blockers = blockersOn(path);
    const excess = kind === PathKind.Run ? 0 : (blockers & Blocker.PiecesMask) - (kind & Blocker.Piece);
    if (excess > Blocker.Piece) continue;
    const end = path + load<u16>(path, AttackPath.Bytes);
    if (excess <= 0) {
      // The path is open, or one arrival could open it.
      for (let at = path; at < end; at += 2) markWide(load<u16>(at, AttackPath.Between));
      const flag = flagOf(path, blockers, pieceOn(cell), target, enemies);
      if (flag !== 0) mark(cell);
      flags |= flag;
    } else {
      // It holds one piece too many, which is pinned.
      for (let at = path; at < end; at += 2) {
        const between = i32(load<u16>(at, AttackPath.Between));
        const isOwn = i32(pieceOn(between) !== 0) & i32(!belongsTo(pieceOn(between), enemies));
        mark(select<i32>(between, Cells.Wall, isOwn));
      }
    }
  }
  return flags;
}

/** Marks the cells for `filterLegal`, and finds the check flags on the way. */
// @inline
export function markCheckInfo(): void {
  const seat = seatToMove();
  const royal = royalOf(seat);
  store<i32>(Scratch.Stamp, load<i32>(Scratch.Stamp) + 1);
  store<i32>(Scratch.MarksAreWide, 0);
  let flags = 0;
  if (royal !== Cells.Nowhere) {
    const row = attackRow(royal);
    const enemies = enemyArmies(seat);
    mark(royal);
    for (let at = 0, end = listAttackers(row, row, row, enemies, 0); at < end; at += 2) {
      const cell = attackerAt(at);
      flags |= markPaths(firstPath(row, pieceOn(cell), cell), cell, pieceOn(royal), enemies);
    }
    if (has(Feature.AttackHooks) && isAttackedByRule(royal, seat, true)) flags |= CheckFlag.Check;
  }
  store<i32>(State.CheckFlags, flags);
}

/** Puts the list's last move in the place of the one `at` an address, if that is illegal. Returns the list's end. */
// @inline
function dropIfIllegal(at: i32, end: i32): i32 {
  if (isLegal(load<i32>(at))) return end;
  store<i32>(at, load<i32>(end - 4));
  return end - 4;
}

/** Few moves need the test, and which is hard to foresee; so they are found without a branch, 32 at a time. */
// @inline
function filterSuspect(list: i32, stopAt: i32, end: i32, mayBeVolatile: bool): i32 {
  let last = end;
  for (let stop = stopAt; stop > list; stop -= 128) {
    let suspect = 0;
    for (let at = max(list, stop - 128); at < stop; at += 4) {
      const move = load<i32>(at);
      suspect = 2 * suspect + (touchesMark(move) | (mayBeVolatile ? i32(!isOrdinary(move)) : 0));
    }
    for (; suspect !== 0; suspect &= suspect - 1) last = dropIfIllegal(stop - 4 - (ctz(suspect) << 2), last);
  }
  return last;
}

function filterEvasions(list: i32, end: i32): i32 {
  let out = list;
  for (let at = list; at < end; at += 4) {
    const move = load<i32>(at);
    store<i32>(out, move);
    if ((touchesMark(move) | i32(!isOrdinary(move))) !== 0 && isLegal(move)) out += 4;
  }
  return out;
}

/**
 * Drops the illegal moves of a list, and returns its new end. `markCheckInfo` must have been called before the list was
 * generated. The moves from `added` on came from mechanics.
 */
export function filterLegal(list: i32, added: i32, end: i32): i32 {
  if (royalOf(seatToMove()) === Cells.Nowhere) return end;
  if (load<i32>(State.CheckFlags) & load<i32>(Game.Forbidden)) return filterEvasions(list, end);
  let last = end;
  for (let at = end - 4; at >= added; at -= 4) last = dropIfIllegal(at, last);
  if (has(Feature.VolatilePieces) || slotAt(Slots.Volatile) !== 0) return filterSuspect(list, added, last, true);
  if (load<i32>(Scratch.MarksAreWide) !== 0) return filterSuspect(list, added, last, false);
  // The usual case: only the royal piece and pinned pieces can move illegally.
  for (let suspect = load<i32>(Scratch.SuspectsEnd) - 8; suspect >= 0; suspect -= 8) {
    const first = load<i32>(suspect, Table.Suspects);
    for (let at = load<i32>(suspect, Table.Suspects + 4) - 4; at >= first; at -= 4) {
      if (flagsAfterOrdinary(load<i32>(at)) & load<i32>(Game.Forbidden)) {
        last -= 4;
        store<i32>(at, load<i32>(last));
      }
    }
  }
  return last;
}
