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

/** Whether two bitsets have a cell in common. */
// @inline
export function intersects(a: i32, b: i32, size: i32): bool {
  if (ASC_FEATURE_SIMD) {
    let common = v128.and(v128.load(a), v128.load(b));
    for (let i = 16; i < size; i += 16) common = v128.or(common, v128.and(v128.load(a + i), v128.load(b + i)));
    return v128.any_true(common);
  }
  let shared = 0;
  for (let i = 0; i < size; i += 4) shared |= load<i32>(a + i) & load<i32>(b + i);
  return shared !== 0;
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

// @inline
function updateBlock(to: i32, from: i32, added: i32, removed: i32, taken: i32, takes: bool, offset: i32): void {
  const moved = i16x8.sub(i16x8.add(v128.load(from + offset), v128.load(added + offset)), v128.load(removed + offset));
  v128.store(to + offset, takes ? i16x8.sub(moved, v128.load(taken + offset)) : moved);
}

/** Writes one view's accumulator: another, plus one row of weights, less one, and with `takes` less a second. */
// @inline
export function updateRow(to: i32, from: i32, added: i32, removed: i32, taken: i32, takes: bool, size: i32): void {
  if (ASC_FEATURE_SIMD) {
    let i = 0;
    do {
      updateBlock(to, from, added, removed, taken, takes, i);
      updateBlock(to, from, added, removed, taken, takes, i + 16);
      i += 32;
    } while (i < size);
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

/** The sum over one view of each neuron's squared clipped ReLU times its output weight. */
// @inline
export function weightedActivations(accumulator: i32, weights: i32, size: i32): i64 {
  if (ASC_FEATURE_SIMD) {
    const zero = i16x8.splat(0);
    const one = i16x8.splat(i16(Net.One));
    let lanes = zero;
    let i = 0;
    do {
      const first = i16x8.min_s(i16x8.max_s(v128.load(accumulator + i), zero), one);
      const second = i16x8.min_s(i16x8.max_s(v128.load(accumulator + i, 16), zero), one);
      lanes = i32x4.add(lanes, i32x4.dot_i16x8_s(i16x8.mul(first, v128.load(weights + i)), first));
      lanes = i32x4.add(lanes, i32x4.dot_i16x8_s(i16x8.mul(second, v128.load(weights + i, 16)), second));
      i += 32;
    } while (i < size);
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
