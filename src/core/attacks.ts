import { armyOf, type Cell, CheckFlag, type Piece, type Seat } from './encoding.js';
import type { Position } from './position.js';

/** The check flags that a seat's piece would have on a cell, from every enemy. */
export function checkFlagsAt(position: Position, cell: Cell, piece: Piece, seat: Seat): number {
  return position.kernel().exports.checkFlagsAt(cell, piece, seat);
}

/** The check flags on a seat's royal piece; none if it has no such piece. */
export function royalCheckFlags(position: Position, seat: Seat): number {
  return position.kernel().exports.royalCheckFlags(seat);
}

export function inCheck(position: Position, seat: Seat): boolean {
  return (royalCheckFlags(position, seat) & CheckFlag.Check) !== 0;
}

/** Whether a mechanic binds the piece on a cell by check, though it is not royal. */
export function isGuarded(position: Position, cell: Cell): boolean {
  return position.variant.hooks.isGuarded.some((hook) => hook(position, cell));
}

/** The check flags that the piece on `from` would put on a target on `to`, by its own paths and pins aside. */
export function checkFlagsBetween(position: Position, from: Cell, to: Cell, target: Piece): number {
  const attacker = position.board[from];
  return position.kernel().exports.flagsBetween(from, to, attacker, target, 1 << armyOf(attacker));
}

/** Whether the piece on `from` could capture the piece on `to` by one of its paths, pins aside. */
export function canCapture(position: Position, from: Cell, to: Cell): boolean {
  return (checkFlagsBetween(position, from, to, position.board[to]) & CheckFlag.Check) !== 0;
}
