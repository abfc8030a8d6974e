// Pseudo-legal moves: runs the pieces' programs. It calls no hook. `want` is a constant wherever these are inlined.
import { Cells, Want } from '../constants';
import { Feature, Game, Scratch, State, Table } from '../memory-map';
import { Group, Leap, Op, Promotion } from '../structs';
import { compileProgram } from './host';
import { isMarked } from './legality';
import { hops, longLine, slides, updateLines } from './rays';
import {
  belongsTo,
  enemyArmies,
  has,
  listEnd,
  listEntry,
  listStart,
  ownArmies,
  pieceOn,
  pieceSquare,
  seatToMove,
  toOf,
} from './state';

function fillLandings(index: i32, enemies: i32, want: i32): i32 {
  const size = load<i32>(Game.MaskCount) << 8;
  const base = load<i32>(Game.Landings) + index * size;
  for (let i = 0; i < size; i++) {
    const piece = i & 255;
    const isWanted = piece === 0 ? want !== Want.Noisy : want !== Want.Quiet && belongsTo(piece, enemies);
    store<u8>(base + i, ((load<i32>(load<i32>(Game.Masks) + ((i >> 8) << 2)) >> piece) & i32(isWanted)) << 2);
  }
  store<i32>(index << 2, base, Table.Landings);
  return base;
}

/** For each mask of victims, the landing table against these enemies. They are filled in on first use. */
// @inline
export function landingsFor(enemies: i32, want: i32): i32 {
  const index = (enemies >> 1) * 3 + want;
  const base = load<i32>(index << 2, Table.Landings);
  return base !== 0 ? base : fillLandings(index, enemies, want);
}

/** The program of a piece, given as a list entry. */
// @inline
export function programOf(entry: i32): i32 {
  const program = load<i32>(load<i32>(Game.Programs) + ((entry >> Cells.Bits) << 2));
  return program !== 0 ? program : compileProgram(pieceOn(entry & Cells.Mask), entry & Cells.Mask);
}

// @inline
function steps(group: i32, landing: i32, first: i32): i32 {
  const end = load<i32>(group, Group.Next);
  let out = first;
  let entry = group + Group.Size;
  do {
    const move = load<i32>(entry);
    const size = i32(load<u8>(landing + pieceOn(move >> Cells.Bits)));
    store<i32>(out, move);
    out += size;
    entry += 4;
  } while (entry < end);
  return out;
}

// @inline
export function leapSize(leap: i32, landings: i32): i32 {
  const lands = i32(load<u8>(landings + load<i32>(leap, Leap.Landing) + pieceOn(load<u16>(leap, Leap.To))));
  return lands & load<u8>(pieceOn(load<u16>(leap, Leap.Gate)), Table.Vacant);
}

// @inline
function leaps(group: i32, landings: i32, first: i32): i32 {
  const end = load<i32>(group, Group.Next);
  let out = first;
  let entry = group + Group.Size;
  do {
    const move = load<i32>(entry, Leap.Move);
    const other = load<i32>(entry, Leap.Size + Leap.Move);
    const second = out + leapSize(entry, landings);
    const next = second + leapSize(entry + Leap.Size, landings);
    store<i32>(out, move);
    store<i32>(second, other);
    out = next;
    entry += 2 * Leap.Size;
  } while (entry < end);
  return out;
}

function gatedLeaps(group: i32, landing: i32, first: i32): i32 {
  const end = load<i32>(group, Group.Next);
  const size = (i32(load<u16>(group, Group.Detail)) + 1) << 2;
  let out = first;
  for (let entry = group + Group.Size; entry < end; entry += size) {
    let blockers = 0;
    for (let gate = 4; gate < size; gate += 4) blockers |= pieceOn(load<i32>(entry + gate));
    store<i32>(out, load<i32>(entry));
    out += i32(load<u8>(landing + pieceOn(load<i32>(entry) >> Cells.Bits))) & load<u8>(blockers, Table.Vacant);
  }
  return out;
}

function dropRepeats(first: i32, end: i32): i32 {
  let out = first;
  for (let at = first; at < end; at += 4) {
    const move = load<i32>(at);
    store<i32>(out, move);
    out += 4 - load<u8>(toOf(move), Table.Seen);
    store<u8>(toOf(move), 4, Table.Seen);
  }
  for (let at = first; at < out; at += 4) store<u8>(toOf(load<i32>(at)), 0, Table.Seen);
  return out;
}

/** Replaces or supplements, with their promotions, the moves of one piece that can promote. Returns the list's end. */
export function addPromotions(piece: i32, want: i32, first: i32, end: i32): i32 {
  const table = load<i32>(piece << 2, Table.Promotions);
  const isOptional = load<i32>(table, Promotion.Optional) !== 0;
  // A compulsory promotion is noisy.
  const count = want === Want.Quiet && !isOptional ? 0 : load<i32>(table, Promotion.Count);
  let out = end;
  // Downwards, so that a move from the end of the list can fill a gap without being looked at twice.
  for (let at = end - 4; at >= first; at -= 4) {
    const move = load<i32>(at);
    const promotes = load<u8>(table + toOf(move), Promotion.Zone) !== 0;
    for (let k = 0; promotes && k < count; k++) {
      store<i32>(out, move | load<i32>(table + (k << 2), Promotion.Kinds));
      out += 4;
    }
    if (promotes ? !isOptional : want === Want.Noisy && pieceOn(toOf(move)) === 0) {
      out -= 4;
      store<i32>(at, load<i32>(out));
    }
  }
  return out;
}

/** Runs a whole program, from any group on. The piece's moves so far lie from `first` to `out`. */
export function runProgram(program: i32, from: i32, first: i32, out: i32, enemies: i32, want: i32): i32 {
  let landings = landingsFor(enemies, want);
  let wantsQuiet = want !== Want.Noisy;
  let end = out;
  for (let group = program; load<u8>(group, Group.Op) !== Op.End; group = load<i32>(group, Group.Next)) {
    const op = i32(load<u8>(group, Group.Op));
    const landing = landings + load<i32>(group, Group.Landing);
    if (op === Op.Hops) end = hops(group, landing, from, end, enemies, wantsQuiet);
    else if (op === Op.Steps) end = steps(group, landing, end);
    else if (op === Op.Leaps) end = leaps(group, landings, end);
    else if (op === Op.Slides) end = slides(group, landing, from, end, Want.All, false);
    else if (op === Op.Cannons) end = slides(group, landing, from, end, Want.All, true);
    else if (op === Op.Gated) end = gatedLeaps(group, landing, end);
    else if (op === Op.Unique) end = dropRepeats(first, end);
    else if (op === Op.Promote) end = addPromotions(pieceOn(from), want, first, end);
    else if (op === Op.LongLine) end = longLine(group, landing, end, enemies, wantsQuiet);
    else if (want === Want.Noisy) {
      wantsQuiet = true;
      landings = landingsFor(enemies, Want.All);
    }
  }
  return end;
}

/** Most programs are leaps, or rays, or one group of each, and those are run in line. */
// @inline
function movesOf(program: i32, from: i32, landings: i32, first: i32, enemies: i32, want: i32): i32 {
  let out = first;
  let group = program;
  let op = i32(load<u8>(group, Group.Op));
  if (u32(op - Op.Steps) <= u32(Op.Leaps - Op.Steps)) {
    if (op === Op.Steps) out = steps(group, landings + load<i32>(group, Group.Landing), out);
    else out = leaps(group, landings, out);
    group = load<i32>(group, Group.Next);
    op = load<u8>(group, Group.Op);
  }
  if (op !== Op.End) {
    if (op <= Op.Cannons) {
      const landing = landings + load<i32>(group, Group.Landing);
      if (op === Op.Slides) out = slides(group, landing, from, out, want, false);
      else out = slides(group, landing, from, out, want, true);
      group = load<i32>(group, Group.Next);
    }
    if (load<u8>(group, Group.Op) !== Op.End) out = runProgram(group, from, first, out, enemies, want);
  }
  return out;
}

/** Writes the moves of the piece on a cell, which may capture these armies, and returns their end. */
export function generatePieceMoves(list: i32, cell: i32, enemies: i32): i32 {
  updateLines();
  const program = programOf((pieceSquare(pieceOn(cell), cell) << Cells.Bits) | cell);
  return movesOf(program, cell, landingsFor(enemies, Want.All), list, enemies, Want.All);
}

/** Notes the moves of a piece that stands on a marked cell, for `filterLegal`. */
// @inline
function noteSuspect(cell: i32, first: i32, end: i32): void {
  if (!isMarked(cell)) return;
  const suspect = load<i32>(Scratch.SuspectsEnd);
  store<i32>(suspect, first, Table.Suspects);
  store<i32>(suspect, end, Table.Suspects + 4);
  store<i32>(Scratch.SuspectsEnd, suspect + 8);
}

// @inline
function generateForEach(list: i32, want: i32, notesSuspects: bool): i32 {
  updateLines();
  const seat = seatToMove();
  const enemies = enemyArmies(seat);
  const landings = landingsFor(enemies, want);
  let out = list;
  store<i32>(Scratch.SuspectsEnd, 0);
  for (let rest = ownArmies(seat); rest !== 0; rest &= rest - 1) {
    for (let at = listStart(ctz(rest)), end = listEnd(ctz(rest)); at < end; at += 4) {
      const entry = listEntry(at);
      const first = out;
      out = movesOf(programOf(entry), entry & Cells.Mask, landings, first, enemies, want);
      if (notesSuspects) noteSuspect(entry & Cells.Mask, first, out);
    }
    if (!has(Feature.ManyArmies)) break;
  }
  return out;
}

export function generateAll(list: i32): i32 {
  return generateForEach(list, Want.All, true);
}

export function generateQuiet(list: i32): i32 {
  return generateForEach(list, Want.Quiet, false);
}

/** A bit for each of up to 32 list entries: whether its piece would meet one of `Scratch.Enemies` on an empty board. */
// @inline
function mayCapture(first: i32, end: i32): i32 {
  const bytes = load<i32>(Game.BitsetBytes);
  const low = load<u64>(Scratch.Enemies);
  const high = load<u64>(Scratch.Enemies + 8);
  let pieces = 0;
  let at = end;
  do {
    at -= 4;
    const outOfReach = load<i32>(Game.OutOfReach) + (listEntry(at) >> Cells.Bits) * bytes;
    let met = (low & ~load<u64>(outOfReach)) | (high & ~load<u64>(outOfReach, 8));
    if (bytes > 16) {
      for (let i = 16; i < bytes; i += 8) met |= load<u64>(i, Scratch.Enemies) & ~load<u64>(outOfReach + i);
    }
    pieces = 2 * pieces + i32(met !== 0);
  } while (at > first);
  return pieces;
}

/** Writes sixteen bytes of `Scratch.Enemies`. Its spare bit lets the pieces that promote through. */
// @inline
function noteEnemies(enemies: i32, offset: i32): void {
  let low: u64 = 0;
  let high = select<u64>(u64(1) << 63, 0, offset + 16 === load<i32>(Game.BitsetBytes));
  for (let rest = enemies; rest !== 0; rest &= rest - 1) {
    low |= load<u64>((ctz(rest) << 6) + offset, State.Occupancy);
    high |= load<u64>((ctz(rest) << 6) + offset, State.Occupancy + 8);
    if (!has(Feature.ManyArmies)) break;
  }
  store<u64>(offset, low, Scratch.Enemies);
  store<u64>(offset, high, Scratch.Enemies + 8);
}

export function generateNoisy(list: i32): i32 {
  const seat = seatToMove();
  const enemies = enemyArmies(seat);
  const bytes = load<i32>(Game.BitsetBytes);
  noteEnemies(enemies, 0);
  if (bytes > 16) for (let i = 16; i < bytes; i += 16) noteEnemies(enemies, i);
  updateLines();
  const landings = landingsFor(enemies, Want.Noisy);
  let out = list;
  for (let rest = ownArmies(seat); rest !== 0; rest &= rest - 1) {
    for (let first = listStart(ctz(rest)), end = listEnd(ctz(rest)); first < end; first += 128) {
      for (let pieces = mayCapture(first, min(end, first + 128)); pieces !== 0; pieces &= pieces - 1) {
        const entry = listEntry(first + (ctz(pieces) << 2));
        out = movesOf(programOf(entry), entry & Cells.Mask, landings, out, enemies, Want.Noisy);
      }
    }
    if (!has(Feature.ManyArmies)) break;
  }
  return out;
}
