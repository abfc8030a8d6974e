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

/** The mover's piece that a drop's text names, by a letter or a character. With neither, it is the pawn. */
function pieceNamed({ variant, seat }: Position, isPromoted: boolean, name: string): Piece | undefined {
  const { layout } = variant;
  const wanted = name.toUpperCase() || 'P';
  return variant.find(HANDS)?.drops.find(({ piece }) => {
    const definition = layout.definitionOf(piece);
    const { letter, aliases = '', glyphs, simplified = [] } = definition;
    const names = [letter, ...aliases, ...glyphs, ...simplified];
    return armyOf(piece) === homeArmy(seat) && isPromotedSide(definition) === isPromoted && names.includes(wanted);
  })?.piece;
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
      const piece = pieceNamed(position, plus === '+', name);
      const isNamed = (move: Move): boolean =>
        isDrop(move)
          ? piece !== undefined && becomesOf(move) === kindOf(piece)
          : formatMove(position, move).toLowerCase().includes(`${plus}${name}@`.toLowerCase());
      return legalMoves(position).filter(
        (move) => fromOf(move) === Cells.Nowhere && toOf(move) === cellIn(position) && isNamed(move),
      );
    },
    aim(position) {
      if (!position.variant.find(HANDS)) return undefined;
      if (cellIn(position) < 0) return localize(MOVE_TEXT.noSuchCell, { cell: file + rank });
      return [Cells.Nowhere, cellIn(position), pieceNamed(position, plus === '+', name)];
    },
  };
}
