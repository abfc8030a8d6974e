import { armyOf, type Cell, homeArmy, type Seat, Slots } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { InputError, quote } from '../definition/errors.js';
import { joined, msg, type Phrase, pieceName } from '../definition/phrase.js';
import type { Zone } from '../definition/zones.js';
import { defineMechanic, PIECE, parameter } from './define.js';

const anyOf = (zones: readonly Zone[]): Phrase =>
  joined(
    zones.map(({ label }) => label),
    ' or ',
  );

/** When a camp's keeper is captured and not avenged on the next ply, its side loses every piece in that camp. */
export const delayedCapture = defineMechanic({
  id: 'delayed-capture',
  parameters: {
    keeper: PIECE,
    camps: parameter<readonly Zone[]>((value, scope) => value.items().map((camp) => scope.zone(camp))),
  },
  rule: ({ keeper, camps }) => ({
    seats: 2,
    withoutRoyals: true,
    summary: msg`When a ${pieceName(keeper)} is captured, its side has one ply in which to capture the captor. If it
      does not, every piece of that side in the ${pieceName(keeper)}'s camp (${anyOf(camps)}) leaves the board.`,
    bind(compiler) {
      const { layout } = compiler;
      /** The captor's cell, plus one. */
      const pendingCaptor = compiler.slot();
      const keepers = layout.kindMask([keeper]);
      compiler.traits.powers.set(layout.kind(keeper), { targets: 6 });
      const campCells = layout.game.seats.map((_, seat) => camps.map((camp) => layout.cellsIn(homeArmy(seat), camp)));
      /** By seat and cell: the cells of the camp around it; none outside a camp. */
      const campAround = campCells.map((own) =>
        Array.from({ length: layout.places }, (_, cell) => own.find((camp) => camp.includes(cell)) ?? []),
      );

      /** Clears a seat's pieces from the camp around a cell, and returns whether it had any there. */
      const clearCamp = (position: Position, seat: Seat, captor: Cell): boolean => {
        const before = position.listSizes[homeArmy(seat)];
        for (const cell of campAround[seat][captor])
          if (armyOf(position.board[cell]) === homeArmy(seat)) position.put(cell, 0);
        return position.listSizes[homeArmy(seat)] < before;
      };
      const setCaptor = (position: Position, cell: Cell): void => {
        position.set(pendingCaptor, cell + 1);
        position.set(Slots.Volatile, cell < 0 ? 0 : 1);
      };

      return {
        triggers: { ply: { slots: [pendingCaptor], captures: true } },
        after(position, ply) {
          const captor = position.slots[pendingCaptor] - 1;
          const taken = ((keepers >> ply.victim) & 1) === 1 && campAround[1 - ply.seat][ply.to].length > 0;
          if (captor < 0 && !taken) return;
          if (captor >= 0 && ply.to !== captor && clearCamp(position, ply.seat, captor)) ply.resetsClock = true;
          // A captor that has left the board already needs no avenging.
          setCaptor(position, taken && position.board[ply.to] !== 0 ? ply.to : -1);
        },
        settle(position, ply) {
          // The captor's side moves again, so the next ply cannot avenge.
          if (position.seat !== ply.seat || position.slots[pendingCaptor] === 0) return;
          ply.isUnsettled = clearCamp(position, 1 - ply.seat, position.slots[pendingCaptor] - 1);
          setCaptor(position, -1);
        },
        fenField: {
          place: 3,
          read(position, text = '-') {
            if (text === '-') return;
            const cell = layout.cellNamed(text);
            if (cell === undefined || campAround[position.seat][cell].length === 0) {
              throw new InputError(msg`FEN names a captor on ${quote(text)}, which is in no camp of the side to move`);
            }
            if (((position.enemies(position.seat) >> armyOf(position.board[cell])) & 1) === 0) {
              throw new InputError(msg`FEN names a captor on ${text}, but no enemy stands there`);
            }
            setCaptor(position, cell);
          },
          write: (position) =>
            position.slots[pendingCaptor] === 0 ? '-' : layout.cellName(position.slots[pendingCaptor] - 1),
        },
      };
    },
  }),
});
