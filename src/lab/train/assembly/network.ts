// One slice of the network, in floats: 16 neurons, in the mover's view and in the other. A row of a slice is one cache
// line, so a whole slice stays in the processor's cache while a batch goes through it.
import { BatchWord, Slice, Tensor } from '../memory-map';

// @inline
function clipped(sums: v128): v128 {
  return f32x4.pmin(f32x4.pmax(sums, f32x4.splat(0)), f32x4.splat(1));
}

/** Stores four neurons' activations, and returns their share of the score. */
// @inline
function activate(sums: v128, activations: i32, weights: i32, offset: i32): v128 {
  const active = clipped(sums);
  v128.store(activations + offset, active);
  return f32x4.mul(f32x4.mul(active, active), v128.load(weights + offset));
}

/** `first` is the address of the view's first input, and inputs are 8 bytes apart. */
// @inline
function forwardView(table: i32, first: i32, end: i32, activations: i32, weights: i32): v128 {
  let a = f32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let at = first; at < end; at += 8) {
    const row = table + load<i32>(at);
    a = f32x4.add(a, v128.load(row));
    b = f32x4.add(b, v128.load(row, 16));
    c = f32x4.add(c, v128.load(row, 32));
    d = f32x4.add(d, v128.load(row, 48));
  }
  const low = f32x4.add(activate(a, activations, weights, 0), activate(b, activations, weights, 16));
  return f32x4.add(low, f32x4.add(activate(c, activations, weights, 32), activate(d, activations, weights, 48)));
}

/** Writes the slice's share of each sample's score, and keeps the activations for `backward`. */
export function forward(inputs: i32, outputs: i32, batch: i32, end: i32, activations: i32, scores: i32): void {
  const table = load<i32>(inputs, Tensor.Table);
  for (let sample = batch, active = activations, score = scores; sample < end; score += 4) {
    const next = load<i32>(sample, BatchWord.Next);
    const weights = load<i32>(outputs, Tensor.Table) + load<i32>(sample, BatchWord.Bucket) * 2 * Slice.RowBytes;
    const mover = forwardView(table, sample + BatchWord.Inputs, next, active, weights);
    const other = forwardView(
      table,
      sample + BatchWord.Inputs + 4,
      next,
      active + Slice.RowBytes,
      weights + Slice.RowBytes,
    );
    const total = f32x4.add(mover, other);
    const low = f32x4.extract_lane(total, 0) + f32x4.extract_lane(total, 1);
    store<f32>(score, low + f32x4.extract_lane(total, 2) + f32x4.extract_lane(total, 3));
    active += 2 * Slice.RowBytes;
    sample = next;
  }
}

// @inline
function addTo(address: i32, numbers: v128): void {
  v128.store(address, f32x4.add(v128.load(address), numbers));
}

/** Adds to four output weights' gradients, and returns the loss's slope by those neurons' sums. */
// @inline
function slopeOf(activations: i32, weights: i32, gradients: i32, slope: v128, offset: i32): v128 {
  const active = v128.load(activations + offset);
  const pushed = f32x4.mul(active, slope);
  addTo(gradients + offset, f32x4.mul(pushed, active));
  return v128.and(f32x4.mul(f32x4.add(pushed, pushed), v128.load(weights + offset)), f32x4.lt(active, f32x4.splat(1)));
}

/** After `forward`: adds to the gradients, given the loss's slope by each sample's score. */
export function backward(inputs: i32, outputs: i32, batch: i32, end: i32, activations: i32, slopes: i32): void {
  const gradients = load<i32>(inputs, Tensor.Gradients);
  for (let sample = batch, active = activations, at = slopes; sample < end; at += 4) {
    const next = load<i32>(sample, BatchWord.Next);
    const slope = f32x4.splat(load<f32>(at));
    for (let view = 0; view < 2; view++, active += Slice.RowBytes) {
      const output = (2 * load<i32>(sample, BatchWord.Bucket) + view) * Slice.RowBytes;
      const weights = load<i32>(outputs, Tensor.Table) + output;
      const outputGradients = load<i32>(outputs, Tensor.Gradients) + output;
      const a = slopeOf(active, weights, outputGradients, slope, 0);
      const b = slopeOf(active, weights, outputGradients, slope, 16);
      const c = slopeOf(active, weights, outputGradients, slope, 32);
      const d = slopeOf(active, weights, outputGradients, slope, 48);
      for (let input = sample + BatchWord.Inputs + (view << 2); input < next; input += 8) {
        const row = gradients + load<i32>(input);
        addTo(row, a);
        addTo(row + 16, b);
        addTo(row + 32, c);
        addTo(row + 48, d);
      }
    }
    sample = next;
  }
}
