import { canCapture } from '../core/attacks.js';
import { armyOf, Cells, CheckFlag, fromOf, homeArmy, type Move, toOf } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { defineMechanic } from './define.js';

const BARRED = [
  'a king in check may move only to capture the one piece that checks it',
  '被將軍時，王只能吃掉唯一將軍的棋子，不能逃走',
  '被将军时，王只能吃掉唯一将军的棋子，不能逃走',
] as const;

function isAllowed(position: Position, move: Move): boolean {
  const royal = position.royals[homeArmy(position.seat)];
  if (royal === Cells.Nowhere || fromOf(move) !== royal) return true;
  const enemy = homeArmy(1 - position.seat);
  if (armyOf(position.board[toOf(move)]) !== enemy) return false;
  for (let i = 0; i < position.listSizes[enemy]; i++) {
    const cell = position.cellOf(enemy, i);
    if (canCapture(position, cell, royal) !== (cell === toOf(move))) return false;
  }
  return true;
}

/** A royal piece may not run from check. */
export const noFlight = defineMechanic({
  id: 'no-flight',
  rule: () => ({
    seats: 2,
    summary: 'A king in check may not move, except to capture the only piece that checks it.',
    xboard: { boards: 'any' },
    bind: () => ({
      triggers: { generation: { checkFlags: CheckFlag.Check } },
      filter(position, list) {
        if (position.inCheck()) list.retain(isAllowed, position);
      },
      whyBarred: (explainer) => explainer.say(BARRED),
    }),
  }),
});
