import { inCheck } from '../core/attacks.js';
import { fromOf, type Move, toOf, Want } from '../core/encoding.js';
import { legalMoves } from '../core/generate.js';
import { HELD } from '../core/held.js';
import type { Position } from '../core/position.js';
import type { Explainer } from '../core/presentation.js';
import { InputError, quote } from '../definition/errors.js';
import { msg, pieceName, sideTerm } from '../definition/phrase.js';
import { CHAIN } from './chain-capture.js';
import { defineMechanic, optional, PIECE, parameter } from './define.js';
import { addIdleMove } from './pass.js';

const ONLY_STOP = ['a second ply is due, and can only be the stop {stop}', '第二步只能停手：{stop}'] as const;
const SECOND_PLY = [
  "a second ply is due: a {name}'s move, or the stop {stop}",
  '第二步只能走{name}，或停手：{stop}',
] as const;

function whyBarred(explainer: Explainer): string {
  const { position } = explainer;
  const stop = explainer.examples((move) => fromOf(move) === toOf(move));
  const allowed = legalMoves(position).find((move) => fromOf(move) !== toOf(move));
  if (allowed === undefined) return explainer.say(ONLY_STOP, { stop });
  return explainer.say(SECOND_PLY, { name: explainer.pieceName(position.board[fromOf(allowed)]), stop });
}

/** A turn of two plies, each legal by itself. Giving check ends the turn. */
export const extraPly = defineMechanic({
  id: 'extra-ply',
  parameters: {
    /** The seats that move twice; all by default. */
    seats: optional(parameter((value, scope) => scope.sides(value))),
    /** Both plies must be by pieces of this kind, and the second may be given up by a stop. Otherwise both are due. */
    quick: optional(PIECE),
  },
  rule: ({ seats, quick }) => ({
    seats: 2,
    extraPlies: true,
    summary: quick
      ? msg`A side that has the double move, and moves a ${pieceName(quick)} without giving check, has a second ply: any
        ${pieceName(quick)}'s move, or a stop, written as its king's point twice. Each ply must be legal by itself.`
      : msg`A turn is two plies, by one piece or by two, each legal by itself. A first ply that gives check ends the turn.`,
    bind(compiler) {
      const { layout } = compiler;
      const seatMask = seats?.reduce((mask, seat) => mask | (1 << seat), 0) ?? ~0;
      const kinds = quick ? layout.kindMask([quick]) : ~0;
      const stop = quick ? compiler.tag() : 0;
      const isHolding = compiler.isSet(HELD);
      const isChaining = compiler.isSet(CHAIN);
      // A drop that is due, or a chain of captures, takes the place of the second ply.
      const isSecondPly = (position: Position): boolean =>
        position.midTurn && !isHolding(position) && !isChaining(position);
      const isQuick = (position: Position, move: Move): boolean => ((kinds >> position.board[fromOf(move)]) & 1) === 1;

      return {
        triggers: { quietOnly: true },
        ...(quick && {
          filter(position, list) {
            if (isSecondPly(position)) list.retain(isQuick, position);
          },
          expand(position, list, want) {
            if (want === Want.All && isSecondPly(position)) addIdleMove(position, list, stop);
          },
        }),
        turn(position, ply, next) {
          const entitled = !position.midTurn && (seatMask >> ply.seat) & (kinds >> ply.mover) & 1;
          if (entitled && !inCheck(position, next)) ply.continues = true;
          return next;
        },
        fenField: {
          place: 6,
          isOptional: true,
          read(position, text = '1', where) {
            if (text !== '1' && text !== '2')
              throw new InputError(msg`FEN ${where} is ${quote(text)}, expected 1 or 2`);
            if (text === '2') position.setTurn(position.seat, true);
          },
          write: (position) => (isSecondPly(position) ? '2' : undefined),
        },
        validate(position) {
          if (!isSecondPly(position)) return undefined;
          const { name } = layout.game.seats[position.seat];
          if (((seatMask >> position.seat) & 1) === 0)
            return msg`a second ply is due, but ${sideTerm(name)} never has one`;
          return inCheck(position, position.seat)
            ? msg`a second ply is due, but ${sideTerm(name)} is in check`
            : undefined;
        },
        whyBarred,
      };
    },
  }),
});
