import { strikes } from '../core/attacks.js';
import { armyOf, Cells, homeArmy, manualMove, type Seat, Verdicts, Want } from '../core/encoding.js';
import { rivalOf } from '../core/endings.js';
import { type Rule, Stage } from '../core/mechanic.js';
import type { Position } from '../core/position.js';
import { PieceFlag } from '../core/variant.js';
import { InputError, quote } from '../definition/errors.js';

const isIn = (position: Position, seat: Seat): boolean => ((position.commands(seat) >> homeArmy(seat)) & 1) === 1;

function seatsIn(position: Position): number {
  let count = 0;
  for (let seat = 0; seat < position.variant.seats; seat++) if (isIn(position, seat)) count++;
  return count;
}

function attacksCell(position: Position, seat: Seat, cell: number): boolean {
  for (const army of position.variant.layout.armies) {
    if (((position.commands(seat) >> army) & 1) === 0) continue;
    for (let i = 0; i < position.listSizes[army]; i++)
      if (strikes(position, position.cellOf(army, i), cell)) return true;
  }
  return false;
}

/** Counting backwards from the seat that falls: the first that attacks its royal piece, or else the first that is in. */
function victorOver(position: Position, loser: Seat): Seat {
  const { seats } = position.variant;
  let nearest = -1;
  for (let back = 1; back < seats; back++) {
    const seat = (loser + seats - back) % seats;
    if (!isIn(position, seat)) continue;
    if (attacksCell(position, seat, position.royals[homeArmy(loser)])) return seat;
    if (nearest < 0) nearest = seat;
  }
  return nearest;
}

function handOver(position: Position, loser: Seat, victor: Seat): void {
  position.command(victor, position.commands(victor) | position.commands(loser));
  position.command(loser, 0);
}

/** For three seats or more: a seat goes out when its royal piece is captured or it cannot move, and the last one in wins. */
export function elimination(): Rule {
  return {
    id: 'elimination',
    stage: Stage.LastResort,
    summary:
      'A seat goes out when its king is captured, or when it has no move while three or more are in: it then plays the ' +
      "fall, written as its king's point twice. Its armies pass to the victor. The last seat in wins.",
    bind(compiler) {
      const { layout } = compiler;
      const { seats } = layout.game;
      const fall = compiler.tag();
      compiler.traits.countsRoyals = true;
      for (const piece of layout.pieces) if (layout.definitionOf(piece).royal) compiler.volatile[piece] = 1;
      const ownerOf = (position: Position, army: number): Seat =>
        seats.findIndex((_, seat) => (position.commands(seat) >> army) & 1);

      return {
        amend(position, list, want) {
          if (want === Want.Noisy || list.size > 0 || seatsIn(position) < 3) return;
          const royal = position.royals[homeArmy(position.seat)];
          list.push(manualMove(royal, royal, fall));
        },
        after(position, ply) {
          if (ply.move & fall) {
            handOver(position, ply.seat, victorOver(position, ply.seat));
            position.put(ply.from, 0);
            ply.progress = true;
          } else if (position.variant.flags[ply.victim] & PieceFlag.Royal) {
            handOver(position, armyOf(ply.victim) - 1, ply.seat);
          }
        },
        turn: (position, ply) => rivalOf(position, ply.seat),
        ending: {
          reason: 'the last seat in',
          verdict: (position) => (rivalOf(position, position.seat) === position.seat ? position.seat : Verdicts.None),
        },
        fields: [
          {
            slot: 6,
            read(position, text) {
              if (text === undefined) return;
              const owners = [...text].map((letter) => seats.findIndex(({ letters }) => letters[0] === letter));
              if (owners.length !== layout.armies.length || owners.includes(-1)) {
                throw new InputError(
                  `FEN owners ${quote(text)} must be a seat's letter for each of ${layout.armies.length} armies`,
                );
              }
              for (const seat of seats.keys()) {
                position.command(
                  seat,
                  layout.armies.reduce((mask, army) => (owners[army - 1] === seat ? mask | (1 << army) : mask), 0),
                );
              }
            },
            write: (position) => layout.armies.map((army) => seats[ownerOf(position, army)].letters[0]).join(''),
          },
        ],
        refuse(position) {
          for (const [seat, { name }] of seats.entries()) {
            const army = homeArmy(seat);
            const royals = position.royalCount(army);
            if (isIn(position, seat)) {
              if (royals !== 1) return `${name} is in the game with ${royals} kings, expected 1`;
            } else if (position.commands(seat) !== 0) return `${name} is out, but owns an army`;
            else if (position.royals[army] !== Cells.Nowhere) return `${name} is out, but has a king`;
            else if (seat === position.seat) return `${name} is out, but is to move`;
          }
          return undefined;
        },
      };
    },
  };
}
