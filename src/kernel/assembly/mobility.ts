// Mobility: what pieces gain by where they can go, what they attack and defend, and how near the enemy's leader they
// strike. Pins and the moves that mechanics add are left out.
import { Cells, Ends, Mobility, Want } from '../constants';
import { Eval, Game, Table } from '../memory-map';
import { Group, Leap, Op, Ray, RayCache } from '../structs';
import { landingsFor, leapSize, programOf, runProgram } from './movegen';
import { occupancyOf } from './rays';
import { listEnd, listEntry, listStart, pieceOn, toOf } from './state';

// @inline
function pressureOn(cell: i32, weights: i32, targetRow: i32): i32 {
  return load<i32>(weights + (i32(load<u8>(targetRow + cell)) << 2), Mobility.Pressure << 2);
}

/** What it gains to reach a cell. `touches` is the address of the weights by what stands on a cell. */
// @inline
function weightOf(cell: i32, weights: i32, touches: i32, targetRow: i32): i32 {
  return load<i32>(touches + (pieceOn(cell) << 2)) + pressureOn(cell, weights, targetRow);
}

// @inline
function freedomOf(free: i32, weights: i32): i32 {
  return load<i32>(weights + (min(free, Mobility.MaxFree) << 2), Mobility.Freedom << 2);
}

/** The plain way, for any program. */
function sumByListing(program: i32, from: i32, weights: i32, touches: i32, targetRow: i32, everyone: i32): i32 {
  const list = load<i32>(Game.PieceMoves);
  let sum = 0;
  let free = 0;
  for (let at = list, end = runProgram(program, from, list, list, everyone, Want.All); at < end; at += 4) {
    const cell = toOf(load<i32>(at));
    free += i32(pieceOn(cell) === 0);
    sum += weightOf(cell, weights, touches, targetRow);
  }
  return sum + freedomOf(free, weights);
}

/** For each ray of a group: the running sums of the pressure on its cells, from none of them to two past its end. */
function fillRaySums(slot: i32, entry: i32, group: i32, weights: i32, targetRow: i32): void {
  const cache = load<i32>(Eval.RayCache);
  const end = load<i32>(group, Group.Next);
  if (load<i32>(cache, RayCache.Used) + ((end - group) / Ray.Size) * RayCache.MaxRayBytes > RayCache.SumsBytes) {
    for (let at = 0; at < RayCache.Used; at += RayCache.SlotBytes) store<i32>(cache + at, 0, RayCache.Row);
    store<i32>(cache, 0, RayCache.Used);
  }
  let out = cache + RayCache.Sums + load<i32>(cache, RayCache.Used);
  store<i32>(slot, entry, RayCache.Entry);
  store<i32>(slot, targetRow, RayCache.Row);
  store<i32>(slot, out, RayCache.Address);
  for (let ray = group + Group.Size; ray < end; ray += Ray.Size) {
    const length = ctz(load<i32>(ray, Ray.Beyond));
    let sum = 0;
    for (let i = 0; i <= length + 2; i++, out += 4) {
      store<i32>(out, sum);
      if (i < length)
        sum += pressureOn(load<i32>(load<i32>(ray, Ray.Cells) + (i << 2)) >> Cells.Bits, weights, targetRow);
    }
  }
  store<i32>(cache, out - cache - RayCache.Sums, RayCache.Used);
}

// @inline
function raySumsOf(entry: i32, group: i32, weights: i32, targetRow: i32): i32 {
  const index = (((entry + (targetRow << 12)) * 0x9e3779b1) >>> (32 - RayCache.SlotBits)) * RayCache.SlotBytes;
  const slot = load<i32>(Eval.RayCache) + index;
  if (load<i32>(slot, RayCache.Entry) !== entry || load<i32>(slot, RayCache.Row) !== targetRow) {
    fillRaySums(slot, entry, group, weights, targetRow);
  }
  return load<i32>(slot, RayCache.Address);
}

/** With running sums, a ray's weight needs no loop over its cells. */
// @inline
function sumOfRays(
  entry: i32,
  group: i32,
  landing: i32,
  weights: i32,
  touches: i32,
  targetRow: i32,
  overScreen: bool,
): i32 {
  const end = load<i32>(group, Group.Next);
  let sums = raySumsOf(entry, group, weights, targetRow);
  let sum = 0;
  let free = 0;
  let ray = group + Group.Size;
  do {
    const cells = load<i32>(ray, Ray.Cells);
    const occupancy = occupancyOf(ray);
    const near = ctz(occupancy) << 2;
    const first = pieceOn(load<i32>(cells + near) >> Cells.Bits);
    if (overScreen) {
      const far = ctz(occupancy & (occupancy - 1)) << 2;
      const second = pieceOn(load<i32>(cells + far) >> Cells.Bits);
      const lands = -((i32(load<u8>(landing + second)) & load<u8>(first, Table.Screens)) >> 2);
      const weight = load<i32>(touches + (second << 2)) + load<i32>(sums + far, 4) - load<i32>(sums + far);
      sum += load<i32>(sums + near) + (weight & lands);
    } else {
      const lands = i32(load<u8>(landing + first));
      sum += load<i32>(sums + near + lands) + (load<i32>(touches + (first << 2)) & -(lands >> 2));
    }
    free += near;
    sums += (ctz(load<i32>(ray, Ray.Beyond)) + 3) << 2;
    ray += Ray.Size;
  } while (ray < end);
  return sum + (free >> 2) * load<i32>(touches) + freedomOf(free >> 2, weights);
}

/** For a piece that moves and captures only over a screen. */
// @inline
function sumOfHops(entry: i32, group: i32, landing: i32, weights: i32, touches: i32, targetRow: i32): i32 {
  const end = load<i32>(group, Group.Next);
  let sums = raySumsOf(entry, group, weights, targetRow);
  let sum = 0;
  let free = 0;
  let ray = group + Group.Size;
  do {
    const cells = load<i32>(ray, Ray.Cells);
    const occupancy = occupancyOf(ray);
    const screen = pieceOn(load<i32>(cells + (ctz(occupancy) << 2)) >> Cells.Bits);
    const beyond = ctz(occupancy) + i32(load<u8>(screen, Table.Thickness));
    const size = ctz(occupancy >> beyond) << 2;
    const far = (beyond << 2) + size;
    const stop = pieceOn(load<i32>(cells + far) >> Cells.Bits);
    const lands = i32(load<u8>(landing + stop)) & load<u8>(screen, Table.Screens);
    sum += load<i32>(sums + far + lands) - load<i32>(sums + (beyond << 2));
    sum += load<i32>(touches + (stop << 2)) & -(lands >> 2);
    free += size;
    sums += (ctz(load<i32>(ray, Ray.Beyond)) + 3) << 2;
    ray += Ray.Size;
  } while (ray < end);
  return sum + (free >> 2) * load<i32>(touches) + freedomOf(free >> 2, weights);
}

// @inline
function onlyHops(group: i32, landing: i32): bool {
  return load<u16>(group, Group.Detail) === (Ends.MoveOverScreen | Ends.CaptureOverScreen) && !load<u8>(landing);
}

/** For leaps that need two cells to be empty. */
// @inline
function sumOfLongLeaps(group: i32, landing: i32, weights: i32, touches: i32, targetRow: i32): i32 {
  const end = load<i32>(group, Group.Next);
  let sum = 0;
  let free = 0;
  let leap = group + Group.Size;
  do {
    const cell = load<i32>(leap) >> Cells.Bits;
    const blockers = pieceOn(load<i32>(leap, 4)) | pieceOn(load<i32>(leap, 8));
    const lands = i32(load<u8>(landing + pieceOn(cell))) & load<u8>(blockers, Table.Vacant);
    free += lands & load<u8>(pieceOn(cell), Table.Vacant);
    sum += weightOf(cell, weights, touches, targetRow) & -(lands >> 2);
    leap += 12;
  } while (leap < end);
  return sum + freedomOf(free >> 2, weights);
}

// @inline
function sumOfLeaps(group: i32, landings: i32, weights: i32, touches: i32, targetRow: i32): i32 {
  const end = load<i32>(group, Group.Next);
  let sum = 0;
  let free = 0;
  let leap = group + Group.Size;
  do {
    const cell = i32(load<u16>(leap, Leap.To));
    const lands = leapSize(leap, landings);
    free += lands & load<u8>(pieceOn(cell), Table.Vacant);
    sum += weightOf(cell, weights, touches, targetRow) & -(lands >> 2);
    leap += Leap.Size;
  } while (leap < end);
  return sum + freedomOf(free >> 2, weights);
}

// @inline
function sumOfSteps(group: i32, landing: i32, weights: i32, touches: i32, targetRow: i32): i32 {
  const end = load<i32>(group, Group.Next);
  let sum = 0;
  let free = 0;
  let step = group + Group.Size;
  do {
    const cell = load<i32>(step) >> Cells.Bits;
    const lands = i32(load<u8>(landing + pieceOn(cell)));
    free += lands & load<u8>(pieceOn(cell), Table.Vacant);
    sum += weightOf(cell, weights, touches, targetRow) & -(lands >> 2);
    step += 4;
  } while (step < end);
  return sum + freedomOf(free >> 2, weights);
}

/** The tapered sum for some armies. `turn` is `Mobility.Moving` or `Mobility.Waiting`. The lines must be up to date. */
export function mobilitySum(armies: i32, turn: i32, targetRow: i32): i32 {
  const everyone = (2 << load<i32>(Game.Armies)) - 2;
  const landings = landingsFor(everyone, Want.All);
  let size = 0;
  for (let rest = armies; rest !== 0; rest &= rest - 1) {
    for (let at = listStart(ctz(rest)), end = listEnd(ctz(rest)); at < end; at += 4) {
      const entry = listEntry(at);
      store<i32>(size, entry, Table.Lifted);
      size += i32(load<i32>(pieceOn(entry & Cells.Mask) << 2, Table.Mobility) !== 0) << 2;
    }
  }
  let sum = 0;
  for (let i = 0; i < size; i += 4) {
    const entry = load<i32>(i, Table.Lifted);
    const weights = load<i32>(pieceOn(entry & Cells.Mask) << 2, Table.Mobility);
    const touches = weights + (turn << 2);
    const group = programOf(entry);
    const landing = landings + load<i32>(group, Group.Landing);
    // Most programs are one group. Those are summed without listing their moves.
    const op =
      load<u8>(load<i32>(group, Group.Next), Group.Op) === Op.End ? i32(load<u8>(group, Group.Op)) : i32(Op.End);
    if (op === Op.Leaps) sum += sumOfLeaps(group, landings, weights, touches, targetRow);
    else if (op === Op.Slides && load<u8>(landing))
      sum += sumOfRays(entry, group, landing, weights, touches, targetRow, false);
    else if (op === Op.Cannons) sum += sumOfRays(entry, group, landing, weights, touches, targetRow, true);
    else if (op === Op.Steps) sum += sumOfSteps(group, landing, weights, touches, targetRow);
    else if (op === Op.Hops && onlyHops(group, landing))
      sum += sumOfHops(entry, group, landing, weights, touches, targetRow);
    else if (op === Op.Gated && load<u16>(group, Group.Detail) === 2)
      sum += sumOfLongLeaps(group, landing, weights, touches, targetRow);
    else sum += sumByListing(group, entry & Cells.Mask, weights, touches, targetRow, everyone);
  }
  return sum;
}
