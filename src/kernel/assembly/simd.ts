// The loops that use SIMD, the network's aside, each beside the scalar form that the JavaScript build takes. Both give the same numbers.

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

/** A bit for each of sixteen bytes that differs between two addresses. */
// @inline
export function differingBytes(a: i32, b: i32): i32 {
  if (ASC_FEATURE_SIMD) return i8x16.bitmask(i8x16.ne(v128.load(a), v128.load(b)));
  let bits = 0;
  for (let i = 0; i < 16; i++) bits |= i32(load<u8>(a + i) !== load<u8>(b + i)) << i;
  return bits;
}

// @inline
function replaceBytes(sums: i32, added: i32, removed: i32, offset: i32): void {
  const low = i16x8.sub(v128.load8x8_s(added + offset), v128.load8x8_s(removed + offset));
  const high = i16x8.sub(v128.load8x8_s(added + offset, 8), v128.load8x8_s(removed + offset, 8));
  v128.store(sums + 2 * offset, i16x8.add(v128.load(sums + 2 * offset), low));
  v128.store(sums + 2 * offset, i16x8.add(v128.load(sums + 2 * offset, 16), high), 16);
}

// @inline
function replaceLine(sums: i32, added: i32, removed: i32): void {
  replaceBytes(sums, added, removed, 0);
  replaceBytes(sums, added, removed, 16);
  replaceBytes(sums, added, removed, 32);
  replaceBytes(sums, added, removed, 48);
}

/** Adds one row of bytes to as many two-byte sums, and subtracts another. `size` is a multiple of 16. */
// @inline
export function replaceByteRow(sums: i32, added: i32, removed: i32, size: i32): void {
  if (ASC_FEATURE_SIMD) {
    const rest = size & -64;
    for (let i = 0; i < rest; i += 64) replaceLine(sums + 2 * i, added + i, removed + i);
    for (let i = rest; i < size; i += 16) replaceBytes(sums, added, removed, i);
  } else {
    for (let i = 0, at = sums; i < size; i++, at += 2) {
      store<i16>(at, i32(load<i16>(at)) + i32(load<i8>(added + i)) - i32(load<i8>(removed + i)));
    }
  }
}
