import { piecesOf } from '../core/armies.js';
import { POOL } from '../core/chance.js';
import { armyOf, lowestBit, type Piece, type Seat, type Verdict, Verdicts } from '../core/encoding.js';
import { verdictFor } from '../core/endings.js';
import { HANDS } from '../core/hands.js';
import type { Position } from '../core/position.js';
import { LIMITS } from '../definition/check.js';
import { hasRule, SIDE_RESULTS } from '../definition/game-definition.js';
import { joined, msg, type Phrase } from '../definition/phrase.js';
import { defineMechanic, FLAG, type OptionsOf, oneOf, optional, PIECE_GROUPS, pluralOf, whole } from './define.js';

const PARAMETERS = {
  result: oneOf(...SIDE_RESULTS),
  /** Each group of kinds is counted by itself, and any one of them decides. By default all pieces are one group. */
  groups: optional(PIECE_GROUPS),
  /** A group with no more than this many pieces counts as extinct. */
  left: optional(whole(0, LIMITS.places)),
  /** For two seats: it applies only while the other has at least this many of the group. */
  rivalHas: optional(whole(0, LIMITS.places)),
  /** For two seats: the seat to move first has a ply in which to take the other below `rivalHas`. */
  reply: optional(FLAG),
  /** If one ply does it to every seat, the game is a draw, or the result is that of the `mover`. */
  tie: optional(oneOf('draw', 'mover')),
};

const RESULTS = { loses: msg`loses`, draws: msg`draws`, wins: msg`wins` };

function summarise({ result, groups, left = 0, rivalHas, reply }: OptionsOf<typeof PARAMETERS>): Phrase {
  const kinds = groups?.map((names) => joined(names.map(pluralOf), ' and '));
  const what = kinds ? joined(kinds, ', or of its ') : msg`pieces`;
  const few = left === 0 ? msg`none of its ${what}` : msg`no more than ${left} of its ${what}`;
  const condition = rivalHas ? msg`, if the other has at least ${rivalHas}` : '';
  const when = reply ? msg` even after its reply` : msg`, at once`;
  return msg`A side with ${groups || left ? few : msg`no pieces`} left ${RESULTS[result]}${condition}${when}.`;
}

/** What becomes of a seat that has run out of pieces: on the board, in the pool and in hand. */
export const extinction = defineMechanic({
  id: 'extinction',
  parameters: PARAMETERS,
  rule: (options) => ({
    seats: options.rivalHas || options.reply || options.result === 'draws' ? 2 : undefined,
    summary: summarise(options),
    xboard: { boards: 'any' },
    bind(compiler) {
      const { result, left = 0, rivalHas = 0, reply = false } = options;
      const { layout } = compiler;
      const seats = layout.game.seats.length;
      const pool = hasRule(layout.game, 'pool') ? compiler.use(POOL) : undefined;
      const hands = hasRule(layout.game, 'drops') ? compiler.use(HANDS) : undefined;
      const countOf = (position: Position, piece: Piece): number =>
        pool ? pool.alive(position, piece) : position.counts[piece] + (hands?.count(position, piece) ?? 0);
      const groups = options.groups?.map((names) => names.flatMap((name) => compiler.piecesNamed(name)));
      compiler.traits.winsByLosing = result === 'wins';
      if (result === 'loses') compiler.traits.vitalKinds |= layout.kindMask(options.groups?.flat() ?? []);

      const enough = Math.max(left, rivalHas);
      /** Stops counting once there are more than can matter. */
      const countIn = (position: Position, seat: Seat, pieces: readonly Piece[]): number => {
        let count = 0;
        for (let i = 0; i < pieces.length && count <= enough; i++) {
          if (((position.ownArmies(seat) >> armyOf(pieces[i])) & 1) === 0) continue;
          count += countOf(position, pieces[i]);
        }
        return count;
      };
      const isGroupExtinct = (position: Position, seat: Seat, pieces: readonly Piece[]): boolean => {
        if (countIn(position, seat, pieces) > left) return false;
        const needed = rivalHas + (reply && seat === position.seat ? 1 : 0);
        return needed === 0 || countIn(position, 1 - seat, pieces) >= needed;
      };
      const isExtinct = (position: Position, seat: Seat): boolean => {
        // A seat that has no army yet is not beaten.
        if (position.ownArmies(seat) === 0) return false;
        if (!groups) return piecesOf(position, seat) <= left && isGroupExtinct(position, seat, layout.pieces);
        for (let i = 0; i < groups.length; i++) if (isGroupExtinct(position, seat, groups[i])) return true;
        return false;
      };
      const verdict = (position: Position): Verdict => {
        let extinct = 0;
        for (let seat = 0; seat < seats; seat++) if (isExtinct(position, seat)) extinct |= 1 << seat;
        if (extinct === 0) return Verdicts.None;
        const rest = ((1 << seats) - 1) & ~extinct;
        const mover = (position.seat + seats - 1) % seats;
        if (rest === 0) return options.tie === 'mover' ? verdictFor(position, mover, result) : Verdicts.Draw;
        if (result !== 'loses') return verdictFor(position, lowestBit(extinct), result);
        return (rest & (rest - 1)) === 0 ? lowestBit(rest) : Verdicts.None;
      };
      return {
        out: seats > 2 && result === 'loses' ? isExtinct : undefined,
        ending: {
          reason:
            groups || left > 0 ? ['extinction', '某類棋子不足', '某类棋子不足'] : ['no pieces left', '棋子被吃光'],
          verdict,
          isMaterial: !reply,
        },
        // An explosion can clear the board.
        validate: (position) =>
          hasRule(layout.game, 'explosion') || layout.pieces.some((piece) => countOf(position, piece) > 0)
            ? undefined
            : msg`there is no piece at all`,
      };
    },
  }),
});
