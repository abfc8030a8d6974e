// Who bears on a cell, for the mechanics that need more than "is it attacked".
import { strikes } from '../core/attacks.js';
import { armyOf, type Cell, Cells, homeArmy, lowestBit, type Seat } from '../core/encoding.js';
import { Hazard, hazardsOf } from '../core/lanes.js';
import type { Position } from '../core/position.js';

/** Whether the piece on `from` has an open capturing path to `to`, whatever stands there. */
export function bearsOn(position: Position, from: Cell, to: Cell): boolean {
  const { board, variant } = position;
  const piece = board[from];
  const head = variant.threats.heads[to * variant.layout.spots + variant.layout.rows[piece] + from];
  if (head === 0) return false;
  const anyVictim = lowestBit(variant.programs.victims[piece]);
  return (hazardsOf(variant, board, head, piece, anyVictim, 1 << armyOf(piece)) & Hazard.Check) !== 0;
}

/** Whether one seat gives check to another. */
export function checks(position: Position, attacker: Seat, defender: Seat): boolean {
  const royal = position.royals[homeArmy(defender)];
  if (royal === Cells.Nowhere) return false;
  for (let rest = position.commands(attacker) & position.prey(defender); rest !== 0; rest &= rest - 1) {
    const army = lowestBit(rest);
    for (let i = 0; i < position.listSizes[army]; i++) {
      if (strikes(position, position.cellOf(army, i), royal)) return true;
    }
  }
  return false;
}
