// Every loop that uses SIMD, each beside the scalar form that the JavaScript build takes. Both give the same numbers.
import { Net } from '../constants';

/** Writes moves from `from` to the cells of a ray: at least `size` bytes of them, and perhaps a few more. */
// @inline
export function writeRayMoves(out: i32, cells: i32, size: i32, from: i32): void {
  if (ASC_FEATURE_SIMD) {
    const origin = i32x4.splat(from);
    v128.store(out, v128.or(v128.load(cells), origin));
    v128.store(out, v128.or(v128.load(cells, 16), origin), 16);
    for (let i = 32; i < size; i += 16) v128.store(out + i, v128.or(v128.load(cells + i), origin));
  } else {
    for (let i = 0; i < size; i += 4) store<i32>(out + i, load<i32>(cells + i) | from);
  }
}

/** Copies at least `size` bytes, and up to 16 more. */
// @inline
export function copyWords(to: i32, from: i32, size: i32): void {
  if (ASC_FEATURE_SIMD) for (let i = 0; i < size; i += 16) v128.store(to + i, v128.load(from + i));
  else for (let i = 0; i < size; i += 4) store<i32>(to + i, load<i32>(from + i));
}

/** Whether a bitset has a cell that another lacks. */
// @inline
export function hasOutside(cells: i32, others: i32, size: i32): bool {
  if (ASC_FEATURE_SIMD) {
    let rest = v128.andnot(v128.load(cells), v128.load(others));
    for (let i = 16; i < size; i += 16) rest = v128.or(rest, v128.andnot(v128.load(cells + i), v128.load(others + i)));
    return v128.any_true(rest);
  }
  let bits = 0;
  for (let i = 0; i < size; i += 4) bits |= load<i32>(cells + i) & ~load<i32>(others + i);
  return bits !== 0;
}

/** The largest of the words from `start` to `end`. Three words of `i32.MIN_VALUE` must follow them. */
// @inline
export function maxOf(start: i32, end: i32): i32 {
  if (ASC_FEATURE_SIMD) {
    let lanes = v128.load(start);
    for (let at = start + 16; at < end; at += 16) lanes = i32x4.max_s(lanes, v128.load(at));
    lanes = i32x4.max_s(lanes, v128.shuffle<i32>(lanes, lanes, 2, 3, 0, 1));
    return i32x4.extract_lane(i32x4.max_s(lanes, v128.shuffle<i32>(lanes, lanes, 1, 0, 3, 2)), 0);
  }
  let best = load<i32>(start);
  for (let at = start + 4; at < end; at += 4) best = max(best, load<i32>(at));
  return best;
}

/** Replaces those of such words that are above a bar with `i32.MIN_VALUE`, and returns how many they were. */
// @inline
export function strikeOutAbove(start: i32, end: i32, bar: i32): i32 {
  let count = 0;
  if (ASC_FEATURE_SIMD) {
    for (let at = start; at < end; at += 16) {
      const isAbove = i32x4.gt_s(v128.load(at), i32x4.splat(bar));
      v128.store(at, v128.bitselect(i32x4.splat(i32.MIN_VALUE), v128.load(at), isAbove));
      count += popcnt(i32x4.bitmask(isAbove));
    }
  } else {
    for (let at = start; at < end; at += 4) {
      if (load<i32>(at) <= bar) continue;
      store<i32>(at, i32.MIN_VALUE);
      count++;
    }
  }
  return count;
}

/** The long loops take so many bytes at a time, at fixed offsets from one address, which spares the runtime an addition for each. */
const STRIDE = 128;

// @inline
function updateBlock(to: i32, from: i32, added: i32, removed: i32, taken: i32, takes: bool, offset: i32): void {
  const moved = i16x8.sub(i16x8.add(v128.load(from + offset), v128.load(added + offset)), v128.load(removed + offset));
  v128.store(to + offset, takes ? i16x8.sub(moved, v128.load(taken + offset)) : moved);
}

// @inline
function updateStride(to: i32, from: i32, added: i32, removed: i32, taken: i32, takes: bool): void {
  updateBlock(to, from, added, removed, taken, takes, 0);
  updateBlock(to, from, added, removed, taken, takes, 16);
  updateBlock(to, from, added, removed, taken, takes, 32);
  updateBlock(to, from, added, removed, taken, takes, 48);
  updateBlock(to, from, added, removed, taken, takes, 64);
  updateBlock(to, from, added, removed, taken, takes, 80);
  updateBlock(to, from, added, removed, taken, takes, 96);
  updateBlock(to, from, added, removed, taken, takes, 112);
}

/** Writes one view's accumulator: another, plus one row of weights, less one, and with `takes` less a second. */
// @inline
export function updateRow(to: i32, from: i32, added: i32, removed: i32, taken: i32, takes: bool, size: i32): void {
  if (ASC_FEATURE_SIMD) {
    const rest = size & -STRIDE;
    for (let i = 0; i < rest; i += STRIDE) updateStride(to + i, from + i, added + i, removed + i, taken + i, takes);
    for (let i = rest; i < size; i += 16) updateBlock(to, from, added, removed, taken, takes, i);
  } else {
    for (let i = 0; i < size; i += 2) {
      const gone = i32(load<i16>(removed + i)) + (takes ? i32(load<i16>(taken + i)) : 0);
      store<i16>(to + i, i32(load<i16>(from + i)) + i32(load<i16>(added + i)) - gone);
    }
  }
}

/** Writes the sum of some rows of weights, whose addresses are the words from `first` to `end`. */
// @inline
export function sumRows(to: i32, first: i32, end: i32, size: i32): void {
  if (ASC_FEATURE_SIMD) {
    for (let i = 0; i < size; i += 32) {
      let low = i16x8.splat(0);
      let high = low;
      for (let at = first; at < end; at += 4) {
        low = i16x8.add(low, v128.load(load<i32>(at) + i));
        high = i16x8.add(high, v128.load(load<i32>(at) + i, 16));
      }
      v128.store(to + i, low);
      v128.store(to + i, high, 16);
    }
  } else {
    for (let i = 0; i < size; i += 2) {
      let sum = 0;
      for (let at = first; at < end; at += 4) sum += i32(load<i16>(load<i32>(at) + i));
      store<i16>(to + i, sum);
    }
  }
}

// @inline
function addBlock(lanes: v128, accumulator: i32, weights: i32, one: v128, offset: i32): v128 {
  const active = i16x8.min_s(i16x8.max_s(v128.load(accumulator + offset), i16x8.splat(0)), one);
  return i32x4.add(lanes, i32x4.dot_i16x8_s(i16x8.mul(active, v128.load(weights + offset)), active));
}

// @inline
function addStride(first: v128, accumulator: i32, weights: i32, one: v128): v128 {
  let lanes = addBlock(first, accumulator, weights, one, 0);
  lanes = addBlock(lanes, accumulator, weights, one, 16);
  lanes = addBlock(lanes, accumulator, weights, one, 32);
  lanes = addBlock(lanes, accumulator, weights, one, 48);
  lanes = addBlock(lanes, accumulator, weights, one, 64);
  lanes = addBlock(lanes, accumulator, weights, one, 80);
  lanes = addBlock(lanes, accumulator, weights, one, 96);
  return addBlock(lanes, accumulator, weights, one, 112);
}

/** The sum over one view of each neuron's squared clipped ReLU times its output weight. */
// @inline
export function weightedActivations(accumulator: i32, weights: i32, size: i32): i64 {
  if (ASC_FEATURE_SIMD) {
    const one = i16x8.splat(i16(Net.One));
    const rest = size & -STRIDE;
    let lanes = i32x4.splat(0);
    for (let i = 0; i < rest; i += STRIDE) lanes = addStride(lanes, accumulator + i, weights + i, one);
    for (let i = rest; i < size; i += 16) lanes = addBlock(lanes, accumulator, weights, one, i);
    const low = i64(i32x4.extract_lane(lanes, 0)) + i64(i32x4.extract_lane(lanes, 1));
    return low + i64(i32x4.extract_lane(lanes, 2)) + i64(i32x4.extract_lane(lanes, 3));
  }
  let total: i64 = 0;
  for (let i = 0; i < size; i += 32) {
    let part = 0;
    for (let j = i; j < i + 32; j += 2) {
      const activation = min(max(i32(load<i16>(accumulator + j)), 0), Net.One);
      part += activation * activation * i32(load<i16>(weights + j));
    }
    total += i64(part);
  }
  return total;
}

/** A bit for each of sixteen bytes that differs between two addresses. */
// @inline
export function differingBytes(a: i32, b: i32): i32 {
  if (ASC_FEATURE_SIMD) return i8x16.bitmask(i8x16.ne(v128.load(a), v128.load(b)));
  let bits = 0;
  for (let i = 0; i < 16; i++) bits |= i32(load<u8>(a + i) !== load<u8>(b + i)) << i;
  return bits;
}

/** Adds one row of bytes to as many two-byte sums, and subtracts another. `size` is a multiple of 16. */
// @inline
export function replaceByteRow(sums: i32, added: i32, removed: i32, size: i32): void {
  if (ASC_FEATURE_SIMD) {
    for (let i = 0, at = sums; i < size; i += 16, at += 32) {
      const low = i16x8.sub(v128.load8x8_s(added + i), v128.load8x8_s(removed + i));
      const high = i16x8.sub(v128.load8x8_s(added + i, 8), v128.load8x8_s(removed + i, 8));
      v128.store(at, i16x8.add(v128.load(at), low));
      v128.store(at, i16x8.add(v128.load(at, 16), high), 16);
    }
  } else {
    for (let i = 0, at = sums; i < size; i++, at += 2) {
      store<i16>(at, i32(load<i16>(at)) + i32(load<i8>(added + i)) - i32(load<i8>(removed + i)));
    }
  }
}
