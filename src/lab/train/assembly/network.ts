// The network of eval/network in floats. `list` to `end` holds the byte offset of each input's pair of rows.
import { Sheet } from '../memory-map';

function activity(sums: i32): v128 {
  return f32x4.pmin(f32x4.pmax(v128.load(sums), f32x4.splat(0)), f32x4.splat(1));
}

/** Where the output weight of a neuron lies. The weights for the view of the army to move come first. */
function outputOf(neuron: i32, half: i32, view: i32): i32 {
  return view === 0 ? neuron : neuron < half ? neuron + half : neuron - half;
}

/** The score. It leaves the neurons' sums at `sums`. */
export function forward(inputs: i32, outputs: i32, list: i32, end: i32, view: i32, sums: i32): f32 {
  const half = load<i32>(inputs, Sheet.RowSize);
  for (let i = 0; i < 2 * half; i += 64) {
    const table = load<i32>(inputs, Sheet.Table) + i;
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let at = list; at < end; at += 4) {
      const row = table + load<i32>(at);
      a = f32x4.add(a, v128.load(row));
      b = f32x4.add(b, v128.load(row, 16));
      c = f32x4.add(c, v128.load(row, 32));
      d = f32x4.add(d, v128.load(row, 48));
    }
    v128.store(sums + i, a);
    v128.store(sums + i, b, 16);
    v128.store(sums + i, c, 32);
    v128.store(sums + i, d, 48);
  }
  let total = f32x4.splat(0);
  for (let i = 0; i < 2 * half; i += 16) {
    const active = inline.always(activity(sums + i));
    const weights = v128.load(load<i32>(outputs, Sheet.Table) + inline.always(outputOf(i, half, view)));
    total = f32x4.add(total, f32x4.mul(f32x4.mul(active, active), weights));
  }
  const low = f32x4.extract_lane(total, 0) + f32x4.extract_lane(total, 1);
  return low + f32x4.extract_lane(total, 2) + f32x4.extract_lane(total, 3);
}

function addTo(address: i32, numbers: v128): void {
  v128.store(address, f32x4.add(v128.load(address), numbers));
}

/** After `forward`: adds to the gradients, given the loss's slope by the score. */
export function backward(inputs: i32, outputs: i32, list: i32, end: i32, view: i32, sums: i32, slope: f32): void {
  const half = load<i32>(inputs, Sheet.RowSize);
  for (let i = 0; i < 2 * half; i += 16) {
    const output = inline.always(outputOf(i, half, view));
    const active = inline.always(activity(sums + i));
    const pushed = f32x4.mul(active, f32x4.splat(slope));
    inline.always(addTo(load<i32>(outputs, Sheet.Gradients) + output, f32x4.mul(pushed, active)));
    const back = f32x4.mul(f32x4.add(pushed, pushed), v128.load(load<i32>(outputs, Sheet.Table) + output));
    v128.store(sums + i, v128.and(back, f32x4.lt(active, f32x4.splat(1))));
  }
  for (let i = 0; i < 2 * half; i += 64) {
    const gradients = load<i32>(inputs, Sheet.Gradients) + i;
    const a = v128.load(sums + i);
    const b = v128.load(sums + i, 16);
    const c = v128.load(sums + i, 32);
    const d = v128.load(sums + i, 48);
    for (let at = list; at < end; at += 4) {
      const row = gradients + load<i32>(at);
      inline.always(addTo(row, a));
      inline.always(addTo(row + 16, b));
      inline.always(addTo(row + 32, c));
      inline.always(addTo(row + 48, d));
    }
  }
}
