import type { Compiler } from '../core/compiler.js';
import { armyOf, type Cell, homeArmy, type Seat, Verdicts } from '../core/encoding.js';
import type { Rule } from '../core/mechanic.js';
import type { Position } from '../core/position.js';
import { InputError, quote } from '../definition/errors.js';
import { BALLS } from './carrying.js';
import { identity } from './order.js';

export class Goals {
  /** By seat: the cell on which it scores. */
  readonly cells: Cell[] = [];
  /** The slot with a bit for each seat whose piece has carried a ball onto its goal, and still stands there. */
  readonly arrivedSlot: number;

  constructor(compiler: Compiler) {
    this.arrivedSlot = compiler.slot();
  }

  hasArrived(position: Position, seat: Seat): boolean {
    return ((position.slots[this.arrivedSlot] >> seat) & 1) === 1;
  }
}

export const GOALS = (compiler: Compiler): Goals => new Goals(compiler);

/** A side wins by carrying a ball onto a cell and then leaving without it. */
export function goal({ cell: name }: { cell: string }): Rule {
  return {
    ...identity('goal'),
    needs: ['carrying'],
    summary:
      `A piece that carries a ball into the enemy goal (${name} for the first seat) has arrived. If it later moves away ` +
      'and leaves the ball there, its side wins at once.',
    bind(compiler) {
      const { layout } = compiler;
      const { seats } = layout.game;
      const balls = compiler.use(BALLS);
      const goals = compiler.use(GOALS);
      /** The seat that has scored, plus one. */
      const scored = compiler.slot();
      goals.cells.push(...seats.map((_, seat) => layout.cellFor(homeArmy(seat), name)));
      const holdsGoal = (position: Position, seat: Seat): boolean =>
        armyOf(position.board[goals.cells[seat]]) === homeArmy(seat);
      const letters = seats.map((seat) => seat.letters[0]);

      return {
        triggers: { ply: { slots: [goals.arrivedSlot] } },
        after(position, ply) {
          let arrived = position.slots[goals.arrivedSlot];
          const carries = (ply.move & balls.tag) !== 0;
          if (arrived === 0 && !carries) return;
          if (goals.hasArrived(position, ply.seat) && ply.from === goals.cells[ply.seat] && !carries) {
            position.set(scored, ply.seat + 1);
            arrived = 0;
          }
          for (let seat = 0; seat < seats.length; seat++) if (!holdsGoal(position, seat)) arrived &= ~(1 << seat);
          if (carries && ply.to === goals.cells[ply.seat]) arrived |= 1 << ply.seat;
          position.set(goals.arrivedSlot, arrived);
        },
        ending: {
          reason: 'a goal',
          isMaterial: true,
          verdict: (position) => (position.slots[scored] === 0 ? Verdicts.None : position.slots[scored] - 1),
        },
        fields: [
          {
            slot: 7,
            read(position, text) {
              if (text === undefined) throw new InputError('FEN lacks field 8, the sides that have arrived');
              const winner = letters.findIndex((letter) => letter.toUpperCase() === text);
              position.set(scored, winner + 1);
              if (text === '-' || winner >= 0) return;
              for (const letter of text) {
                const seat = letters.indexOf(letter);
                if (seat < 0 || goals.hasArrived(position, seat)) {
                  throw new InputError(
                    `FEN field 8 is ${quote(text)}, expected -, the sides that have arrived, or one that has scored`,
                  );
                }
                position.set(goals.arrivedSlot, position.slots[goals.arrivedSlot] | (1 << seat));
              }
            },
            write(position) {
              if (position.slots[scored] !== 0) return letters[position.slots[scored] - 1].toUpperCase();
              return letters.filter((_, seat) => goals.hasArrived(position, seat)).join('') || '-';
            },
          },
        ],
        refuse(position) {
          const seat = goals.cells.findIndex(
            (cell, each) =>
              goals.hasArrived(position, each) && !(holdsGoal(position, each) && balls.on(position, cell) > 0),
          );
          if (seat < 0) return undefined;
          return `${seats[seat].name} has arrived, but has no piece with a ball on ${layout.cellName(goals.cells[seat])}`;
        },
      };
    },
  };
}
