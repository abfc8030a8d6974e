// What a picture of a position shows, whether it is drawn as SVG or in a terminal.
import { inCheck } from '../core/attacks.js';
import { armyOf, type Cell, Cells, fromOf, homeArmy, type Move, NOBODY, type Piece, toOf } from '../core/encoding.js';
import { HANDS } from '../core/hands.js';
import { HELD } from '../core/held.js';
import type { Position } from '../core/position.js';
import type { BoardMark } from '../core/presentation.js';
import type { Variant } from '../core/variant.js';
import { isPromotedSide } from '../definition/game-definition.js';

export interface HandEntry {
  readonly piece: Piece;
  readonly count: number;
}

export interface Scene {
  /** Where the marked moves began and ended. A drop has no origin, and a draw from the pool has neither. */
  readonly origins: readonly Cell[];
  readonly destinations: readonly Cell[];
  /** The royal pieces in check. */
  readonly checked: readonly Cell[];
  /** What the mechanics draw, and where. */
  readonly boardMarks: readonly (Omit<BoardMark, 'cells'> & { readonly cells: readonly Cell[] })[];
  /** The piece that the seat to move must drop at once, or 0. */
  readonly held: Piece;
  /** In a game with hands, by seat: what it holds. */
  readonly hands?: readonly (readonly HandEntry[])[];
}

export function sceneOf(position: Position, lastMove?: Move, earlierMoves: readonly Move[] = []): Scene {
  const { variant, slots } = position;
  const moves = lastMove ? [...earlierMoves, lastMove] : [];
  const onBoard = (cells: Cell[]): Cell[] => [...new Set(cells)].filter((cell) => cell !== Cells.Nowhere);
  const [heldSlot, hands] = [variant.find(HELD), variant.find(HANDS)];
  const seats = [...variant.definition.seats.keys()];
  return {
    origins: onBoard(moves.map(fromOf)),
    destinations: onBoard(moves.map(toOf)),
    checked: seats.filter((seat) => inCheck(position, seat)).map((seat) => position.royals[homeArmy(seat)]),
    boardMarks: variant.mechanics.flatMap(({ boardMark: mark }) =>
      mark ? { ...mark, cells: mark.cells(position) } : [],
    ),
    held: heldSlot ? slots[heldSlot.slot] : 0,
    hands:
      hands &&
      seats.map((seat) =>
        hands.pieces
          .map((piece) => ({ piece, count: hands.count(position, piece) }))
          .filter(({ piece, count }) => count > 0 && armyOf(piece) === homeArmy(seat)),
      ),
  };
}

/** The character that a piece is drawn with. */
export function glyphOf({ layout }: Variant, piece: Piece, simplified = false): string {
  const definition = layout.definitionOf(piece);
  const glyphs = (simplified ? definition.simplified : undefined) ?? definition.glyphs;
  return glyphs[armyOf(piece) === NOBODY ? 0 : armyOf(piece) - 1] ?? glyphs[0];
}

/** Whether a piece is a promoted one with the same glyph as another of its army, and so needs a marker. */
export function isPromotedTwin(variant: Variant, piece: Piece): boolean {
  const { layout } = variant;
  if (layout.isMarked(piece) || isPromotedSide(layout.definitionOf(piece))) return true;
  const own = layout.pieces.filter((other) => armyOf(other) === armyOf(piece));
  return (
    own.some((other) => layout.definitionOf(other).promotion?.to.includes(layout.nameOf(piece))) &&
    own.some((other) => other < piece && glyphOf(variant, other) === glyphOf(variant, piece))
  );
}

/** How many cells wide a piece is. */
export const sizeOf = (variant: Variant, piece: Piece): number => Math.max(1, variant.thickness[piece]);
