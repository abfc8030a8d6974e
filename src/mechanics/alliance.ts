import { ownerOf } from '../core/armies.js';
import { Cells, fromOf, homeArmy, type Move, Moves, toOf } from '../core/encoding.js';
import { seatsIn } from '../core/endings.js';
import type { Position } from '../core/position.js';
import { InputError } from '../definition/errors.js';
import { joined, msg, pieceName } from '../definition/phrase.js';
import { CELLS, defineMechanic, PIECE } from './define.js';
import { spareArmy } from './neutral-army.js';
import { OWNERSHIP } from './ownership.js';

const SEATS = 3;
/** The sum of the seats' indexes, from which any two give the third. */
const SEAT_SUM = 3;

/** For three seats: two are allies while the third owns the army that was neutral. `points` has a cell for each seat. */
export const alliance = defineMechanic({
  id: 'alliance',
  parameters: { envoy: PIECE, points: CELLS },
  rule: ({ envoy, points }) => ({
    needs: ['neutral-army'],
    seats: SEATS,
    summary: msg`With three seats in, a ${pieceName(envoy)} that lands on another seat's alliance point
      (${joined(points)}, in the seats' order) gives the neutral army to the third seat. While that army has an owner
      and three seats are in, the other two are allies, and can neither capture nor check each other.`,
    bind(compiler) {
      const { layout } = compiler;
      if (points.length !== SEATS) {
        throw new InputError(msg`the mechanic alliance needs a point for each seat`);
      }
      const neutral = spareArmy(layout);
      const envoys = layout.kindMask([envoy]);
      const tag = compiler.tag();
      const seatAt = new Int8Array(Cells.Count).fill(-1);
      for (const [seat, name] of points.entries()) seatAt[layout.cellFor(homeArmy(0), name)] = seat;
      const ownership = compiler.use(OWNERSHIP);
      ownership.truces.push((position, seat) => {
        const owner = ownerOf(position, neutral);
        return owner < 0 || owner === seat || seatsIn(position) < SEATS
          ? 0
          : position.ownArmies(SEAT_SUM - owner - seat);
      });

      const isOpen = (position: Position): boolean => ownerOf(position, neutral) < 0 && seatsIn(position) === SEATS;
      const isPlain = (position: Position, move: Move): boolean => {
        const ally = seatAt[toOf(move)];
        if (ally < 0 || ally === position.seat || move & Moves.Special) return true;
        return ((envoys >> position.board[fromOf(move)]) & 1) === 0;
      };

      return {
        triggers: { ply: {} },
        // Such a move changes who attacks the mover, so a tagged twin, which is played in full, takes its place.
        add(position, list) {
          if (!isOpen(position)) return;
          const { moves, size } = list;
          for (let i = 0; i < size; i++) if (!isPlain(position, moves[i])) list.push(moves[i] | tag);
        },
        filter(position, list) {
          if (isOpen(position)) list.retain(isPlain, position);
        },
        after(position, ply) {
          if (ply.move & tag) ownership.give(position, SEAT_SUM - ply.seat - seatAt[ply.to], 1 << neutral);
        },
        keepsAlive: (position) => seatsIn(position) === SEATS,
      };
    },
  }),
});
