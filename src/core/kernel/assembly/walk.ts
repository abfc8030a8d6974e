// The twin of core/walk.ts. Lines are read from their occupancy, so no loop's length depends on the board.
import { At, Group, KernelOp, Leap, Promotion, Ray } from '../memory-map';
import {
  CELL_BITS,
  CELL_MASK,
  ENDS_CAPTURE,
  ENDS_CAPTURE_OVER_SCREEN,
  ENDS_MOVE_OVER_ENEMY,
  ENDS_MOVE_OVER_SCREEN,
  KIND_BITS,
  pieceOn,
  targetOf,
} from './shared';
import { isMarked, sift } from './survey';

function emptyIn(block: i32): u64 {
  return u64(i8x16.bitmask(i8x16.eq(v128.load(block), i8x16.splat(0))));
}

/** Brings the lines up to date, by finding the cells that have changed. So making a move costs nothing more. */
export function followBoard(): void {
  const places = load<i32>(At.Places);
  for (let block = 0; block < places; block += 64) {
    const now = ~(
      inline.always(emptyIn(block)) |
      (inline.always(emptyIn(block + 16)) << 16) |
      (inline.always(emptyIn(block + 32)) << 32) |
      (inline.always(emptyIn(block + 48)) << 48)
    );
    let changed = now ^ load<u64>(block >> 3, At.Occupied);
    store<u64>(block >> 3, now, At.Occupied);
    for (; changed !== 0; changed &= changed - 1) {
      const cell = (block + i32(ctz(changed))) << 2;
      const end = load<i32>(cell + 4, At.Crossings);
      for (let pair = load<i32>(cell, At.Crossings); pair < end; pair += 8) {
        const line = load<i32>(pair);
        store<i32>(line, load<i32>(line) ^ load<i32>(pair, 4));
      }
    }
  }
}

/** The landings of every mask against this prey. They are filled in on first use. */
export function landingsFor(prey: i32, quiet: i32): i32 {
  const count = load<i32>(At.MaskCount);
  const index = (prey & ~1) | quiet;
  const base = load<i32>(At.Landings) + ((index * count) << 8);
  if (load<u8>(index, At.LandingsReady) === 0) {
    for (let i = 0; i < count << 8; i++) {
      const piece = i & 255;
      const takes = piece === 0 ? quiet : (prey >> (piece >> KIND_BITS)) & 1;
      store<u8>(base + i, ((load<i32>(load<i32>(At.Masks) + ((i >> 8) << 2)) >> piece) & takes) << 2);
    }
    store<u8>(index, 1, At.LandingsReady);
  }
  return base;
}

function occupancyOf(ray: i32): i32 {
  return (load<i32>(load<i32>(ray, Ray.Line)) >>> load<i32>(ray, Ray.Start)) | load<i32>(ray, Ray.Beyond);
}

/** Writes the moves to the cells from one address on: at least `size` bytes of them. */
function spill(out: i32, cells: i32, size: i32, from: v128): void {
  v128.store(out, v128.or(v128.load(cells), from));
  v128.store(out, v128.or(v128.load(cells, 16), from), 16);
  if (size <= 32) return;
  let i = 32;
  do {
    v128.store(out + i, v128.or(v128.load(cells + i), from));
    i += 16;
  } while (i < size);
}

function slides(group: i32, landing: i32, from: i32, first: i32): i32 {
  const end = load<i32>(group, Group.Next);
  const quiet = -(i32(load<u8>(landing)) >> 2);
  const origin = i32x4.splat(from);
  let out = first;
  let ray = group + Group.Size;
  do {
    const cells = load<i32>(ray, Ray.Cells);
    const size = ctz(inline.always(occupancyOf(ray))) << 2;
    inline.always(spill(out, cells, size, origin));
    out += size & quiet;
    const stop = load<i32>(cells + size);
    store<i32>(out, stop | from);
    out += load<u8>(landing + pieceOn(stop >> CELL_BITS));
    ray += Ray.Size;
  } while (ray < end);
  return out;
}

function pounces(group: i32, landing: i32, from: i32, first: i32): i32 {
  const end = load<i32>(group, Group.Next);
  const quiet = -(i32(load<u8>(landing)) >> 2);
  const origin = i32x4.splat(from);
  let out = first;
  let ray = group + Group.Size;
  do {
    const cells = load<i32>(ray, Ray.Cells);
    const occupancy = inline.always(occupancyOf(ray));
    const size = ctz(occupancy) << 2;
    inline.always(spill(out, cells, size, origin));
    out += size & quiet;
    const screen = pieceOn(load<i32>(cells + size) >> CELL_BITS);
    const stop = load<i32>(cells + (ctz(occupancy & (occupancy - 1)) << 2));
    store<i32>(out, stop | from);
    out += i32(load<u8>(landing + pieceOn(stop >> CELL_BITS))) & load<u8>(screen, At.Screens);
    ray += Ray.Size;
  } while (ray < end);
  return out;
}

function hops(group: i32, landing: i32, from: i32, first: i32, prey: i32, quiet: i32): i32 {
  const end = load<i32>(group, Group.Next);
  const ends = i32(load<u8>(group, Group.Detail));
  const origin = i32x4.splat(from);
  let out = first;
  for (let ray = group + Group.Size; ray < end; ray += Ray.Size) {
    const line = load<i32>(ray, Ray.Cells);
    const occupancy = inline.always(occupancyOf(ray));
    const near = ctz(occupancy);
    if (load<u8>(landing)) {
      inline.always(spill(out, line, near << 2, origin));
      out += near << 2;
    }
    const screen = pieceOn(load<i32>(line + (near << 2)) >> CELL_BITS);
    store<i32>(out, load<i32>(line + (near << 2)) | from);
    if (ends & ENDS_CAPTURE) out += load<u8>(landing + screen);
    const past = near + load<u8>(screen, At.Thickness);
    if (past === near) continue;

    const size = ctz(occupancy >> past) << 2;
    const over =
      (prey >> (screen >> KIND_BITS)) & 1 ? ENDS_MOVE_OVER_SCREEN | ENDS_MOVE_OVER_ENEMY : ENDS_MOVE_OVER_SCREEN;
    if (ends & over & -quiet) {
      inline.always(spill(out, line + (past << 2), size, origin));
      out += size;
    }
    const stop = load<i32>(line + (past << 2) + size);
    store<i32>(out, stop | from);
    if (ends & ENDS_CAPTURE_OVER_SCREEN) out += load<u8>(landing + pieceOn(stop >> CELL_BITS));
  }
  return out;
}

function steps(group: i32, landing: i32, first: i32): i32 {
  const end = load<i32>(group, Group.Next);
  let out = first;
  let entry = group + Group.Size;
  do {
    const move = load<i32>(entry);
    const size = i32(load<u8>(landing + pieceOn(move >> CELL_BITS)));
    store<i32>(out, move);
    out += size;
    entry += 4;
  } while (entry < end);
  return out;
}

function sizeOf(leap: i32, landings: i32): i32 {
  const piece = pieceOn(load<i32>(leap, Leap.Move) >> CELL_BITS);
  const lands = i32(load<u8>(landings + load<u16>(leap, Leap.Landing) + piece));
  return lands & load<u8>(pieceOn(load<u16>(leap, Leap.Gate)), At.Vacant);
}

function leaps(group: i32, landings: i32, first: i32): i32 {
  const end = load<i32>(group, Group.Next);
  let out = first;
  let entry = group + Group.Size;
  do {
    const move = load<i32>(entry, Leap.Move);
    const other = load<i32>(entry, Leap.Size + Leap.Move);
    const second = out + inline.always(sizeOf(entry, landings));
    const next = second + inline.always(sizeOf(entry + Leap.Size, landings));
    store<i32>(out, move);
    store<i32>(second, other);
    out = next;
    entry += 2 * Leap.Size;
  } while (entry < end);
  return out;
}

function gatedLeaps(group: i32, landing: i32, first: i32): i32 {
  const end = load<i32>(group, Group.Next);
  const size = (i32(load<u8>(group, Group.Detail)) + 1) << 2;
  let out = first;
  for (let entry = group + Group.Size; entry < end; entry += size) {
    let blockers = 0;
    for (let gate = 4; gate < size; gate += 4) blockers |= pieceOn(load<i32>(entry + gate));
    store<i32>(out, load<i32>(entry));
    out += i32(load<u8>(landing + pieceOn(load<i32>(entry) >> CELL_BITS))) & load<u8>(blockers, At.Vacant);
  }
  return out;
}

function dropRepeats(first: i32, end: i32): i32 {
  let out = first;
  for (let at = first; at < end; at += 4) {
    const move = load<i32>(at);
    store<i32>(out, move);
    out += 4 - load<u8>(targetOf(move), At.Seen);
    store<u8>(targetOf(move), 4, At.Seen);
  }
  for (let at = first; at < out; at += 4) store<u8>(targetOf(load<i32>(at)), 0, At.Seen);
  return out;
}

function promote(piece: i32, quiet: i32, first: i32, end: i32): i32 {
  const table = load<i32>(piece << 2, At.Promotions);
  const count = load<i32>(table, Promotion.Count);
  let out = end;
  for (let at = end - 4; at >= first; at -= 4) {
    const move = load<i32>(at);
    const promotes = load<u8>(table + targetOf(move), Promotion.Zone) !== 0;
    for (let k = 0; promotes && k < count; k++) {
      store<i32>(out, move | load<i32>(table + (k << 2), Promotion.Kinds));
      out += 4;
    }
    if (promotes ? load<i32>(table, Promotion.Optional) === 0 : quiet === 0 && pieceOn(targetOf(move)) === 0) {
      out -= 4;
      store<i32>(at, load<i32>(out));
    }
  }
  return out;
}

/** Runs a whole program, from any group on. */
function run(program: i32, usual: i32, from: i32, first: i32, out: i32, prey: i32, want: i32): i32 {
  let landings = usual;
  let quiet = want;
  let end = out;
  for (let group = program; load<u8>(group, Group.Op) !== KernelOp.End; group = load<i32>(group, Group.Next)) {
    const op = i32(load<u8>(group, Group.Op));
    const landing = landings + load<u16>(group, Group.Landing);
    if (op === KernelOp.Steps) end = steps(group, landing, end);
    else if (op === KernelOp.Lame) end = leaps(group, landings, end);
    else if (op === KernelOp.Slides) end = slides(group, landing, from, end);
    else if (op === KernelOp.Pounces) end = pounces(group, landing, from, end);
    else if (op === KernelOp.Hops) end = hops(group, landing, from, end, prey, quiet);
    else if (op === KernelOp.Gated) end = gatedLeaps(group, landing, end);
    else if (op === KernelOp.Unique) end = dropRepeats(first, end);
    else if (op === KernelOp.Promote) end = promote(pieceOn(from), want, first, end);
    else {
      quiet = 1;
      landings = landingsFor(prey, 1);
    }
  }
  return end;
}

/** Writes the moves of one piece, given as in `Position.lists`, and returns their end. */
export function movesOf(entry: i32, landings: i32, first: i32, prey: i32, want: i32): i32 {
  const from = entry & CELL_MASK;
  let out = first;
  // Most programs are leaps, or rays, or one group of each, and those are run in line.
  let group = load<i32>(load<i32>(At.Starts) + ((entry >> CELL_BITS) << 2));
  let op = i32(load<u8>(group, Group.Op));
  if (u32(op - KernelOp.Steps) <= u32(KernelOp.Lame - KernelOp.Steps)) {
    if (op === KernelOp.Steps) out = inline.always(steps(group, landings + load<u16>(group, Group.Landing), out));
    else out = inline.always(leaps(group, landings, out));
    group = load<i32>(group, Group.Next);
    op = load<u8>(group, Group.Op);
  }
  if (op !== KernelOp.End) {
    if (op <= KernelOp.Pounces) {
      const landing = landings + load<u16>(group, Group.Landing);
      if (op === KernelOp.Slides) out = inline.always(slides(group, landing, from, out));
      else out = inline.always(pounces(group, landing, from, out));
      group = load<i32>(group, Group.Next);
    }
    if (load<u8>(group, Group.Op) !== KernelOp.End) out = run(group, landings, from, first, out, prey, want);
  }
  return out;
}

/** Writes the moves of some armies from an address on, and returns their end. With `sifts` it calls `sift` too. */
export function walk(list: i32, armies: i32, prey: i32, want: i32, sifts: bool): i32 {
  followBoard();
  const landings = landingsFor(prey, want);
  let out = list;
  store<i32>(At.SuspectsEnd, 0);
  for (let rest = armies; rest !== 0; rest &= rest - 1) {
    const army = ctz(rest);
    const end = ((army << CELL_BITS) + load<i32>(army << 2, At.ListSizes)) << 2;
    for (let slot = army << (CELL_BITS + 2); slot < end; slot += 4) {
      const entry = load<i32>(slot, At.Lists);
      const first = out;
      out = inline.always(movesOf(entry, landings, first, prey, want));
      if (isMarked(entry & CELL_MASK)) {
        const suspect = load<i32>(At.SuspectsEnd);
        store<i32>(suspect, first, At.Suspects);
        store<i32>(suspect + 4, out, At.Suspects);
        store<i32>(At.SuspectsEnd, suspect + 8);
      }
    }
  }
  return sifts ? sift(list, out) : out;
}
