// The twin of core/survey.ts.
import { At } from '../memory-map';
import { firstCell, hazardOf, hazardsOf, headOf, isOf, lastCell, loadOn, rowOf, threatAt } from './lanes';
import {
  BECOMES,
  BECOMES_SHIFT,
  CELL_BITS,
  CELL_MASK,
  KIND_MASK,
  LANE_RUN,
  LANE_SCREENED,
  LOAD_PIECE,
  LOAD_PIECES_MASK,
  NOWHERE,
  pieceOn,
  SPECIAL,
  targetOf,
} from './shared';

/** The host copies in a royal piece's neighbourhood, and returns its address. */
declare function chart(royal: i32, cell: i32): i32;

function mark(cell: i32): void {
  store<i32>(cell << 2, load<i32>(At.Stamp), At.Marks);
}

export function isMarked(cell: i32): bool {
  return load<i32>(cell << 2, At.Marks) === load<i32>(At.Stamp);
}

function touches(move: i32): i32 {
  return i32(isMarked(move & CELL_MASK)) | i32(isMarked(targetOf(move)));
}

/** Returns whether one move could open any of the attacker's lanes, or leave it open. */
function examine(head: i32, attacker: i32, royal: i32): bool {
  let aims = false;
  for (let node = head; node !== 0; node = load<i32>(threatAt(node))) {
    const threat = threatAt(node);
    const lane = load<i32>(threat, 4);
    const sum = inline.always(loadOn(threat));
    const excess = (sum & LOAD_PIECES_MASK) - (lane === LANE_SCREENED ? LOAD_PIECE : 0);
    if (excess > LOAD_PIECE && lane !== LANE_RUN) continue;
    const end = lastCell(threat);
    aims = true;
    if (excess <= 0 || lane === LANE_RUN) {
      for (let at = firstCell(threat); at < end; at += 4) mark(load<i32>(at));
      const hazard = hazardOf(threat, sum, pieceOn(attacker), pieceOn(royal), load<i32>(At.Enemies));
      if (hazard !== 0) mark(attacker);
      store<i32>(At.Hazards, load<i32>(At.Hazards) | hazard);
      store<i32>(At.Wide, 1);
    } else if (excess === LOAD_PIECE) {
      for (let at = firstCell(threat); at < end; at += 4) {
        const piece = pieceOn(load<i32>(at));
        if (piece !== 0 && !isOf(load<i32>(At.Enemies), piece)) mark(load<i32>(at));
      }
    }
  }
  return aims;
}

/** Finds the hazards on a royal piece, and marks the cells on which they depend. */
export function survey(royal: i32, enemies: i32): i32 {
  store<i32>(At.Stamp, load<i32>(At.Stamp) + 1);
  store<i32>(At.Royal, royal);
  store<i32>(At.Enemies, enemies);
  store<i32>(At.Hazards, 0);
  store<i32>(At.Wide, 0);
  if (royal === NOWHERE) return 0;
  let near = load<i32>(load<i32>(At.Charts) + ((load<i32>(pieceOn(royal) << 2, At.Rows) + royal) << 2));
  if (near === 0) near = chart(pieceOn(royal), royal);

  let size = 0;
  for (let rest = enemies; rest !== 0; rest &= rest - 1) {
    const army = ctz(rest);
    const end = ((army << CELL_BITS) + load<i32>(army << 2, At.ListSizes)) << 2;
    for (let slot = army << (CELL_BITS + 2); slot < end; slot += 4) {
      const entry = load<i32>(slot, At.Lists);
      store<i32>(size, entry, At.Near);
      size += i32(load<u8>(near + (entry >> CELL_BITS))) << 2;
    }
  }
  store<i32>(At.NearEnd, size);
  mark(royal);

  const row = rowOf(royal);
  let aimers = 0;
  for (let i = 0; i < size; i += 4) {
    const entry = load<i32>(i, At.Near);
    const head = headOf(row, entry);
    if (head === 0 || !examine(head, entry & CELL_MASK, royal)) continue;
    store<i32>(aimers, entry, At.Aimers);
    aimers += 4;
  }
  store<i32>(At.AimersEnd, aimers);
  return load<i32>(At.Hazards);
}

/** The hazards that an ordinary move would leave on the royal piece. */
export function hazardsAfter(move: i32): i32 {
  if (!inline.always(touches(move))) return load<i32>(At.Hazards);
  const from = move & CELL_MASK;
  const to = targetOf(move);
  const mover = pieceOn(from);
  const victim = pieceOn(to);
  const flees = from === load<i32>(At.Royal);
  const royal = flees ? to : load<i32>(At.Royal);
  const row = rowOf(royal);
  const first: i32 = flees ? At.Near : At.Aimers;
  const end = first + (flees ? load<i32>(At.NearEnd) : load<i32>(At.AimersEnd));
  store<u8>(from, 0);
  store<u8>(to, move & BECOMES ? (mover & ~KIND_MASK) | ((move & BECOMES) >> BECOMES_SHIFT) : mover);
  let hazards = 0;
  for (let at = first; at < end; at += 4) {
    const entry = load<i32>(at);
    const head = headOf(row, entry);
    if (head === 0 || (entry & CELL_MASK) === to) continue;
    hazards |= inline.always(hazardsOf(head, pieceOn(entry & CELL_MASK), pieceOn(royal), load<i32>(At.Enemies)));
  }
  store<u8>(from, mover);
  store<u8>(to, victim);
  return hazards;
}

function isOrdinary(move: i32): bool {
  const victim = pieceOn(targetOf(move));
  if (move & SPECIAL) return false;
  return victim === 0 || (load<u8>(victim, At.Volatile) | load<u8>(pieceOn(move & CELL_MASK), At.Volatile)) === 0;
}

function isDoomed(move: i32): bool {
  return (hazardsAfter(move) & load<i32>(At.Forbidden)) !== 0 && isOrdinary(move);
}

/** Puts the list's last move in the place of the one `at` an address, if that is doomed. Returns the list's end. */
function dropIfDoomed(at: i32, end: i32): i32 {
  if (!isDoomed(load<i32>(at))) return end;
  store<i32>(at, load<i32>(end - 4));
  return end - 4;
}

/** Drops the illegal ordinary moves of the last walk's list, and returns its new end. The host must try the others. */
export function sift(list: i32, end: i32): i32 {
  if (load<i32>(At.Hazards) & load<i32>(At.Forbidden)) return siftEscapes(list, end);
  if (load<i32>(At.Wide) !== 0) return siftTouching(list, end);
  // The usual case: only the royal piece and pinned pieces can move illegally.
  let last = end;
  for (let suspect = load<i32>(At.SuspectsEnd) - 8; suspect >= 0; suspect -= 8) {
    const first = load<i32>(suspect, At.Suspects);
    for (let at = load<i32>(suspect + 4, At.Suspects) - 4; at >= first; at -= 4) {
      last = inline.always(dropIfDoomed(at, last));
    }
  }
  return last;
}

/** Few moves touch a mark, and which is hard to foresee; so they are found without a branch, 32 at a time. */
function siftTouching(list: i32, end: i32): i32 {
  let last = end;
  for (let stop = end; stop > list; stop -= 128) {
    let touching = 0;
    for (let at = max(list, stop - 128); at < stop; at += 4)
      touching = 2 * touching + inline.always(touches(load<i32>(at)));
    for (; touching !== 0; touching &= touching - 1) {
      last = inline.always(dropIfDoomed(stop - 4 - (ctz(touching) << 2), last));
    }
  }
  return last;
}

function siftEscapes(list: i32, end: i32): i32 {
  let out = list;
  for (let at = list; at < end; at += 4) {
    const move = load<i32>(at);
    store<i32>(out, move);
    if (inline.always(touches(move)) ? !isDoomed(move) : !inline.always(isOrdinary(move))) out += 4;
  }
  return out;
}
