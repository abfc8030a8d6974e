import { type Cell, homeArmy, isDrop, type Move, Moves, moveOf, type Piece, pieceOf, Want } from '../core/encoding.js';
import type { Layout } from '../core/layout.js';
import type { Position } from '../core/position.js';
import { quote } from '../definition/errors.js';
import { joined, msg, pieceName } from '../definition/phrase.js';
import { BLAST } from './blast.js';
import { type Castle, completeCastling, isAtHome, isOpen, landsSafely, type Way, whyNotCastling } from './castles.js';
import { CastlingRights } from './castling-rights.js';
import {
  CELLS,
  defineMechanic,
  type FileScope,
  type FileValue,
  FLAG,
  type OptionsOf,
  optional,
  PIECE,
  parameter,
  readBlock,
} from './define.js';

/** One way to castle, with the first army's cells. */
export interface Wing {
  /** The first army's letter for the right, in a FEN. */
  readonly letter: string;
  readonly king: readonly [from: string, to: string];
  readonly rook: readonly [from: string, to: string];
  /** The one seat that has it; all by default. */
  readonly seat?: number;
  /** The piece in the rook's part, if not the usual one. */
  readonly partner?: string;
}

const FROM_AND_TO = parameter((value, scope): [string, string] => {
  const [from, to, ...more] = CELLS.read(value, scope);
  return to && more.length === 0 ? [from, to] : value.fail(msg`${value.key} needs two cells: from and to`);
});

function readWing(value: FileValue, scope: FileScope): Wing {
  const letter = value.key;
  if (!/^[A-Z]$/.test(letter)) value.fail(msg`a wing is named by its letter in a FEN, such as K, not ${quote(letter)}`);
  return { letter, ...readBlock({ king: FROM_AND_TO, rook: FROM_AND_TO }, value, scope) };
}

const PARAMETERS = {
  king: PIECE,
  rook: PIECE,
  wings: parameter<readonly Wing[]>((value, scope) => value.entries(4).map((wing) => readWing(wing, scope))),
  /** Dropping either piece on its cell, with the other at home, gives the right. */
  byDrop: optional(FLAG),
  /** King and rook may start on any files of their rank, as the FEN says. They still end on the wings' last cells. */
  shuffled: optional(FLAG),
};
export type CastlingOptions = OptionsOf<typeof PARAMETERS>;

function waysOf(layout: Layout, { king, rook, wings }: CastlingOptions): (Way & Wing)[] {
  return [...layout.game.seats.keys()]
    .filter((seat) => layout.pieces.includes(pieceOf(homeArmy(seat), layout.kind(king))))
    .flatMap((seat) =>
      wings
        .filter((wing) => (wing.seat ?? seat) === seat)
        .map((wing) => ({ ...wing, seat, pieces: [king, wing.partner ?? rook] as const })),
    );
}

const SHUFFLED = msg`The two may start on any files, and end on the usual cells. The move is written as one onto the
  partner's cell, and a FEN gives each right as the partner's file.`;
const BY_DROP = msg`Dropping either of the two on its cell, with the other at home, gives the right.`;

/** King and rook move together, once. A king that is not royal ignores attacks. */
export const castling = defineMechanic({
  id: 'castling',
  parameters: PARAMETERS,
  rule: (options) => ({
    summary: joined(
      [
        msg`Castling is written as the ${pieceName(options.king)}'s move. It needs a ${pieceName(options.king)}
      and a ${pieceName(options.rook)} that have not moved, with nothing between them; where check binds, it may not
      start in, pass through or end in check.`,
        ...(options.shuffled ? [SHUFFLED] : []),
        ...(options.byDrop ? [BY_DROP] : []),
      ],
      ' ',
    ),
    xboard: options.shuffled ? undefined : { boards: '8x8', kingMoves: (betza) => `${betza}isO2` },
    bind(compiler) {
      const rights = new CastlingRights(compiler, waysOf(compiler.layout, options), options.shuffled ?? false);
      const { tag, usual } = rights;
      const blast = compiler.use(BLAST);
      const homes = new Set(rights.homeCells());
      const isHome = (_: Piece, cell: Cell): boolean => homes.has(cell);
      const isAny = (): boolean => true;
      const castleBy = (position: Position, move: Move): Castle | undefined => {
        for (let right = 0; right < usual.length; right++) {
          const castle = rights.held(position, right);
          if (castle?.move === move && castle.seat === position.seat) return castle;
        }
        return undefined;
      };

      return {
        triggers: {
          generation: { slots: [rights.slot] },
          quietOnly: true,
          ply: {
            moves: [
              { from: isHome, to: isAny },
              { from: isAny, to: isHome },
            ],
          },
        },
        add(position, list, want) {
          if (want === Want.Noisy) return;
          const { seat } = position;
          for (let right = 0; right < usual.length; right++) {
            const castle = usual[right].seat === seat ? rights.held(position, right) : undefined;
            if (castle && isOpen(position, castle, blast)) list.push(castle.move);
          }
        },
        isKnownLegal(position, move) {
          const castle = castleBy(position, move);
          return castle?.kingFrom === position.royals[homeArmy(position.seat)] && landsSafely(position, castle);
        },
        after(position, { move }) {
          const castle = move & tag ? castleBy(position, move & (Moves.PathMask | Moves.Manual | tag)) : undefined;
          if (castle) completeCastling(position, castle);
        },
        settle(position, { move, from, to }) {
          if (options.byDrop && isDrop(move)) return rights.grantAt(position, to);
          if (position.slots[rights.slot] === 0) return;
          // A pass names the king's cell, and leaves the king on it.
          const isPass = from === to && (move & tag) === 0;
          for (let right = 0; right < usual.length; right++) {
            const castle = rights.held(position, right);
            if (!castle) continue;
            const { kingFrom, rookFrom } = castle;
            const isTouched = !isPass && (from === kingFrom || from === rookFrom || to === kingFrom || to === rookFrom);
            // Another mechanic may have removed either piece without a move to or from its cell.
            if (isTouched || !isAtHome(position, castle)) rights.revoke(position, right);
          }
        },
        fenField: {
          place: 2,
          read: (position, text = '-') => rights.read(position, text),
          write: (position) => rights.write(position),
        },
        isCastling: (move) => (move & tag) !== 0,
        whyNoMove(explainer, to) {
          const { position, mover, from } = explainer;
          const castle = usual
            .map((each, right) => rights.held(position, right) ?? each)
            .find(({ king, move }) => king === mover && (move & Moves.PathMask) === moveOf(from, to));
          return castle && whyNotCastling(explainer, castle);
        },
      };
    },
  }),
});
