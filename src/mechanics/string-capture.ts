import { PathKind } from '../core/attack-paths.js';
import { armyOf, type Cell, fromOf, lowestBit, type Move, Moves, moveOf, type Piece, toOf } from '../core/encoding.js';
import { addPromotions, legalMoves } from '../core/generate.js';
import type { MoveList } from '../core/move-list.js';
import type { Position } from '../core/position.js';
import { Ends } from '../core/trace.js';
import { InputError } from '../definition/errors.js';
import { msg, pieceNames } from '../definition/phrase.js';
import { defineMechanic, PIECES } from './define.js';

const ROUTE_BITS = 4;

/** Whether two of these routes reach one cell by different ways. */
function routesMeet(routes: readonly (readonly Cell[])[]): boolean {
  const cameFrom = new Map<Cell, Cell>();
  return routes.some((cells) =>
    cells.slice(1).some((cell, index) => {
      const known = cameFrom.get(cell) ?? cells[index];
      cameFrom.set(cell, cells[index]);
      return known !== cells[index];
    }),
  );
}

/** A sliding piece that captures may go on through the unbroken run of enemies behind its victim, and takes them all. */
export const stringCapture = defineMechanic({
  id: 'string-capture',
  parameters: { pieces: PIECES },
  rule: ({ pieces }) => ({
    summary: msg`Strings (${pieceNames(pieces)}): a sliding capture may go on through an unbroken run of enemies, and
      takes every piece up to where it stops. A check passes through such a run too. Where paths can turn, a move that
      takes two or more ends in x and the first cell captured.`,
    bind(compiler) {
      const { layout, tracer, attackPaths } = compiler;
      // The tag is the number of the route, from 1, so the move says which way it went.
      const tag = compiler.tag({ bits: ROUTE_BITS, captures: true });
      const shift = lowestBit(tag);
      const kinds = layout.kindMask(pieces);
      const routes: (readonly Cell[])[][] = Array.from({ length: layout.pieceSquares }, () => []);
      for (const piece of pieces.flatMap((name) => compiler.piecesNamed(name))) {
        compiler.traits.powers.set(layout.kind(layout.nameOf(piece)), { factor: 1.2 });
        for (const from of layout.cells) {
          const pieceSquare = layout.rows[piece] + from;
          const lines = tracer
            .paths(piece, from)
            .lines.filter(({ ends, cells }) => ends & Ends.Capture && cells.length > 1);
          if (lines.length >= 1 << ROUTE_BITS) {
            throw new InputError(
              msg`the ${layout.nameOf(piece)} has more than ${(1 << ROUTE_BITS) - 1} paths for strings`,
            );
          }
          routes[pieceSquare] = lines.map(({ cells }) => cells);
          for (const cells of routes[pieceSquare])
            attackPaths.add({ pieces: [piece], from, cells, first: 1, kind: PathKind.Run });
        }
      }
      // Two strings can share both their ends only where two routes meet, as routes that turn do.
      const namesFirstVictim = routes.some(routesMeet);
      const routeOf = (mover: Piece, move: Move): readonly Cell[] =>
        routes[layout.rows[mover] + fromOf(move)][((move & tag) >> shift) - 1];

      /** Whether the piece can also take the string's last piece alone, by a leap or a hop. */
      const isAmbiguous = (position: Position, move: Move): boolean =>
        legalMoves(position).some((other) => (other & (Moves.PathMask | tag)) === (move & Moves.PathMask));

      /** Adds the strings that begin with a single capture. Routes that take the same pieces are one move. */
      const extend = (position: Position, list: MoveList, from: Cell, first: Cell): void => {
        const { board } = position;
        const enemies = position.enemies(position.seat);
        const victims = position.variant.programs.victims[board[from]];
        const own = routes[layout.rows[board[from]] + from];
        const start = list.size;
        for (let route = 0; route < own.length; route++) {
          const cells = own[route];
          let i = 0;
          while (i < cells.length && board[cells[i]] === 0) i++;
          if (i === cells.length || cells[i] !== first) continue;
          for (i++; i < cells.length && (enemies >> armyOf(board[cells[i]])) & (victims >> board[cells[i]]) & 1; i++) {
            let known = false;
            for (let j = start; j < list.size; j++) known ||= toOf(list.moves[j]) === cells[i];
            if (!known) list.push(moveOf(from, cells[i]) | ((route + 1) << shift));
          }
        }
        if (list.size > start) addPromotions(position, list, from, start);
      };

      return {
        triggers: { ply: {} },
        add(position, list) {
          const { board } = position;
          for (let i = 0, size = list.size; i < size; i++) {
            const move = list.moves[i];
            if (board[toOf(move)] === 0 || (move & ~Moves.PathMask) !== 0) continue;
            if ((kinds >> board[fromOf(move)]) & 1) extend(position, list, fromOf(move), toOf(move));
          }
        },
        after(position, ply) {
          if ((ply.move & tag) === 0) return;
          const cells = routeOf(ply.mover, ply.move);
          for (let i = 0; cells[i] !== ply.to; i++) if (position.board[cells[i]] !== 0) position.capture(cells[i]);
        },
        formatMove(position, move, text, name) {
          const { board } = position;
          if ((move & tag) === 0 || !(namesFirstVictim || isAmbiguous(position, move))) return text;
          return `${text}x${name(routeOf(board[fromOf(move)], move).find((cell) => board[cell] !== 0) ?? toOf(move))}`;
        },
      };
    },
  }),
});
