import { strikes } from '../core/attacks.js';
import { armyOf, CheckFlag, fromOf, homeArmy, type Move } from '../core/encoding.js';
import type { Rule } from '../core/mechanic.js';
import type { Position } from '../core/position.js';
import type { Zone } from '../definition/zones.js';
import { identity } from './order.js';

const isRoyalMove = (position: Position, move: Move): boolean =>
  fromOf(move) === position.royals[homeArmy(position.seat)];

/** A check by this piece, from within the defender's zone, can be answered only by moving the royal piece. */
export function onlyRoyalAnswers({ piece, zone }: { piece: string; zone: Zone }): Rule {
  return {
    ...identity('only-royal-answers'),
    summary: `When a ${piece} gives check from within ${zone.label}, the king must step away: nothing may take or block it.`,
    bind({ layout }) {
      const kinds = layout.kindMask([piece]);
      const cellsOf = layout.game.seats.map((_, seat) => layout.cellsIn(homeArmy(seat), zone));
      return {
        triggers: { generation: { checkFlags: CheckFlag.Check } },
        filter(position, list) {
          if (!position.inCheck()) return;
          const enemies = position.enemies(position.seat);
          for (const cell of cellsOf[position.seat]) {
            const other = position.board[cell];
            if (
              (kinds >> other) & (enemies >> armyOf(other)) & 1 &&
              strikes(position, cell, position.royals[homeArmy(position.seat)])
            ) {
              list.retain(isRoyalMove, position);
              return;
            }
          }
        },
      };
    },
  };
}
