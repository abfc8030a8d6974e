// The twin of core/captures.ts.
import { At } from '../memory-map';
import { hazardsOf, headOf, rowOf } from './lanes';
import { BECOMES, CELL_BITS, CELL_MASK, CHECK, MANUAL, pieceOn, targetOf } from './shared';

/** Moves the captures and promotions to the front of a list, and returns their end. */
export function noisyFirst(list: i32, end: i32, captureTags: i32): i32 {
  let quiet = list;
  for (let at = list; at < end; at += 4) {
    const move = load<i32>(at);
    const changes = (pieceOn(targetOf(move)) | (move & BECOMES)) & (((move & MANUAL) - 1) >> 31);
    store<i32>(at, load<i32>(quiet));
    store<i32>(quiet, move);
    quiet += i32((changes | (move & captureTags)) !== 0) << 2;
  }
  return quiet;
}

function worthOf(piece: i32): i32 {
  return load<i32>(piece << 2, At.Values);
}

function gather(row: i32, armies: i32, first: i32): i32 {
  let size = first;
  for (let rest = armies; rest !== 0; rest &= rest - 1) {
    const army = ctz(rest);
    const end = ((army << CELL_BITS) + load<i32>(army << 2, At.ListSizes)) << 2;
    for (let slot = army << (CELL_BITS + 2); slot < end; slot += 4) {
      const entry = load<i32>(slot, At.Lists);
      store<i32>(size, entry, At.Strikers);
      size += i32(headOf(row, entry) !== 0) << 2;
    }
  }
  return size;
}

/** The twin of `laneHazards` in core/attacks.ts. */
export function hazardsAt(cell: i32, piece: i32, enemies: i32): i32 {
  const row = rowOf(cell);
  const size = inline.always(gather(row, enemies, 0));
  let hazards = 0;
  for (let i = 0; i < size; i += 4) {
    const entry = load<i32>(i, At.Strikers);
    hazards |= inline.always(hazardsOf(headOf(row, entry), pieceOn(entry & CELL_MASK), piece, enemies));
  }
  return hazards;
}

/** Whether the mover comes out ahead when its piece, worth `stake` more than it has won, is open to capture. */
export function playOut(move: i32, stake: i32, ours: i32, theirs: i32): bool {
  const row = rowOf(targetOf(move));
  const enemies = inline.always(gather(row, theirs, 0));
  if (enemies === 0) return true;
  let all = -1;
  let origin = move & CELL_MASK;
  let balance = stake;
  let lifted = 0;
  let wins = 1;
  for (; ; wins ^= 1) {
    const standing = pieceOn(origin);
    store<i32>(lifted, (standing << CELL_BITS) | origin, At.Lifted);
    store<u8>(origin, 0);
    lifted += 4;
    if (wins === 0 && all < 0) all = gather(row, ours, enemies);
    let least = i32.MAX_VALUE;
    for (let i = wins ? 0 : enemies, end = wins ? enemies : all; i < end; i += 4) {
      const entry = load<i32>(i, At.Strikers);
      const piece = pieceOn(entry & CELL_MASK);
      if (piece === 0 || worthOf(piece) >= least) continue;
      if ((inline.always(hazardsOf(headOf(row, entry), piece, standing, wins ? theirs : ours)) & CHECK) === 0) continue;
      least = worthOf(piece);
      origin = entry & CELL_MASK;
    }
    if (least === i32.MAX_VALUE) break;
    balance = least - balance;
    if (balance < (wins ^ 1)) {
      wins ^= 1;
      break;
    }
  }
  for (let i = 0; i < lifted; i += 4)
    store<u8>(load<i32>(i, At.Lifted) & CELL_MASK, load<i32>(i, At.Lifted) >> CELL_BITS);
  return wins === 1;
}
