import { armyOf, type Cell, type Piece } from '../core/encoding.js';
import type { Layout } from '../core/layout.js';
import type { PieceDefinition } from '../definition/game-definition.js';
import type { Leap, LineMove } from '../definition/patterns.js';
import type { Zone } from '../definition/zones.js';

/** One of a piece's own or borrowed move patterns, with the area that it is confined to. */
export interface PatternInArea {
  readonly pattern: Leap | LineMove;
  readonly area?: Zone;
}

/** The patterns that a piece on a cell has or borrows. Each may still be limited to other cells by its own `from`. */
export function patternsAt(layout: Layout, piece: Piece, from: Cell): PatternInArea[] {
  const expand = ({ moves, area }: PieceDefinition): PatternInArea[] =>
    moves.flatMap((pattern) => {
      if (pattern.shape !== 'borrowed') return { pattern, area };
      const applies = layout.zone(armyOf(piece), pattern.from)[from];
      return applies ? pattern.pieces.flatMap((lender) => expand(layout.game.pieces[lender])) : [];
    });
  return expand(layout.definitionOf(piece));
}
