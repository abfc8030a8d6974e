import { Hashed } from '../core/compiler.js';
import { armyOf, becomesOf, homeArmy, type Piece, type Seat } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { changesOf } from '../definition/check.js';
import { InputError, quote } from '../definition/errors.js';
import { NO_LIMIT } from '../definition/game-definition.js';
import { joined, msg, type Phrase, pieceNames } from '../definition/phrase.js';
import { defineMechanic, type OptionsOf, oneOf, optional, PIECES } from './define.js';

const COUNT = ['Count', '計數', '计数'] as const;
const MAX_LIMIT = 999;
/** Marks the limit while a FEN is read, since a bare number there would be taken for the no-progress count. */
const MARK = '#';

const PARAMETERS = {
  rules: oneOf('thai', 'cambodian', 'asean'),
  /** The pieces that count as each of these. */
  pawn: optional(PIECES),
  rook: optional(PIECES),
  bishop: optional(PIECES),
  knight: optional(PIECES),
};
type Options = OptionsOf<typeof PARAMETERS>;
type Role = 'rook' | 'bishop' | 'knight';

/** The moves allowed for mating a bare king: the first row whose pieces the stronger side has decides. */
const AGAINST_BARE_KING: Record<Options['rules'], readonly (readonly [Role, least: number, moves: number])[]> = {
  thai: [
    ['rook', 2, 8],
    ['rook', 1, 16],
    ['bishop', 2, 22],
    ['knight', 2, 32],
    ['bishop', 1, 44],
  ],
  cambodian: [
    ['rook', 2, 7],
    ['rook', 1, 15],
    ['bishop', 2, 21],
    ['knight', 2, 31],
    ['bishop', 1, 43],
  ],
  asean: [
    ['rook', 1, 16],
    ['bishop', 1, 44],
    ['knight', 1, 64],
  ],
};
/** The moves allowed otherwise; 0 where there is no count. */
const OTHERWISE = { thai: 64, cambodian: 63, asean: 0 };
/** Under the Cambodian rules, a side with no more pieces than this may count while there are pawns. */
const FEW_PIECES = 3;

function summarise(options: Options): Phrase {
  const rows = AGAINST_BARE_KING[options.rules].flatMap(([role, least, moves]) =>
    options[role]?.length ? msg`${moves} with ${least} × ${pieceNames(options[role], ' or ')}` : [],
  );
  const opening = {
    thai: msg`Once there are no pawns, the game is drawn after 64 moves.`,
    cambodian: msg`Once a side has at most 3 pieces, the game is drawn after 63 moves.`,
    asean: msg`A count of moves can draw the game.`,
  }[options.rules];
  const limits = msg`Against a bare king, with no pawns left, the moves allowed are ${joined(rows)}.`;
  const start = msg`That count starts from the number of pieces on the board.`;
  return joined([opening, ...(rows.length > 0 ? [limits] : []), ...(options.rules === 'asean' ? [] : [start])], ' ');
}

/**
 * The counting rules of the Thai family of games, by which an ending is drawn after so many moves. While a count runs,
 * the FEN has its limit in the fourth field and the count in the fifth, both in plies.
 */
export const counting = defineMechanic({
  id: 'counting',
  parameters: PARAMETERS,
  rule: (options) => ({
    seats: 2,
    summary: summarise(options),
    xboard: { boards: 'any' },
    bind(compiler) {
      const { layout } = compiler;
      const { rules, pawn = [] } = options;
      const [limit, count, isDue] = [0, 1, 2].map(() => compiler.slot(Hashed.InSearch));
      const pawns = pawn.flatMap((name) => compiler.piecesNamed(name));
      const rows = AGAINST_BARE_KING[rules].map(([role, least, moves]) => {
        const pieces = (options[role] ?? []).flatMap((name) => compiler.piecesNamed(name));
        return {
          least,
          moves,
          against: [0, 1].map((seat) => pieces.filter((each) => armyOf(each) !== homeArmy(seat))),
        };
      });
      const changeable = layout.kindMask([0, 1].flatMap((army) => changesOf(layout.game, army)).map(([from]) => from));

      const total = ({ counts }: Position, pieces: readonly Piece[]): number => {
        let sum = 0;
        for (let i = 0; i < pieces.length; i++) sum += counts[pieces[i]];
        return sum;
      };
      const sizeOf = (position: Position, seat: Seat): number => position.listSizes[homeArmy(seat)];
      /** The moves that a seat could count to in this position, or 0. */
      const movesFor = (position: Position, seat: Seat): number => {
        const size = sizeOf(position, seat);
        if (sizeOf(position, 1 - seat) === 1) return 0;
        if (rules === 'cambodian' && size > 1) return size > FEW_PIECES ? 0 : OTHERWISE[rules];
        if (total(position, pawns) > 0) return 0;
        const row = size > 1 ? undefined : rows.find(({ against, least }) => total(position, against[seat]) >= least);
        return row?.moves ?? OTHERWISE[rules];
      };
      const begin = (position: Position, seat: Seat, earlier: number): void => {
        const moves = movesFor(position, seat);
        if (moves === 0) return;
        const startsAtZero = rules === 'asean' || sizeOf(position, seat) > 1;
        position.set(limit, 2 * moves);
        position.set(count, startsAtZero ? 0 : 2 * (1 + sizeOf(position, 1 - seat)) - earlier);
      };
      const review = (position: Position): void => {
        const { slots } = position;
        position.set(isDue, slots[limit] !== 0 || movesFor(position, 0) + movesFor(position, 1) > 0 ? 1 : 0);
        // The arbiter then rules a draw, and a mate on the last ply still stands.
        if (slots[limit] !== 0 && slots[count] > slots[limit]) position.clock = NO_LIMIT;
      };

      return {
        triggers: {
          ply: {
            slots: [isDue],
            captures: true,
            moves: [{ from: (piece) => ((changeable >> piece) & 1) === 1, to: () => true }],
          },
        },
        settle(position, ply) {
          const { slots, seat } = position;
          if (slots[limit] !== 0 && ply.skips === 0) position.set(count, slots[count] + 1);
          // A bare king that takes the last pawn starts its count with that very ply.
          if (rules !== 'asean' && pawns.includes(ply.victim) && sizeOf(position, ply.seat) === 1)
            begin(position, ply.seat, 1);
          const hasChanged = (ply.victim !== 0 || becomesOf(ply.move) !== 0) && sizeOf(position, seat) === 1;
          if (slots[limit] === 0 || hasChanged) begin(position, seat, 0);
          review(position);
        },
        prepare: review,
        dialect: (fields) =>
          fields.length >= 6 && /^\D/.test(fields[2]) && /^\d+$/.test(fields[3])
            ? fields.with(3, MARK + fields[3])
            : fields,
        fenField: {
          place: 3,
          read(position, text = '-') {
            const plies = text === '-' ? '0' : text.replace(MARK, '');
            if (!/^\d+$/.test(plies) || Number(plies) > MAX_LIMIT)
              throw new InputError(
                msg`FEN counting limit is ${quote(plies)}, expected - or a number up to ${MAX_LIMIT}`,
              );
            if (Number(plies) === 0) return;
            position.set(limit, Number(plies));
            position.set(count, position.clock);
            position.clock = 0;
          },
          write: ({ slots }) => String(slots[limit] || '-'),
          clock: ({ slots }) => (slots[limit] === 0 ? undefined : slots[count]),
        },
        tally: ({ slots }) =>
          slots[limit] === 0 ? undefined : { name: COUNT, text: `${slots[count] >> 1}/${slots[limit] >> 1}` },
      };
    },
  }),
});
