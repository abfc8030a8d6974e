// Which piece or seat attacks a cell, for the mechanics that need more than "is it attacked".
import { canCapture, checkFlagsBetween } from '../core/attacks.js';
import { type Cell, Cells, CheckFlag, homeArmy, lowestBit, type Seat } from '../core/encoding.js';
import type { Position } from '../core/position.js';

/** Whether the piece on `from` has an open capturing path to `to`, whatever stands there. */
export function hasCapturePath(position: Position, from: Cell, to: Cell): boolean {
  const anyVictim = lowestBit(position.variant.programs.victims[position.board[from]]);
  return (checkFlagsBetween(position, from, to, anyVictim) & CheckFlag.Check) !== 0;
}

/** Whether one seat gives check to another. */
export function givesCheck(position: Position, attacker: Seat, defender: Seat): boolean {
  const royal = position.royals[homeArmy(defender)];
  if (royal === Cells.Nowhere) return false;
  for (let rest = position.ownArmies(attacker) & position.enemies(defender); rest !== 0; rest &= rest - 1) {
    const army = lowestBit(rest);
    for (let i = 0; i < position.listSizes[army]; i++) {
      if (canCapture(position, position.cellOf(army, i), royal)) return true;
    }
  }
  return false;
}
