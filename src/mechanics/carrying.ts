import type { Compiler } from '../core/compiler.js';
import { type Cell, fromOf } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { InputError, quote } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { defineMechanic, whole } from './define.js';

const BALL = {
  kind: 'item',
  names: { svg: 'ball', cellInfo: 'balls', legend: ['Balls', '球'] },
  letter: '@',
  glyph: '球',
  colours: { svg: '#f08a24', fg: 16, bg: 214 },
} as const;

const CARRIES = ['carries the ball', '帶球', '带球'] as const;
const LEAVES = ['leaves the ball', '不帶球', '不带球'] as const;

/** The slots that hold the balls' cells, and the tag of a move that carries. */
export const BALLS = (compiler: Compiler): { slots: number[]; tag: number } => ({ slots: [], tag: compiler.tag() });

/** Moves every ball on one cell to another. Balls are all alike, so their cells are kept in rising order. */
function carry(position: Position, slots: readonly number[], from: Cell, to: Cell): void {
  for (const slot of slots) if (position.slots[slot] === from) position.set(slot, to);
  for (let sorted = 1; sorted < slots.length; sorted++) {
    for (let i = sorted; i > 0 && position.slots[slots[i - 1]] > position.slots[slots[i]]; i--) {
      const lower = position.slots[slots[i]];
      position.set(slots[i], position.slots[slots[i - 1]]);
      position.set(slots[i - 1], lower);
    }
  }
}

/** A piece that stands on balls has each of its moves twice: with them, and without. */
export const carrying = defineMechanic({
  id: 'carrying',
  parameters: { balls: whole(1, 8) },
  rule: ({ balls: count }) => ({
    summary: msg`A ball is not a piece: it never blocks, and is never captured. A piece on a ball may carry it, with any others
        there, on any of its moves, which then ends in o.`,
    bind(compiler) {
      const { layout } = compiler;
      const balls = compiler.use(BALLS);
      for (let i = 0; i < count; i++) balls.slots.push(compiler.slot());
      return {
        triggers: { ply: {} },
        expand(position, list) {
          const { size, moves } = list;
          let previous = -1;
          for (const slot of balls.slots) {
            const cell = position.slots[slot];
            if (cell === previous || position.board[cell] === 0) continue;
            previous = cell;
            for (let i = 0; i < size; i++) if (fromOf(moves[i]) === cell) list.push(moves[i] | balls.tag);
          }
        },
        after(position, ply) {
          if (ply.move & balls.tag) carry(position, balls.slots, ply.from, ply.to);
        },
        formatMove: (_, move, text) => (move & balls.tag ? `${text}o` : text),
        describeMove(position, move) {
          if (move & balls.tag) return CARRIES;
          return balls.slots.some((slot) => position.slots[slot] === fromOf(move)) ? LEAVES : undefined;
        },
        fenField: {
          place: 6,
          read(position, text, where) {
            if (text === undefined) throw new InputError(msg`FEN lacks ${where}, the balls' squares`);
            const names = text.split(',');
            const cells = names.flatMap((name) => layout.cellNamed(name) ?? []).sort((a, b) => a - b);
            if (names.length !== count || cells.length !== count) {
              throw new InputError(msg`FEN ${where} is ${quote(text)}, expected the squares of ${count} balls`);
            }
            for (const [index, cell] of cells.entries()) position.set(balls.slots[index], cell);
          },
          write: (position) => balls.slots.map((slot) => layout.cellName(position.slots[slot])).join(),
        },
        boardMark: { ...BALL, cells: (position) => balls.slots.map((slot) => position.slots[slot]) },
      };
    },
  }),
});
