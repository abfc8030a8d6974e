// The loops that use SIMD, the network's aside, each beside the scalar form that the JavaScript build takes. Both give the same numbers.

/** Writes moves from `from` to the cells of a ray: at least `size` bytes of them, and perhaps a few more. */
// @inline
export function writeRayMoves(out: i32, cells: i32, size: i32, from: i32): void {
  if (ASC_FEATURE_SIMD) {
    const origin = i32x4.splat(from);
    v128.store(out, v128.or(v128.load(cells), origin));
    v128.store(out, v128.or(v128.load(cells, 16), origin), 16);
    if (size > 32) for (let i = 32; i < size; i += 16) v128.store(out + i, v128.or(v128.load(cells + i), origin));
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

/** Copies 16, 32 or 48 bytes, with no loop. */
// @inline
export function copyShort(to: i32, from: i32, size: i32): void {
  if (ASC_FEATURE_SIMD) {
    v128.store(to, v128.load(from));
    if (size > 16) v128.store(to, v128.load(from, 16), 16);
    if (size > 32) v128.store(to, v128.load(from, 32), 32);
  } else {
    copyWords(to, from, size);
  }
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

// @inline
function differingSixteen(a: i32, b: i32, offset: i32): u64 {
  return u64(i8x16.bitmask(i8x16.ne(v128.load(a + offset), v128.load(b + offset)))) << u64(offset);
}

/** A bit for each of 64 bytes that differs between two addresses. */
// @inline
export function differingBytes(a: i32, b: i32): u64 {
  if (ASC_FEATURE_SIMD) {
    return (
      differingSixteen(a, b, 0) | differingSixteen(a, b, 16) | differingSixteen(a, b, 32) | differingSixteen(a, b, 48)
    );
  }
  let bits: u64 = 0;
  for (let i = 0; i < 64; i++) if (load<u8>(a + i) !== load<u8>(b + i)) bits |= u64(1) << u64(i);
  return bits;
}

// @inline
function replaceEightBytes(sums: i32, in1: i32, out1: i32, in2: i32, out2: i32, offset: i32): void {
  const first = i16x8.sub(v128.load8x8_s(in1 + offset), v128.load8x8_s(out1 + offset));
  const second = i16x8.sub(v128.load8x8_s(in2 + offset), v128.load8x8_s(out2 + offset));
  v128.store(sums + 2 * offset, i16x8.add(v128.load(sums + 2 * offset), i16x8.add(first, second)));
}

// @inline
function replaceLine(sums: i32, in1: i32, out1: i32, in2: i32, out2: i32): void {
  replaceEightBytes(sums, in1, out1, in2, out2, 0);
  replaceEightBytes(sums, in1, out1, in2, out2, 8);
  replaceEightBytes(sums, in1, out1, in2, out2, 16);
  replaceEightBytes(sums, in1, out1, in2, out2, 24);
  replaceEightBytes(sums, in1, out1, in2, out2, 32);
  replaceEightBytes(sums, in1, out1, in2, out2, 40);
  replaceEightBytes(sums, in1, out1, in2, out2, 48);
  replaceEightBytes(sums, in1, out1, in2, out2, 56);
}

/** Adds two rows of bytes to as many two-byte sums, and subtracts two others. `size` is a multiple of 8. */
// @inline
export function replaceByteRows(sums: i32, in1: i32, out1: i32, in2: i32, out2: i32, size: i32): void {
  if (ASC_FEATURE_SIMD) {
    const rest = size & -64;
    for (let i = 0; i < rest; i += 64) replaceLine(sums + 2 * i, in1 + i, out1 + i, in2 + i, out2 + i);
    if (rest < size) for (let i = rest; i < size; i += 8) replaceEightBytes(sums, in1, out1, in2, out2, i);
  } else {
    for (let i = 0, at = sums; i < size; i++, at += 2) {
      const added = i32(load<i8>(in1 + i)) + i32(load<i8>(in2 + i));
      store<i16>(at, i32(load<i16>(at)) + added - i32(load<i8>(out1 + i)) - i32(load<i8>(out2 + i)));
    }
  }
}
