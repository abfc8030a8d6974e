// The twin of ../plain.ts. All arguments are byte addresses or sizes, and the output weights lie at address 0.
import { Net } from '../memory-map';

export function update(to: i32, from: i32, added: i32, removed: i32, taken: i32, size: i32): void {
  let i = 0;
  do {
    inline.always(updateBlock(to + i, from + i, added + i, removed + i, taken + i));
    inline.always(updateBlock(to + i + 16, from + i + 16, added + i + 16, removed + i + 16, taken + i + 16));
    i += 32;
  } while (i < size);
}

function updateBlock(to: i32, from: i32, added: i32, removed: i32, taken: i32): void {
  const gone = i16x8.add(v128.load(removed), v128.load(taken));
  v128.store(to, i16x8.sub(i16x8.add(v128.load(from), v128.load(added)), gone));
}

function weighed(sums: i32, weights: i32, zero: v128, one: v128): v128 {
  const activity = i16x8.min_s(i16x8.max_s(v128.load(sums), zero), one);
  return i32x4.dot_i16x8_s(i16x8.mul(activity, v128.load(weights)), activity);
}

export function output(mover: i32, waiter: i32, half: i32): i32 {
  const zero = i16x8.splat(0);
  const one = i16x8.splat(i16(Net.One));
  let total = zero;
  let i = 0;
  do {
    total = i32x4.add(total, inline.always(weighed(mover + i, i, zero, one)));
    total = i32x4.add(total, inline.always(weighed(waiter + i, half + i, zero, one)));
    i += 16;
  } while (i < half);
  const low = i32x4.extract_lane(total, 0) + i32x4.extract_lane(total, 1);
  return (low + i32x4.extract_lane(total, 2) + i32x4.extract_lane(total, 3)) >> Net.ScoreShift;
}
