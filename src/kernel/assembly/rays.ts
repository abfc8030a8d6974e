// The moves of sliders and hoppers. Each line keeps its occupancy in a word, so a ray's first piece is found by counting
// zeros, and no loop's length depends on the board.
import { Cells, Ends, Want } from '../constants';
import { Game, Scratch, State, Table } from '../memory-map';
import { Group, Ray } from '../structs';
import { writeRayMoves } from './simd';
import { belongsTo, pieceOn } from './state';

// @inline
function toggleLine(pairs: i32, offset: i32): void {
  const line = load<i32>(pairs + offset);
  store<i32>(line, load<i32>(line) ^ load<i32>(pairs + offset, 4));
}

/** `updateLines` for the 64 cells at one offset in the bitsets. */
// @inline
function updateLinesOfWord(i: i32): void {
  const lastArmy = load<i32>(Game.Armies) << 6;
  let now = load<u64>(i, State.Occupancy) | load<u64>(i, State.Occupancy + 64) | load<u64>(i, State.Occupancy + 128);
  if (lastArmy >= 192) for (let army = 192; army <= lastArmy; army += 64) now |= load<u64>(army + i, State.Occupancy);
  let changed = now ^ load<u64>(i, Scratch.LineOccupancy);
  store<u64>(i, now, Scratch.LineOccupancy);
  for (; changed !== 0; changed &= changed - 1) {
    const cell = ((i << 3) + i32(ctz(changed))) << 2;
    const end = load<i32>(cell, Table.Crossings + 4);
    for (let pair = load<i32>(cell, Table.Crossings); pair < end; pair += 32) {
      toggleLine(pair, 0);
      toggleLine(pair, 8);
      toggleLine(pair, 16);
      toggleLine(pair, 24);
    }
  }
}

/** Brings the lines up to date, by finding the cells that have changed. So making a move costs nothing more. */
// @inline
export function updateLines(): void {
  const bytes = (load<i32>(Game.Places) + 7) >> 3;
  updateLinesOfWord(0);
  if (bytes > 8) updateLinesOfWord(8);
  if (bytes > 16) for (let i = 16; i < bytes; i += 8) updateLinesOfWord(i);
}

// @inline
export function occupancyOf(ray: i32): i32 {
  return (load<i32>(load<i32>(ray, Ray.Line)) >>> load<i32>(ray, Ray.Start)) | load<i32>(ray, Ray.Beyond);
}

// A move is written before it is known to be possible, and the list then grows by 0 or 4 bytes. That spares a branch
// which the processor could not predict. Each function returns the list's new end.

// @inline
export function slides(group: i32, landing: i32, from: i32, first: i32, want: i32, overScreen: bool): i32 {
  const end = load<i32>(group, Group.Next);
  const quiet = -(i32(load<u8>(landing)) >> 2);
  let out = first;
  let ray = group + Group.Size;
  do {
    const cells = load<i32>(ray, Ray.Cells);
    const occupancy = occupancyOf(ray);
    const size = ctz(occupancy) << 2;
    if (want !== Want.Noisy) {
      writeRayMoves(out, cells, size, from);
      out += size & quiet;
    }
    if (want !== Want.Quiet) {
      const near = load<i32>(cells + size);
      const stop = overScreen ? load<i32>(cells + (ctz(occupancy & (occupancy - 1)) << 2)) : near;
      const lands = i32(load<u8>(landing + pieceOn(stop >> Cells.Bits)));
      store<i32>(out, stop | from);
      out += overScreen ? lands & load<u8>(pieceOn(near >> Cells.Bits), Table.Screens) : lands;
    }
    ray += Ray.Size;
  } while (ray < end);
  return out;
}

/** The ways in which a quiet move may go over this piece. */
function endsOver(screen: i32, enemies: i32): i32 {
  return select<i32>(Ends.MoveOverScreen | Ends.MoveOverEnemy, Ends.MoveOverScreen, belongsTo(screen, enemies));
}

export function hops(group: i32, landing: i32, from: i32, first: i32, enemies: i32, wantsQuiet: bool): i32 {
  const end = load<i32>(group, Group.Next);
  const ends = i32(load<u16>(group, Group.Detail));
  let out = first;
  for (let ray = group + Group.Size; ray < end; ray += Ray.Size) {
    const cells = load<i32>(ray, Ray.Cells);
    const occupancy = occupancyOf(ray);
    const near = ctz(occupancy);
    if (load<u8>(landing)) {
      writeRayMoves(out, cells, near << 2, from);
      out += near << 2;
    }
    const screen = pieceOn(load<i32>(cells + (near << 2)) >> Cells.Bits);
    if (ends & Ends.Capture) {
      store<i32>(out, load<i32>(cells + (near << 2)) | from);
      out += load<u8>(landing + screen);
    }
    const thickness = i32(load<u8>(screen, Table.Thickness));
    const beyond = cells + ((near + thickness) << 2);
    const size = ctz(occupancy >> (near + thickness)) << 2;
    // With no screen, `size` is 0 and the stop is the first piece again.
    if (wantsQuiet) {
      writeRayMoves(out, beyond, size, from);
      out += select<i32>(size, 0, ends & endsOver(screen, enemies));
    }
    const stop = load<i32>(beyond + size);
    store<i32>(out, stop | from);
    if (ends & Ends.CaptureOverScreen) {
      out += i32(load<u8>(landing + pieceOn(stop >> Cells.Bits))) & load<u8>(screen, Table.Screens);
    }
  }
  return out;
}

/** A line that has no occupancy word is read cell by cell. */
export function longLine(group: i32, landing: i32, first: i32, enemies: i32, wantsQuiet: bool): i32 {
  const ends = i32(load<u16>(group, Group.Detail));
  let out = first;
  let at = group + Group.Size;
  let step = i32(load<u8>(landing));
  for (let capture: i32 = Ends.Capture; ; capture = Ends.CaptureOverScreen) {
    for (; pieceOn(load<i32>(at) >> Cells.Bits) === 0; at += 4) {
      store<i32>(out, load<i32>(at));
      out += step;
    }
    const stop = pieceOn(load<i32>(at) >> Cells.Bits);
    store<i32>(out, load<i32>(at));
    if (ends & capture) out += load<u8>(landing + stop);
    if (capture !== Ends.Capture || load<u8>(stop, Table.Thickness) === 0) break;
    at += i32(load<u8>(stop, Table.Thickness)) << 2;
    step = wantsQuiet && ends & endsOver(stop, enemies) ? 4 : 0;
  }
  return out;
}
