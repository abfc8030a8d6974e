// Mistakes that do not stop a game from loading.

import { armyOf, type Cell, NOBODY, type Piece, Verdicts } from '../../core/encoding.js';
import { ending } from '../../core/endings.js';
import { legalMoves } from '../../core/generate.js';
import { eachTarget } from '../../core/trace.js';
import type { Variant } from '../../core/variant.js';
import { msg, type Text } from '../../definition/phrase.js';
import { parseFen } from '../../notation/fen.js';

function targetsOf({ tracer }: Variant, piece: Piece, from: Cell): Cell[] {
  const targets: Cell[] = [];
  eachTarget(tracer.paths(piece, from), (to) => targets.push(to));
  return targets;
}

function* pieceMistakes(variant: Variant, piece: Piece, starts: readonly Cell[]): Generator<Text> {
  const { layout, programs, thickness } = variant;
  const { moves, royal, immune, promotion } = layout.definitionOf(piece);
  const name = msg`the ${layout.nameOf(piece)}`;
  const canMove = (cell: Cell): boolean => targetsOf(variant, piece, cell).length > 0;
  if (moves.length === 0) {
    // A royal or immune piece need not move, and a large piece is moved by its mechanic.
    if (!royal && !immune && thickness[piece] <= 1) yield msg`${name} can never move: it has no moves`;
    return;
  }
  if (!layout.cells.some(canMove)) {
    yield msg`${name} can never move: all its moves leave the board or its area`;
    return;
  }
  const stuck = starts.find((cell) => !canMove(cell));
  if (stuck !== undefined)
    yield msg`${name} on ${layout.cellName(stuck)} can never move: none of its moves is possible from there`;
  const zone = programs.promotions[piece]?.zone;
  if (!zone?.includes(1) || starts.length === 0) return;
  const reached = new Set(starts.flatMap((cell) => targetsOf(variant, piece, cell)));
  for (const cell of reached) for (const to of targetsOf(variant, piece, cell)) reached.add(to);
  if (![...reached].some((cell) => zone[cell]))
    yield msg`${name} can never promote: it cannot reach ${promotion?.zone.label}`;
}

/** The likely mistakes in a game that compiles, such as a piece that can never move. */
export function mistakesIn(variant: Variant): Text[] {
  const { layout, definition } = variant;
  const position = parseFen(variant, definition.start);
  const byKind = new Map<string, Text[]>();
  for (const piece of layout.pieces.filter((each) => armyOf(each) !== NOBODY)) {
    const starts = layout.cells.filter((cell) => position.board[cell] === piece);
    if (!byKind.get(layout.nameOf(piece))?.length) {
      byKind.set(layout.nameOf(piece), [...pieceMistakes(variant, piece, starts)]);
    }
  }
  const isOver = ending(position) !== Verdicts.None || legalMoves(position).length === 0;
  return [...[...byKind.values()].flat(), ...(isOver ? [msg`the game is over in its starting FEN`] : [])];
}
