import { canCapture } from '../core/attacks.js';
import { armyOf, CheckFlag, fromOf, homeArmy, type Move } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { msg, pieceName } from '../definition/phrase.js';
import { defineMechanic, PIECE, ZONE } from './define.js';

const BARRED = [
  'only a move of the king answers this check',
  '這次將軍只能移動將帥來應',
  '这次将军只能移动将帅来应',
] as const;

const isRoyalMove = (position: Position, move: Move): boolean =>
  fromOf(move) === position.royals[homeArmy(position.seat)];

/** A check by this piece, from within the defender's zone, can be answered only by moving the royal piece. */
export const onlyRoyalAnswers = defineMechanic({
  id: 'only-royal-answers',
  parameters: { piece: PIECE, zone: ZONE },
  rule: ({ piece, zone }) => ({
    summary: msg`When a ${pieceName(piece)} gives check from within ${zone.label}, the king must step away: nothing may
      take or block it.`,
    xboard: { boards: 'any' },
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
              canCapture(position, cell, position.royals[homeArmy(position.seat)])
            ) {
              list.retain(isRoyalMove, position);
              return;
            }
          }
        },
        whyBarred: (explainer) => explainer.say(BARRED),
      };
    },
  }),
});
