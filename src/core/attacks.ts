import { type Cell, Cells, homeArmy, lowestBit, type Piece, Pieces, type Seat } from './encoding.js';
import { Hazard, hazardsOf } from './lanes.js';
import type { Position } from './position.js';

/** The hazards that a seat's piece would meet on a cell, from every enemy. */
export function hazardsAt(position: Position, cell: Cell, piece: Piece, seat: Seat): number {
  const enemies = position.prey(seat);
  const fast = position.kernel?.hazardsAt;
  let hazards = fast === undefined ? laneHazards(position, cell, piece, enemies) : fast(cell, piece, enemies);
  const { attacks } = position.variant.hooks;
  for (let i = 0; i < attacks.length; i++) if (attacks[i](position, cell, seat, null)) hazards |= Hazard.Check;
  return hazards;
}

function laneHazards(
  { variant, board, lists, listSizes }: Position,
  cell: Cell,
  piece: Piece,
  enemies: number,
): number {
  const { heads } = variant.threats;
  const row = cell * variant.layout.spots;
  let hazards = 0;
  for (let rest = enemies; rest !== 0; rest &= rest - 1) {
    const army = lowestBit(rest);
    const end = (army << Cells.Bits) + listSizes[army];
    for (let slot = army << Cells.Bits; slot < end; slot++) {
      const head = heads[row + (lists[slot] >> Cells.Bits)];
      if (head !== 0) hazards |= hazardsOf(variant, board, head, board[lists[slot] & Cells.Mask], piece, enemies);
    }
  }
  return hazards;
}

/** The hazards on a seat's royal piece; none if it has no such piece. */
export function royalHazards(position: Position, seat: Seat): number {
  const cell = position.royals[homeArmy(seat)];
  return cell === Cells.Nowhere ? 0 : hazardsAt(position, cell, position.board[cell], seat);
}

export function inCheck(position: Position, seat: Seat): boolean {
  return (royalHazards(position, seat) & Hazard.Check) !== 0;
}

/** Whether the piece on `from` could capture the piece on `target` by one of its paths, pins aside. */
export function strikes(position: Position, from: Cell, target: Cell): boolean {
  const { variant, board } = position;
  const attacker = board[from];
  const head = variant.threats.heads[target * variant.layout.spots + variant.layout.rows[attacker] + from];
  const side = 1 << (attacker >> Pieces.KindBits);
  return head !== 0 && (hazardsOf(variant, board, head, attacker, board[target], side) & Hazard.Check) !== 0;
}
