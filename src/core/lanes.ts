import { type Piece, Pieces } from './encoding.js';
import { Lane, Threat } from './threats.js';
import type { Variant } from './variant.js';

/** What an open lane means for its target. */
export const enum Hazard {
  Check = 1,
  Facing = 2,
}

/** The pieces on a lane add up to its load. */
export const enum Load {
  /** One whole piece. A piece that fills two cells of the lane adds half from each. */
  Piece = 2,
  /** Added by a piece that is no screen. */
  Barrier = 1024,
  PiecesMask = 1023,
}

export function loadOn(variant: Variant, board: Uint8Array, node: number): number {
  const { nodes, between } = variant.threats;
  const { loads } = variant;
  const end = nodes[node + Threat.End];
  let load = 0;
  for (let i = nodes[node + Threat.First]; i < end; i++) load += loads[board[between[i]]];
  return load;
}

const mayTake = (variant: Variant, attacker: Piece, piece: Piece): boolean =>
  ((variant.programs.victims[attacker] >> piece) & 1) === 1;

/** Whether the lane is empty up to an unbroken run of the defender's pieces, all of which the attacker may take. */
function endsInRun(variant: Variant, board: Uint8Array, node: number, attacker: Piece, attackers: number): boolean {
  const { nodes, between } = variant.threats;
  const end = nodes[node + Threat.End];
  let i = nodes[node + Threat.First];
  while (i < end && board[between[i]] === 0) i++;
  for (; i < end; i++) {
    const piece = board[between[i]];
    if (piece === 0 || (attackers >> (piece >> Pieces.KindBits)) & 1 || !mayTake(variant, attacker, piece))
      return false;
  }
  return true;
}

/** The hazard of one threat on this board. `attackers` is the mask of the armies on the attacker's side. */
export function hazardOf(
  variant: Variant,
  board: Uint8Array,
  node: number,
  attacker: Piece,
  target: Piece,
  attackers: number,
): number {
  const lane = variant.threats.nodes[node + Threat.Lane];
  const isOpen =
    lane === Lane.Run
      ? endsInRun(variant, board, node, attacker, attackers)
      : loadOn(variant, board, node) === (lane === Lane.Screened ? Load.Piece : 0);
  if (!isOpen) return 0;
  if (lane === Lane.Facing) return Hazard.Facing;
  return mayTake(variant, attacker, target) ? Hazard.Check : 0;
}

/** The hazards of all the threats, from `head` on, that an attacker has against a target. */
export function hazardsOf(
  variant: Variant,
  board: Uint8Array,
  head: number,
  attacker: Piece,
  target: Piece,
  attackers: number,
): number {
  const { nodes } = variant.threats;
  let hazards = 0;
  for (let node = head; node !== 0; node = nodes[node + Threat.Next]) {
    hazards |= hazardOf(variant, board, node, attacker, target, attackers);
  }
  return hazards;
}
