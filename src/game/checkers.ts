import { canCapture, isGuarded } from '../core/attacks.js';
import { armyOf, type Cell, fromOf, homeArmy, toOf, Want } from '../core/encoding.js';
import { MoveList } from '../core/move-list.js';
import type { Position } from '../core/position.js';
import { sizeOf } from '../diagram/scene.js';

/** The cells of the pieces that attack a target by a mechanic's moves, for which they have no path. */
function mechanicAttackers(position: Position, target: Cell): Cell[] {
  const { variant, board, seat, midTurn } = position;
  const list = new MoveList(variant);
  for (const other of variant.definition.seats.keys()) {
    position.setTurn(other, false);
    for (const { add, attacks } of variant.mechanics) if (attacks && other !== seat) add?.(position, list, Want.All);
  }
  position.setTurn(seat, midTurn);
  const covers = (corner: Cell, size: number): boolean => {
    const [a, b] = [variant.layout.pointOf(corner), variant.layout.pointOf(target)];
    return [b.file - a.file, b.rank - a.rank].every((offset) => offset >= 0 && offset < size);
  };
  return list
    .toArray()
    .flatMap((move) => (covers(toOf(move), sizeOf(variant, board[fromOf(move)])) ? fromOf(move) : []));
}

/** The cells of the pieces that give check to the seat to move. A large piece is named by its lowest corner. */
export function checkersOf(position: Position): Cell[] {
  const { variant, board, seat } = position;
  const { cells } = variant.layout;
  const isTarget = (cell: Cell): boolean =>
    cell === position.royals[homeArmy(seat)] || (armyOf(board[cell]) === homeArmy(seat) && isGuarded(position, cell));
  const targets = cells.filter(isTarget);
  const others = targets.flatMap((target) => mechanicAttackers(position, target));
  return cells
    .filter((cell) => board[cell] !== 0 && (position.enemies(seat) >> armyOf(board[cell])) & 1)
    .filter((cell) => others.includes(cell) || targets.some((target) => canCapture(position, cell, target)));
}
