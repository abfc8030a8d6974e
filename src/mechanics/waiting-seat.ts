import { armyOf, type Move, Moves, type Seat, toOf } from '../core/encoding.js';
import { isIn, seatsIn } from '../core/endings.js';
import type { Position } from '../core/position.js';
import { msg } from '../definition/phrase.js';
import { givesCheck } from './attackers.js';
import { defineMechanic } from './define.js';

const BARRED = [
  'the third seat waits out this check, and its pieces cannot be captured',
  '應將時第三方暫停，不能吃它的棋子',
  '应将时第三方暂停，不能吃它的棋子',
] as const;

/** For three seats: a check is between two of them, and the third waits until it is answered. */
export const waitingSeat = defineMechanic({
  id: 'waiting-seat',
  rule: () => ({
    needs: ['check-first'],
    seats: 3,
    summary: msg`While one seat checks another, the third waits: its pieces cannot be captured, though they still attack, block
        and serve as screens. Unless the answer gives check, the seat that waited moves next.`,
    bind(compiler) {
      /** The seat that waits, plus one. It follows from the board, but is needed after the answer has changed that. */
      const waiting = compiler.slot();
      const waitingSeatIn = (position: Position): Seat => {
        if (!position.inCheck()) return -1;
        for (let step = 1; step < 3; step++) {
          const other = (position.seat + step) % 3;
          if (isIn(position, other) && !givesCheck(position, other, position.seat)) return other;
        }
        return -1;
      };
      const update = (position: Position): void => position.set(waiting, waitingSeatIn(position) + 1);
      const sparesWaitingSeat = (position: Position, move: Move): boolean =>
        (move & Moves.Manual) !== 0 ||
        ((position.ownArmies(position.slots[waiting] - 1) >> armyOf(position.board[toOf(move)])) & 1) === 0;

      return {
        triggers: { generation: { slots: [waiting] } },
        filter(position, list) {
          if (position.slots[waiting] !== 0) list.retain(sparesWaitingSeat, position);
        },
        turn: (position, _, next) =>
          position.slots[waiting] === 0 || seatsIn(position) < 3 ? next : position.slots[waiting] - 1,
        settle: update,
        prepare: update,
        whyBarred: (explainer) => explainer.say(BARRED),
      };
    },
  }),
});
