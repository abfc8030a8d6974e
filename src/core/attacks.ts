import { type Cell, Cells, homeArmy, lowestBit, type Piece, Pieces, type Seat } from './encoding.js';
import { Hazard, hazardsOf } from './lanes.js';
import type { Position } from './position.js';

/** The hazards that a seat's piece would meet on a cell, from every enemy. */
export function hazardsAt(position: Position, cell: Cell, piece: Piece, seat: Seat): number {
  const { variant, board, lists } = position;
  const { heads } = variant.threats;
  const row = cell * variant.layout.spots;
  const enemies = position.prey(seat);
  let hazards = 0;
  for (let rest = enemies; rest !== 0; rest &= rest - 1) {
    const army = lowestBit(rest);
    const end = (army << Cells.Bits) + position.listSizes[army];
    for (let slot = army << Cells.Bits; slot < end; slot++) {
      const head = heads[row + (lists[slot] >> Cells.Bits)];
      if (head !== 0) hazards |= hazardsOf(variant, board, head, board[lists[slot] & Cells.Mask], piece, enemies);
    }
  }
  const { attacks } = variant.hooks;
  for (let i = 0; i < attacks.length; i++) if (attacks[i](position, cell, seat, null)) hazards |= Hazard.Check;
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
