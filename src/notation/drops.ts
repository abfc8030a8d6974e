// Reading a drop, in any notation.
import {
  armyOf,
  becomesOf,
  Cells,
  fromOf,
  homeArmy,
  isDrop,
  kindOf,
  type Move,
  type Piece,
  toOf,
} from '../core/encoding.js';
import { legalMoves } from '../core/generate.js';
import { HANDS } from '../core/hands.js';
import type { Position } from '../core/position.js';
import { isPromotedSide } from '../definition/game-definition.js';
import { MOVE_TEXT } from '../i18n/move-text.js';
import { localize } from '../i18n/translate.js';
import { formatMove } from './coordinates.js';
import { cellAt, type Reading } from './reading.js';

/** The mover's pieces that a drop's text may name, by a letter or a character. With neither, it is the pawn. */
function piecesNamed({ variant, seat }: Position, isPromoted: boolean, name: string): Piece[] {
  const { layout } = variant;
  const wanted = name.toUpperCase() || 'P';
  const own = (variant.find(HANDS)?.drops ?? []).flatMap(({ piece }) =>
    armyOf(piece) === homeArmy(seat) ? piece : [],
  );
  const named = own.filter((piece) => {
    const definition = layout.definitionOf(piece);
    const { letter, aliases = '', glyphs, simplified = [] } = definition;
    return isPromotedSide(definition) === isPromoted && [letter, ...aliases, ...glyphs, ...simplified].includes(wanted);
  });
  // Fairy-Stockfish's SAN gives a promoted piece the letter of the piece that it moves like.
  return named.length > 0 || isPromoted
    ? named
    : own.filter((piece) => layout.definitionOf(piece).sanAliases?.includes(wanted));
}

/** `@` or `@r`: the draw from the pool that comes before a drop. */
function readDraw(shown: string): Reading {
  return {
    find: (position) => legalMoves(position).filter((move) => formatMove(position, move) === '@'),
    shown: () => shown,
  };
}

/** `N@e4`, `+P@e4`, `P*e4`, `馬@e4` or `@e1`, and a draw. Their ranks always count from 1. */
export function readDrop(text: string): Reading | undefined {
  const [, shown] = /^@([a-z]{0,2})$/i.exec(text) ?? [];
  if (shown !== undefined) return readDraw(shown);
  const [, plus, name, file, rank] = /^(\+?)([a-z]{0,2}|\p{L})[@*]([a-z])(\d\d?)[+#]*$/iu.exec(text) ?? [];
  if (file === undefined) return undefined;
  const cellIn = ({ variant }: Position): number =>
    cellAt(variant, file.toLowerCase().charCodeAt(0) - 97, Number(rank) - 1);
  return {
    find(position) {
      const kinds = piecesNamed(position, plus === '+', name).map(kindOf);
      const isNamed = (move: Move): boolean =>
        isDrop(move)
          ? kinds.includes(becomesOf(move))
          : formatMove(position, move).toLowerCase().includes(`${plus}${name}@`.toLowerCase());
      return legalMoves(position).filter(
        (move) => fromOf(move) === Cells.Nowhere && toOf(move) === cellIn(position) && isNamed(move),
      );
    },
    aim(position) {
      if (!position.variant.find(HANDS)) return undefined;
      if (cellIn(position) < 0) return localize(MOVE_TEXT.noSuchCell, { cell: file + rank });
      return [Cells.Nowhere, cellIn(position), piecesNamed(position, plus === '+', name).at(0)];
    },
  };
}
