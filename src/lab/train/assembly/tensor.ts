// The loops of factored.ts.
import { Tensor } from '../memory-map';

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.995;

/** Makes each row of the table its prior plus its factors. */
export function compose(tensor: i32): void {
  const size = load<i32>(tensor, Tensor.RowSize);
  const rows = load<i32>(tensor, Tensor.Rows);
  const links = load<i32>(tensor, Tensor.Links);
  memory.copy(load<i32>(tensor, Tensor.Table), load<i32>(tensor, Tensor.Prior), rows * size);
  for (let row = 0; row < rows; row++) {
    const to = load<i32>(tensor, Tensor.Table) + row * size;
    for (let link = load<i32>(links + (row << 2)); link < load<i32>(links + (row << 2), 4); link += 4) {
      const from = load<i32>(tensor, Tensor.Values) + load<i32>(link) * size;
      const spread = v128.load(load<i32>(tensor, Tensor.Spreads) + (load<i32>(link) << 4));
      for (let i = 0; i < size; i += 16) {
        v128.store(to + i, f32x4.add(v128.load(to + i), f32x4.mul(spread, v128.load(from + i))));
      }
    }
  }
}

/** Hands each row's gradient on to its factors, and clears it. */
function gather(tensor: i32): void {
  const size = load<i32>(tensor, Tensor.RowSize);
  const rows = load<i32>(tensor, Tensor.Rows);
  const links = load<i32>(tensor, Tensor.Links);
  for (let row = 0; row < rows; row++) {
    const from = load<i32>(tensor, Tensor.Gradients) + row * size;
    for (let link = load<i32>(links + (row << 2)); link < load<i32>(links + (row << 2), 4); link += 4) {
      const to = load<i32>(tensor, Tensor.Slopes) + load<i32>(link) * size;
      for (let i = 0; i < size; i += 16) v128.store(to + i, f32x4.add(v128.load(to + i), v128.load(from + i)));
    }
  }
  memory.fill(load<i32>(tensor, Tensor.Gradients), 0, rows * size);
}

/** Numbers too small to matter would become denormal, and those are a hundred times slower to work with. */
function flushed(numbers: v128): v128 {
  return v128.and(numbers, f32x4.gt(f32x4.abs(numbers), f32x4.splat(1e-15)));
}

/** One step of Adam. Weight decay draws every factor toward 0. */
export function adamStep(tensor: i32, rate: f32, weightDecay: f32): void {
  gather(tensor);
  const size = load<i32>(tensor, Tensor.RowSize);
  const values = load<i32>(tensor, Tensor.Values);
  const slopes = load<i32>(tensor, Tensor.Slopes);
  const means = load<i32>(tensor, Tensor.Means);
  const squares = load<i32>(tensor, Tensor.Squares);
  for (let factor = 0; factor < load<i32>(tensor, Tensor.Factors); factor++) {
    const spread = v128.load(load<i32>(tensor, Tensor.Spreads) + (factor << 4));
    for (let at = factor * size, end = at + size; at < end; at += 16) {
      const value = v128.load(values + at);
      const slope = inline.always(
        flushed(f32x4.add(f32x4.mul(spread, v128.load(slopes + at)), f32x4.mul(value, f32x4.splat(weightDecay)))),
      );
      const mean = inline.always(blended(means + at, slope, MEAN_DECAY));
      const square = inline.always(blended(squares + at, f32x4.mul(slope, slope), SQUARE_DECAY));
      const step = f32x4.div(mean, f32x4.add(f32x4.sqrt(square), f32x4.splat(1e-3)));
      v128.store(values + at, inline.always(flushed(f32x4.sub(value, f32x4.mul(step, f32x4.splat(rate))))));
      v128.store(slopes + at, f32x4.splat(0));
    }
  }
}

/** Moves a running average toward new numbers. */
function blended(address: i32, numbers: v128, kept: f32): v128 {
  const sum = f32x4.add(f32x4.mul(v128.load(address), f32x4.splat(kept)), f32x4.mul(numbers, f32x4.splat(1 - kept)));
  const average = inline.always(flushed(sum));
  v128.store(address, average);
  return average;
}
