import {
  armyOf,
  type Cell,
  Cells,
  homeArmy,
  lowestBit,
  moveOf,
  type Piece,
  type Seat,
  Want,
} from '../core/encoding.js';
import type { Layout } from '../core/layout.js';
import type { Position } from '../core/position.js';
import { Ends, eachTarget } from '../core/trace.js';
import { InputError, quote } from '../definition/errors.js';
import { joined, msg, pieceName } from '../definition/phrase.js';
import { byPiece, defineMechanic, optional, PIECE, parameter, readBlock, whole } from './define.js';

const LEAP = parameter((value, scope) => readBlock({ forward: whole(1, 9), sideways: whole(0, 9) }, value, scope));

/** By file: the cells of a seat's first rank. */
function homeCells(layout: Layout, seat: Seat): Cell[] {
  const cells: Cell[] = [];
  for (const cell of layout.cells)
    if (layout.view(homeArmy(seat), cell).rank === 0) cells[layout.pointOf(cell).file] = cell;
  return cells;
}

/** A piece that has not left its first rank has a leap, once. The FEN lists the files of those pieces. */
export const firstLeap = defineMechanic({
  id: 'first-leap',
  parameters: {
    leaps: byPiece(LEAP),
    /** The royal piece loses its leap when such an enemy moves onto its rank or file. */
    spoiler: optional(PIECE),
  },
  rule: ({ leaps, spoiler }) => ({
    seats: 2,
    summary: joined(
      [
        ...Object.entries(leaps).map(
          ([name, { forward, sideways }]) => msg`As its first move, a ${pieceName(name)} may leap to an empty cell
            ${forward} forward and ${sideways} to the side.`,
        ),
        msg`A king in check may not leap.`,
        ...(spoiler ? [msg`It loses the leap when an enemy ${pieceName(spoiler)} moves onto its rank or file.`] : []),
      ],
      ' ',
    ),
    bind(compiler) {
      const { layout, tracer } = compiler;
      if (layout.game.armies.some(({ forward }) => forward % 4 !== 0) || layout.game.board.headings !== 8)
        throw new InputError(msg`the mechanic first-leap needs two sides that face each other on a square grid`);
      const tag = compiler.tag();
      /** By seat: a bit for each file whose piece has its leap. */
      const rights = [compiler.slot(), compiler.slot()];
      const homes = [0, 1].map((seat) => homeCells(layout, seat));
      const leapers = layout.kindMask(Object.keys(leaps));
      const spoilers = layout.kindMask(spoiler ? [spoiler] : []);
      const landings = (piece: Piece, from: Cell): Cell[] => {
        const { forward, sideways } = leaps[layout.nameOf(piece)];
        const { area } = layout.definitionOf(piece);
        const army = armyOf(piece);
        const isLanding = (to: Cell): boolean =>
          layout.view(army, to).rank === forward &&
          Math.abs(layout.pointOf(to).file - layout.pointOf(from).file) === sideways;
        // A cell that the piece reaches anyway would give two moves the same text.
        const reached = new Set<Cell>();
        eachTarget(tracer.paths(piece, from), (to, ends) => ends & Ends.Quiet && reached.add(to));
        const mayStand = (to: Cell): boolean => (layout.zone(army, area)[to] & layout.range(piece)[to]) === 1;
        return layout.cells.filter((to) => isLanding(to) && mayStand(to) && !reached.has(to));
      };
      const known = new Array<Cell[] | undefined>(layout.pieceSquares);
      const isLeaper = (piece: Piece, seat: Seat): boolean =>
        ((leapers >> piece) & 1) === 1 && armyOf(piece) === homeArmy(seat);
      const isSpoilt = (position: Position, cell: Cell, mover: Piece, to: Cell): boolean => {
        if (((spoilers >> mover) & 1) === 0 || armyOf(mover) === armyOf(position.board[cell]) || to === Cells.Nowhere)
          return false;
        const [a, b] = [layout.pointOf(cell), layout.pointOf(to)];
        return position.royals[armyOf(position.board[cell])] === cell && (a.file === b.file || a.rank === b.rank);
      };

      return {
        triggers: { generation: { slots: rights }, quietOnly: true, ply: { slots: rights } },
        add(position, list, want) {
          const { board, seat } = position;
          for (let rest = want === Want.Noisy ? 0 : position.slots[rights[seat]]; rest !== 0; rest &= rest - 1) {
            const from = homes[seat][lowestBit(rest)];
            if (from === position.royals[homeArmy(seat)] && position.inCheck()) continue;
            const pieceSquare = layout.rows[board[from]] + from;
            known[pieceSquare] ??= landings(board[from], from);
            for (const to of known[pieceSquare]) if (board[to] === 0) list.push(moveOf(from, to) | tag);
          }
        },
        settle(position, { mover, from, to }) {
          for (let seat = 0; seat < 2; seat++) {
            let held = position.slots[rights[seat]];
            for (let rest = held; rest !== 0; rest &= rest - 1) {
              const cell = homes[seat][lowestBit(rest)];
              const hasGone = (cell === to && from !== to) || !isLeaper(position.board[cell], seat);
              if (hasGone || isSpoilt(position, cell, mover, to)) held &= ~(rest & -rest);
            }
            position.set(rights[seat], held);
          }
        },
        fenField: {
          place: 2,
          read(position, text = '-') {
            if (!/^(-|[a-z]+)$/i.test(text))
              throw new InputError(msg`FEN has ${quote(text)} where it should list files`);
            for (const letter of text === '-' ? '' : text) {
              const [seat, file] = [letter < 'a' ? 0 : 1, letter.toLowerCase().charCodeAt(0) - 97];
              if (isLeaper(position.board[homes[seat][file]] ?? 0, seat))
                position.set(rights[seat], position.slots[rights[seat]] | (1 << file));
            }
          },
          write: ({ slots }) =>
            homes
              .flatMap((cells, seat) =>
                cells.flatMap((_, file) =>
                  (slots[rights[seat]] >> file) & 1 ? String.fromCharCode([65, 97][seat] + file) : [],
                ),
              )
              .join('') || '-',
        },
      };
    },
  }),
});
