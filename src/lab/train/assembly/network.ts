// One slice of the network, in floats: 16 neurons, in each view of a sample. A row of a slice is one cache line,
// so a whole slice stays in the processor's cache while a batch goes through it.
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

/** Adds the slice's share to each sample's score, and keeps the activations for `backward`. */
export function forward(inputs: i32, outputs: i32, batch: i32, end: i32, activations: i32, scores: i32): void {
  const table = load<i32>(inputs, Tensor.Table);
  for (let view = batch, active = activations; view < end; active += Slice.RowBytes) {
    const next = load<i32>(view, BatchWord.Next);
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let input = view + BatchWord.Inputs; input < next; input += 4) {
      const row = table + load<i32>(input);
      a = f32x4.add(a, v128.load(row));
      b = f32x4.add(b, v128.load(row, 16));
      c = f32x4.add(c, v128.load(row, 32));
      d = f32x4.add(d, v128.load(row, 48));
    }
    const weights = load<i32>(outputs, Tensor.Table) + load<i32>(view, BatchWord.Output);
    const low = f32x4.add(activate(a, active, weights, 0), activate(b, active, weights, 16));
    const lanes = f32x4.add(low, f32x4.add(activate(c, active, weights, 32), activate(d, active, weights, 48)));
    const halves = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
    const total = f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
    const score = scores + (load<i32>(view, BatchWord.Sample) << 2);
    store<f32>(score, load<f32>(score) + total * load<f32>(view, BatchWord.Share));
    view = next;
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
  for (let view = batch, active = activations; view < end; active += Slice.RowBytes) {
    const next = load<i32>(view, BatchWord.Next);
    const bySample = load<f32>(slopes + (load<i32>(view, BatchWord.Sample) << 2));
    const slope = f32x4.splat(bySample * load<f32>(view, BatchWord.Share));
    const weights = load<i32>(outputs, Tensor.Table) + load<i32>(view, BatchWord.Output);
    const outputGradients = load<i32>(outputs, Tensor.Gradients) + load<i32>(view, BatchWord.Output);
    const a = slopeOf(active, weights, outputGradients, slope, 0);
    const b = slopeOf(active, weights, outputGradients, slope, 16);
    const c = slopeOf(active, weights, outputGradients, slope, 32);
    const d = slopeOf(active, weights, outputGradients, slope, 48);
    for (let input = view + BatchWord.Inputs; input < next; input += 4) {
      const row = gradients + load<i32>(input);
      addTo(row, a);
      addTo(row + 16, b);
      addTo(row + 32, c);
      addTo(row + 48, d);
    }
    view = next;
  }
}
