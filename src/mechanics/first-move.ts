import { armyOf, type Cell, fromOf, lowestBit, type Move, toOf } from '../core/encoding.js';
import type { MoveTrigger } from '../core/mechanic.js';
import type { Position } from '../core/position.js';
import { InputError, quote } from '../definition/errors.js';
import { msg, pieceName } from '../definition/phrase.js';
import { defineMechanic, PIECE, ZONE } from './define.js';

const BARRED = [
  'that piece has moved, and has lost its double step',
  '這個棋子已經動過，不能走兩步',
  '这个棋子已经动过，不能走两步',
] as const;

const MAX_HOME_CELLS = 31;

/** For a piece that can move within its home: there, only one that has not moved may go further than one step. */
export const firstMove = defineMechanic({
  id: 'first-move',
  parameters: { piece: PIECE, home: ZONE },
  rule: ({ piece, home }) => ({
    summary: msg`A ${pieceName(piece)} that has moved, but still stands in ${home.label}, goes no further than one step
      unless it captures. The FEN's fourth field lists such pieces.`,
    bind(compiler) {
      const { layout } = compiler;
      const pieces = compiler.piecesNamed(piece);
      const homes = pieces.map((each) => layout.cellsIn(armyOf(each), home));
      if (homes.some((cells) => cells.length > MAX_HOME_CELLS)) {
        throw new InputError(msg`the home in the mechanic first-move may have at most ${MAX_HOME_CELLS} cells`);
      }
      /** For each of `pieces`: a bit for each cell of its home on which one that has moved stands. */
      const slots = pieces.map(() => compiler.slot());
      /** By piece-square index: its bit, and its slot. */
      const bits = new Int32Array(layout.pieceSquares);
      const slotAt = new Int32Array(layout.pieceSquares);
      for (const [index, each] of pieces.entries()) {
        for (const [bit, cell] of homes[index].entries()) {
          bits[layout.rows[each] + cell] = 1 << bit;
          slotAt[layout.rows[each] + cell] = slots[index];
        }
      }

      const intoHome: MoveTrigger = { from: () => true, to: (_, cell) => homes.some((cells) => cells.includes(cell)) };
      const pieceSquareOn = ({ board }: Position, cell: Cell): number => layout.rows[board[cell]] + cell;
      const hasMoved = (position: Position, cell: Cell): boolean =>
        (position.slots[slotAt[pieceSquareOn(position, cell)]] & bits[pieceSquareOn(position, cell)]) !== 0;
      const mark = (position: Position, cell: Cell): void => {
        const pieceSquare = pieceSquareOn(position, cell);
        if (position.board[cell] === 0 || bits[pieceSquare] === 0) return;
        position.set(slotAt[pieceSquare], position.slots[slotAt[pieceSquare]] | bits[pieceSquare]);
      };
      const isAllowed = (position: Position, move: Move): boolean => {
        if (!hasMoved(position, fromOf(move)) || position.board[toOf(move)] !== 0) return true;
        const from = layout.pointOf(fromOf(move));
        const to = layout.pointOf(toOf(move));
        return Math.abs(from.file - to.file) <= 1 && Math.abs(from.rank - to.rank) <= 1;
      };

      return {
        triggers: { generation: { slots }, ply: { slots, moves: [intoHome] } },
        filter(position, list) {
          let any = 0;
          for (let i = 0; i < slots.length; i++) any |= position.slots[slots[i]];
          if (any !== 0) list.retain(isAllowed, position);
        },
        settle(position, ply) {
          for (let i = 0; i < slots.length; i++) {
            for (let rest = position.slots[slots[i]]; rest !== 0; rest &= rest - 1) {
              const isGone = position.board[homes[i][lowestBit(rest)]] !== pieces[i];
              if (isGone) position.set(slots[i], position.slots[slots[i]] & ~(rest & -rest));
            }
          }
          if (ply.from !== ply.to) mark(position, ply.to);
        },
        fenField: {
          place: 3,
          read(position, text = '-', where) {
            for (const name of text === '-' ? [] : text.split(/(?=[a-z])/)) {
              const cell = layout.cellNamed(name);
              if (cell === undefined) throw new InputError(msg`FEN ${where} has ${quote(name)}, which is no cell`);
              mark(position, cell);
            }
          },
          write: (position) =>
            layout.cells
              .filter((cell) => position.board[cell] !== 0 && hasMoved(position, cell))
              .map((cell) => layout.cellName(cell))
              .join('') || '-',
        },
        whyBarred: (explainer) => explainer.say(BARRED),
        keepsAlive: () => layout.game.pieces[piece].royal === true,
      };
    },
  }),
});
