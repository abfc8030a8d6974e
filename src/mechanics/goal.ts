import { signOf } from '../core/armies.js';
import { armyOf, homeArmy, type Seat, Verdicts } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { InputError, quote } from '../definition/errors.js';
import { msg, sideTerm } from '../definition/phrase.js';
import { BALLS } from './carrying.js';
import { CELL, defineMechanic } from './define.js';

const GOAL = {
  kind: 'target',
  names: { svg: 'goal', cellInfo: 'goalFor', legend: ['Scores on', '進球點', '进球点'] },
  letter: '#',
  colours: { svg: '#2c8a45', fg: 22, bg: 151 },
} as const;

/** The evaluation's bonuses: for standing on a ball, for each step by which it is nearer, and for having arrived. */
const POSSESSION = 40;
const PER_STEP = 8;
const ARRIVED = 300;

/** A side wins by carrying a ball onto a cell and then leaving without it. */
export const goal = defineMechanic({
  id: 'goal',
  parameters: { cell: CELL },
  rule: ({ cell: name }) => ({
    needs: ['carrying'],
    summary: msg`A piece that carries a ball into the enemy goal (${name} for the first seat) has arrived. If it later
      moves away and leaves the ball there, its side wins at once.`,
    xboard: { boards: 'any' },
    bind(compiler) {
      const { layout } = compiler;
      const { seats } = layout.game;
      const balls = compiler.use(BALLS);
      /** A bit for each seat whose piece has carried a ball onto its goal, and still stands there. */
      const arrivals = compiler.slot();
      /** The seat that has scored, plus one. */
      const scored = compiler.slot();
      const goals = seats.map((_, seat) => layout.cellFor(homeArmy(seat), name));
      const hasArrived = (position: Position, seat: Seat): boolean => ((position.slots[arrivals] >> seat) & 1) === 1;
      const holdsGoal = (position: Position, seat: Seat): boolean =>
        armyOf(position.board[goals[seat]]) === homeArmy(seat);
      const letters = seats.map((seat) => seat.letters[0]);

      return {
        triggers: { ply: { slots: [arrivals] } },
        after(position, ply) {
          let arrived = position.slots[arrivals];
          const carries = (ply.move & balls.tag) !== 0;
          if (arrived === 0 && !carries) return;
          if (hasArrived(position, ply.seat) && ply.from === goals[ply.seat] && !carries) {
            position.set(scored, ply.seat + 1);
            arrived = 0;
          }
          for (let seat = 0; seat < seats.length; seat++) if (!holdsGoal(position, seat)) arrived &= ~(1 << seat);
          if (carries && ply.to === goals[ply.seat]) arrived |= 1 << ply.seat;
          position.set(arrivals, arrived);
        },
        ending: {
          reason: ['a goal', '進球', '进球'],
          isMaterial: true,
          verdict: (position) => (position.slots[scored] === 0 ? Verdicts.None : position.slots[scored] - 1),
        },
        fenField: {
          place: 7,
          read(position, text, where) {
            if (text === undefined) throw new InputError(msg`FEN lacks ${where}, the sides that have arrived`);
            const winner = letters.findIndex((letter) => letter.toUpperCase() === text);
            position.set(scored, winner + 1);
            if (text === '-' || winner >= 0) return;
            for (const letter of text) {
              const seat = letters.indexOf(letter);
              if (seat < 0 || hasArrived(position, seat)) {
                throw new InputError(
                  msg`FEN ${where} is ${quote(text)}, expected -, the sides that have arrived, or one that has scored`,
                );
              }
              position.set(arrivals, position.slots[arrivals] | (1 << seat));
            }
          },
          write(position) {
            if (position.slots[scored] !== 0) return letters[position.slots[scored] - 1].toUpperCase();
            return letters.filter((_, seat) => hasArrived(position, seat)).join('') || '-';
          },
        },
        validate(position) {
          const hasBall = (cell: number): boolean => balls.slots.some((slot) => position.slots[slot] === cell);
          const seat = goals.findIndex(
            (cell, at) => hasArrived(position, at) && !(holdsGoal(position, at) && hasBall(cell)),
          );
          if (seat < 0) return undefined;
          return msg`${sideTerm(seats[seat].name)} has arrived, but has no piece with a ball on ${layout.cellName(goals[seat])}`;
        },
        evaluate(position, seat, distances) {
          let score = ARRIVED * (Number(hasArrived(position, seat)) - Number(hasArrived(position, 1 - seat)));
          for (let i = 0; i < balls.slots.length; i++) {
            const cell = position.slots[balls.slots[i]];
            score += POSSESSION * signOf(position, seat, armyOf(position.board[cell]));
            score += PER_STEP * (distances.between(goals[1 - seat], cell) - distances.between(goals[seat], cell));
          }
          return score;
        },
        tropismTargets: goals,
        boardMark: { ...GOAL, cells: () => goals },
      };
    },
  }),
});
