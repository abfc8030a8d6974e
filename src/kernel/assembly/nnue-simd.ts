// The network's loops, each in SIMD beside the scalar form that the JavaScript build takes. Both give the same numbers.
import { Net } from '../constants';

/** The long loops take so many bytes at a time, at fixed offsets from one address, which spares the runtime an addition for each. */
const STRIDE = 128;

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
function addActivations(lanes: v128, sums: v128, weights: v128, one: v128): v128 {
  const active = i16x8.min_s(i16x8.max_s(sums, i16x8.splat(0)), one);
  return i32x4.add(lanes, i32x4.dot_i16x8_s(i16x8.mul(active, weights), active));
}

// @inline
function totalOf(lanes: v128): i64 {
  const low = i64(i32x4.extract_lane(lanes, 0)) + i64(i32x4.extract_lane(lanes, 1));
  return low + i64(i32x4.extract_lane(lanes, 2)) + i64(i32x4.extract_lane(lanes, 3));
}

// @inline
function addBlock(lanes: v128, accumulator: i32, weights: i32, one: v128, offset: i32): v128 {
  return addActivations(lanes, v128.load(accumulator + offset), v128.load(weights + offset), one);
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
    if (rest < size) for (let i = rest; i < size; i += 16) lanes = addBlock(lanes, accumulator, weights, one, i);
    return totalOf(lanes);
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

// @inline
function updateBlock(
  lanes: v128,
  to: i32,
  from: i32,
  added: i32,
  removed: i32,
  taken: i32,
  takes: bool,
  weights: i32,
  weighs: bool,
  one: v128,
  offset: i32,
): v128 {
  const moved = i16x8.sub(i16x8.add(v128.load(from + offset), v128.load(added + offset)), v128.load(removed + offset));
  const sums = takes ? i16x8.sub(moved, v128.load(taken + offset)) : moved;
  v128.store(to + offset, sums);
  return weighs ? addActivations(lanes, sums, v128.load(weights + offset), one) : lanes;
}

// @inline
function updateStride(
  first: v128,
  to: i32,
  from: i32,
  added: i32,
  removed: i32,
  taken: i32,
  takes: bool,
  weights: i32,
  weighs: bool,
  one: v128,
): v128 {
  let lanes = updateBlock(first, to, from, added, removed, taken, takes, weights, weighs, one, 0);
  lanes = updateBlock(lanes, to, from, added, removed, taken, takes, weights, weighs, one, 16);
  lanes = updateBlock(lanes, to, from, added, removed, taken, takes, weights, weighs, one, 32);
  lanes = updateBlock(lanes, to, from, added, removed, taken, takes, weights, weighs, one, 48);
  lanes = updateBlock(lanes, to, from, added, removed, taken, takes, weights, weighs, one, 64);
  lanes = updateBlock(lanes, to, from, added, removed, taken, takes, weights, weighs, one, 80);
  lanes = updateBlock(lanes, to, from, added, removed, taken, takes, weights, weighs, one, 96);
  return updateBlock(lanes, to, from, added, removed, taken, takes, weights, weighs, one, 112);
}

/**
 * Writes one view's accumulator: another, plus one row of weights, less one, and with `takes` less a second. With `weighs`
 * the same pass also finds its `weightedActivations`. Both flags are constants wherever this is inlined.
 */
// @inline
export function updateRow(
  to: i32,
  from: i32,
  added: i32,
  removed: i32,
  taken: i32,
  takes: bool,
  weights: i32,
  weighs: bool,
  size: i32,
): i64 {
  if (ASC_FEATURE_SIMD) {
    const one = i16x8.splat(i16(Net.One));
    const rest = size & -STRIDE;
    let lanes = i32x4.splat(0);
    for (let i = 0; i < rest; i += STRIDE)
      lanes = updateStride(lanes, to + i, from + i, added + i, removed + i, taken + i, takes, weights + i, weighs, one);
    if (rest < size)
      for (let i = rest; i < size; i += 16)
        lanes = updateBlock(lanes, to, from, added, removed, taken, takes, weights, weighs, one, i);
    return totalOf(lanes);
  }
  for (let i = 0; i < size; i += 2) {
    const gone = i32(load<i16>(removed + i)) + (takes ? i32(load<i16>(taken + i)) : 0);
    store<i16>(to + i, i32(load<i16>(from + i)) + i32(load<i16>(added + i)) - gone);
  }
  return weighs ? weightedActivations(to, weights, size) : 0;
}
