import { checkFlagsAt } from '../core/attacks.js';
import { armyOf, Cells, CheckFlag, homeArmy, moveOf, type Seat, type Verdict, Verdicts } from '../core/encoding.js';
import { isLegalByMake } from '../core/generate.js';
import type { Position } from '../core/position.js';
import { Ends } from '../core/trace.js';
import { joined, msg, type Phrase, pieceName } from '../definition/phrase.js';
import { defineMechanic, FLAG, optional, parameter, whole, ZONE } from './define.js';

/** For each seat, the kinds that count; any piece by default. */
type Runners = readonly (readonly string[] | undefined)[];

const runners = (pieces: Runners = [undefined]): Phrase =>
  joined(
    [...new Set(pieces.flat())].map((name) => (name === undefined ? msg`piece` : pieceName(name))),
    ' or ',
  );

const REPLY = msg`, if that still holds after one reply. In a race of kings, the second side draws by arriving with that
  reply`;

const SAFE = msg`, where the enemy does not attack it`;
const SAFE_OR_REPLY = msg`: at once if the enemy does not attack it there, and otherwise after one reply`;
const BLOCKED = msg`. Fewer will do if no cell there is empty after its move`;

/** A race: the first seat to stand in a zone wins. */
export const reachZone = defineMechanic({
  id: 'reach-zone',
  parameters: {
    zone: ZONE,
    pieces: optional(parameter<Runners>((value, scope) => scope.armies.map(() => scope.pieces(value)))),
    count: optional(whole(1)),
    /** For two seats: the other has one more ply. In a race of royal pieces, the second seat draws by arriving with it. */
    reply: optional(FLAG),
    /** A piece counts only while it is not attacked. With `reply`, only an attacked piece must wait for the reply. */
    safe: optional(FLAG),
    /** Fewer than `count` will do if other pieces fill the rest of the zone when the seat has moved. */
    blocked: optional(FLAG),
  },
  rule: ({ zone, pieces, count = 1, reply = false, safe = false, blocked = false }) => ({
    seats: reply || safe ? 2 : undefined,
    summary: msg`A side wins by having ${count === 1 ? msg`a ${runners(pieces)}` : msg`${count} pieces (${runners(pieces)})`}
      on ${zone.label}${safe ? (reply ? SAFE_OR_REPLY : SAFE) : reply ? REPLY : ''}${blocked ? BLOCKED : ''}.`,
    xboard: { boards: 'any' },
    bind({ layout, tracer }) {
      const seats = [...layout.game.seats.keys()];
      const cells = seats.map((seat) => layout.cellsIn(homeArmy(seat), zone));
      const kinds = seats.map((seat) => (pieces?.[seat] ? layout.kindMask(pieces[seat]) : ~0));
      const isRoyalRace = seats.map((seat) => pieces?.[seat]?.every((name) => layout.game.pieces[name].royal) ?? false);
      /** By cell: how near the zone is, from 0 to 1. */
      const nearness = cells.map((goals) =>
        Float32Array.from({ length: layout.places }, (_, cell) => {
          const { file, rank } = layout.pointOf(cell);
          const ways = goals
            .map((goal) => layout.pointOf(goal))
            .map((to) => Math.max(Math.abs(to.file - file), Math.abs(to.rank - rank)));
          return 1 / (1 + Math.min(...ways));
        }),
      );

      const hasArrived = (position: Position, seat: Seat): boolean => {
        const goals = cells[seat];
        const mustBeSafe = safe && (!reply || seat !== position.seat);
        let [arrived, empty, attacked] = [0, 0, 0];
        for (let i = 0; i < goals.length; i++) {
          const piece = position.board[goals[i]];
          if (piece === 0) empty++;
          if (((position.ownArmies(seat) >> armyOf(piece)) & (kinds[seat] >> piece) & 1) === 0) continue;
          arrived++;
          if (mustBeSafe) attacked |= checkFlagsAt(position, goals[i], piece, seat) & CheckFlag.Check;
        }
        const isBlocked = blocked && arrived > 0 && empty === 0 && (reply || safe || seat !== position.seat);
        // One reply cannot undo an arrival that has a piece to spare.
        return arrived === count ? attacked === 0 : arrived > count || isBlocked;
      };
      const royalCanArrive = (position: Position): boolean => {
        const { board, seat } = position;
        const from = position.royals[homeArmy(seat)];
        if (from === Cells.Nowhere) return false;
        const { leaps, lines, hops } = tracer.paths(board[from], from);
        for (let i = 0; i < leaps.length; i++) {
          const { to, ends } = leaps[i];
          const mayEnd =
            board[to] === 0 ? ends & Ends.Move : ends & Ends.Capture && armyOf(board[to]) !== homeArmy(seat);
          if (mayEnd && nearness[seat][to] === 1 && isLegalByMake(position, moveOf(from, to))) return true;
        }
        // A royal piece with longer moves is simply given its ply.
        return lines.length + hops.length > 0;
      };
      const afterReply = (position: Position): Verdict => {
        const { seat } = position;
        if (hasArrived(position, seat))
          return seat === 0 && isRoyalRace[1] && hasArrived(position, 1) ? Verdicts.Draw : seat;
        // A king cannot be captured, so the reply is played only if it can draw.
        if (!(safe || isRoyalRace[seat]) || !hasArrived(position, 1 - seat)) return Verdicts.None;
        return seat === 1 && isRoyalRace[1] && royalCanArrive(position) ? Verdicts.None : 1 - seat;
      };
      const atOnce = (position: Position): Verdict => {
        // One move can make both sides safe.
        if (safe && hasArrived(position, 0) && hasArrived(position, 1)) return Verdicts.Draw;
        for (let back = 1; back <= seats.length; back++) {
          const seat = (position.seat + seats.length - back) % seats.length;
          if (hasArrived(position, seat)) return seat;
        }
        return Verdicts.None;
      };

      return {
        ending: { reason: ['a zone reached', '到達目標區域', '到达目标区域'], verdict: reply ? afterReply : atOnce },
        progress(position, seat) {
          let nearest = 0;
          for (let i = 0; i < position.listSizes[homeArmy(seat)]; i++) {
            const cell = position.cellOf(homeArmy(seat), i);
            if ((kinds[seat] >> position.board[cell]) & 1) nearest = Math.max(nearest, nearness[seat][cell]);
          }
          return nearest / count;
        },
      };
    },
  }),
});
