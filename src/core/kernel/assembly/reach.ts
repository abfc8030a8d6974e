// The twin of core/reach.ts.
import { At, Reach } from '../memory-map';
import { CELL_BITS, CELL_MASK, pieceOn, targetOf } from './shared';
import { followBoard, landingsFor, movesOf } from './walk';

/** Adds up the prices of what the pieces of some armies reach. `list` is scratch space. */
export function reach(armies: i32, everyone: i32, touches: i32, bearings: i32, list: i32): i32 {
  followBoard();
  const landings = landingsFor(everyone, 1);
  const prices = load<i32>(At.Prices);
  let sum = 0;
  for (let rest = armies; rest !== 0; rest &= rest - 1) {
    const army = ctz(rest);
    const last = ((army << CELL_BITS) + load<i32>(army << 2, At.ListSizes)) << 2;
    let size = 0;
    for (let slot = army << (CELL_BITS + 2); slot < last; slot += 4) {
      const entry = load<i32>(slot, At.Lists);
      store<i32>(size, entry, At.Strikers);
      size += i32(load<u8>(pieceOn(entry & CELL_MASK), At.Reaching)) << 2;
    }
    for (let i = 0; i < size; i += 4) {
      const entry = load<i32>(i, At.Strikers);
      const table = prices + pieceOn(entry & CELL_MASK) * (Reach.Size << 2);
      const touched = table + (touches << 2);
      const end = inline.always(movesOf(entry, landings, list, everyone, 1));
      let free = 0;
      for (let at = list; at < end; at += 4) {
        const cell = targetOf(load<i32>(at));
        const piece = pieceOn(cell);
        free += i32(piece === 0);
        sum += load<i32>(touched + (piece << 2));
        sum += load<i32>(table + (i32(load<u8>(bearings + cell)) << 2), Reach.Pressure << 2);
      }
      sum += load<i32>(table + (min(free, Reach.MostFree) << 2), Reach.Freedom << 2);
    }
  }
  return sum;
}
