import type { Compiler } from '../core/compiler.js';
import { fromOf, type Move, manualMove, Want } from '../core/encoding.js';
import { hasLegalMove, isCapture } from '../core/generate.js';
import type { Position } from '../core/position.js';
import { InputError, quote } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { defineMechanic } from './define.js';

const BARRED = [
  'the piece that has just captured must capture again, or stop: {moves}',
  '剛吃子的棋子只能連吃或停手：{moves}',
  '刚吃子的棋子只能连吃或停手：{moves}',
] as const;

/** The slot for the cell of the piece that may capture again, plus one. */
export const CHAIN = (compiler: Compiler): { readonly slot: number } => ({ slot: compiler.slot() });

/** A piece that has captured may go on capturing within the same turn. */
export const chainCapture = defineMechanic({
  id: 'chain-capture',
  rule: () => ({
    withoutRoyals: true,
    extraPlies: true,
    summary: msg`After a capture, if the same piece could capture again, its seat has another ply: such a capture, or a stop,
        written as the piece's cell twice.`,
    bind(compiler) {
      const { layout } = compiler;
      const chainCell = compiler.use(CHAIN).slot;
      const stop = compiler.tag();
      const continuesChain = (position: Position, move: Move): boolean =>
        fromOf(move) === position.slots[chainCell] - 1 && isCapture(position, move);
      const canContinue = (position: Position): boolean => hasLegalMove(position, Want.Noisy);

      return {
        triggers: { generation: { slots: [chainCell] }, quietOnly: true, ply: { slots: [chainCell], captures: true } },
        filter(position, list) {
          if (position.slots[chainCell] !== 0) list.retain(continuesChain, position);
        },
        expand(position, list, want) {
          const cell = position.slots[chainCell] - 1;
          if (cell >= 0 && want === Want.All) list.push(manualMove(cell, cell, stop));
        },
        turn(position, ply, next) {
          position.set(chainCell, ply.victim === 0 ? 0 : ply.to + 1);
          if (ply.victim === 0) return next;
          if (canContinue(position)) ply.continues = true;
          else position.set(chainCell, 0);
          return next;
        },
        fenField: {
          place: 6,
          isOptional: true,
          read(position, text, where) {
            if (text === undefined) return;
            const cell = layout.cellNamed(text);
            if (cell === undefined)
              throw new InputError(msg`FEN ${where} is ${quote(text)}, expected the cell of a chain`);
            position.set(chainCell, cell + 1);
            position.setTurn(position.seat, true);
          },
          write: (position) =>
            position.slots[chainCell] === 0 ? undefined : layout.cellName(position.slots[chainCell] - 1),
        },
        validate: (position) =>
          position.slots[chainCell] === 0 || canContinue(position)
            ? undefined
            : msg`a chain is due on ${layout.cellName(position.slots[chainCell] - 1)}, but the mover has no piece there that can capture`,
        whyBarred: (explainer) => explainer.say(BARRED, { moves: explainer.examples() }),
      };
    },
  }),
});
