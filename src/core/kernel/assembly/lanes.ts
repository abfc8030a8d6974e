// The twin of core/lanes.ts.
import { At } from '../memory-map';
import {
  CELL_BITS,
  CHECK,
  FACING,
  KIND_BITS,
  LANE_FACING,
  LANE_RUN,
  LANE_SCREENED,
  LOAD_PIECE,
  pieceOn,
} from './shared';

// A threat is four words: the next threat, its lane, and the range of its cells.
export function threatAt(node: i32): i32 {
  return load<i32>(At.Nodes) + (node << 2);
}

export function firstCell(threat: i32): i32 {
  return load<i32>(At.Between) + (load<i32>(threat, 8) << 2);
}

export function lastCell(threat: i32): i32 {
  return load<i32>(At.Between) + (load<i32>(threat, 12) << 2);
}

export function loadOn(threat: i32): i32 {
  const end = lastCell(threat);
  let sum = 0;
  for (let at = firstCell(threat); at < end; at += 4) sum += load<i32>(pieceOn(load<i32>(at)) << 2, At.Loads);
  return sum;
}

function mayTake(attacker: i32, piece: i32): i32 {
  return (load<i32>(attacker << 2, At.Victims) >> piece) & 1;
}

function endsInRun(threat: i32, attacker: i32, attackers: i32): bool {
  const end = lastCell(threat);
  let at = firstCell(threat);
  while (at < end && pieceOn(load<i32>(at)) === 0) at += 4;
  for (; at < end; at += 4) {
    const piece = pieceOn(load<i32>(at));
    if (piece === 0 || isOf(attackers, piece) || !mayTake(attacker, piece)) return false;
  }
  return true;
}

export function isOf(armies: i32, piece: i32): bool {
  return ((armies >> (piece >> KIND_BITS)) & 1) !== 0;
}

/** The hazard of a lane that is open. */
function strike(lane: i32, attacker: i32, target: i32): i32 {
  return lane === LANE_FACING ? FACING : mayTake(attacker, target) * CHECK;
}

/** The hazard of a threat whose lane bears this load. */
export function hazardOf(threat: i32, sum: i32, attacker: i32, target: i32, attackers: i32): i32 {
  const lane = load<i32>(threat, 4);
  if (lane === LANE_RUN ? !endsInRun(threat, attacker, attackers) : sum !== (lane === LANE_SCREENED ? LOAD_PIECE : 0))
    return 0;
  return inline.always(strike(lane, attacker, target));
}

/** Whether the lane bears just the load that it needs. Most are blocked within a few cells. */
function isOpen(threat: i32, lane: i32): bool {
  const end = lastCell(threat);
  let wanted = lane === LANE_SCREENED ? LOAD_PIECE : 0;
  for (let at = firstCell(threat); at < end; at += 4) {
    wanted -= load<i32>(pieceOn(load<i32>(at)) << 2, At.Loads);
    if (wanted < 0) return false;
  }
  return wanted === 0;
}

/** The hazards of all the threats from `head` on. */
export function hazardsOf(head: i32, attacker: i32, target: i32, attackers: i32): i32 {
  let hazards = 0;
  let node = head;
  do {
    const threat = threatAt(node);
    const lane = load<i32>(threat, 4);
    if (lane === LANE_RUN ? endsInRun(threat, attacker, attackers) : inline.always(isOpen(threat, lane))) {
      hazards |= inline.always(strike(lane, attacker, target));
    }
    node = load<i32>(threat);
  } while (node !== 0);
  return hazards;
}

/** The address of the heads of the threats to a cell. */
export function rowOf(target: i32): i32 {
  return load<i32>(At.Heads) + ((target * load<i32>(At.Spots)) << 2);
}

/** The first threat from a piece, given as in `Position.lists`. */
export function headOf(row: i32, entry: i32): i32 {
  return load<i32>(row + ((entry >> CELL_BITS) << 2));
}
