import { armyOf, type Cell, type Move, type Seat } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { neighbour } from '../definition/board.js';
import { isDrawn, rotationFor } from './geometry.js';
import { sceneOf, sizeOf } from './scene.js';
import { Canvas } from './text/canvas.js';
import { drawHalves } from './text/halves.js';
import { drawLattice } from './text/lattice.js';
import { drawLegend } from './text/legend.js';
import { armyPaint, MOUNTAIN } from './text/palette.js';
import { drawPoints, PITCH, type TextProjection } from './text/points.js';
import { drawSquares } from './text/squares.js';
import type { TextStyle } from './text/style.js';
import { landmarkText, tokensOf, writeToken } from './text/tokens.js';
import { drawZones } from './text/zones.js';

export interface BoardView {
  /** The seat whose side is at the bottom. Without one, the board is oriented as in a FEN. */
  readonly viewer?: Seat;
  readonly lastMove?: Move;
  /** Cells to highlight, such as those that a piece can move to. */
  readonly marks?: readonly Cell[];
}

function drawEmptyBoard(canvas: Canvas, variant: Variant, viewer?: Seat): { place: TextProjection; room: number } {
  const { drawing } = variant.definition.board;
  const { halves, lattice } = drawing;
  if (halves) return { place: drawHalves(canvas, variant, halves, viewer), room: PITCH.x };
  if (lattice) return { place: drawLattice(canvas, variant, viewer), room: PITCH.x };
  const turn = rotationFor(variant, viewer);
  if (drawing.style === 'squares') return drawSquares(canvas, variant, turn);
  return { place: drawPoints(canvas, variant, turn), room: PITCH.x };
}

/** Fills the gaps between the cells of a large piece, so that it looks like one piece. */
function joinLargePieces(canvas: Canvas, { variant, board }: Position, place: TextProjection): void {
  const { layout } = variant;
  const { colour, letters } = canvas.style;
  for (const cell of layout.cells.filter((each) => board[each] !== 0 && sizeOf(variant, board[each]) > 1)) {
    const corner = neighbour(layout.pointOf(cell), 1);
    if (!isDrawn(variant, corner) || board[layout.cellAt(corner)] !== board[cell]) continue;
    const [a, b] = [place(layout.pointOf(cell)), place(corner)];
    const margin = letters && colour ? 1 : 0;
    const fill = (colour ? ' ' : '#').repeat(Math.abs(a.x - b.x) + (letters ? 1 : 2) + 2 * margin);
    for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++) {
      canvas.write({ x: Math.min(a.x, b.x) - margin, y }, fill, armyPaint(variant, armyOf(board[cell])));
    }
  }
}

/** Draws the board and its legend as text, with no line break at the end. */
export function renderText(
  position: Position,
  style: TextStyle,
  { viewer, lastMove, marks = [] }: BoardView = {},
): string {
  const { layout } = position.variant;
  const canvas = new Canvas(style);
  const scene = sceneOf(position, lastMove);
  const { place, room } = drawEmptyBoard(canvas, position.variant, viewer);
  drawZones(canvas, position.variant, place, room);
  for (const { point, glyph } of position.variant.definition.board.drawing.marks ?? []) {
    canvas.write(place(point), landmarkText(glyph, style), MOUNTAIN);
  }
  joinLargePieces(canvas, position, place);
  const tokens = tokensOf(position, scene, marks, style);
  for (const cell of layout.cells) {
    const token = tokens(cell);
    if (token) writeToken(canvas, place(layout.pointOf(cell)), token, room);
  }
  return [...canvas.lines(), ...drawLegend(position, scene, style)].join('\n');
}
