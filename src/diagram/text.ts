import { armyOf, type Cell, type Move, type Seat } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { beside } from '../definition/board.js';
import { isDrawn, turningFor } from './geometry.js';
import { sceneOf, sizeOf } from './scene.js';
import { Canvas } from './text/canvas.js';
import { drawHalves } from './text/halves.js';
import { drawLattice } from './text/lattice.js';
import { drawLegend } from './text/legend.js';
import { armyPaint, MOUNTAIN } from './text/palette.js';
import { drawPoints, PITCH, type Placing } from './text/points.js';
import { drawSquares } from './text/squares.js';
import type { Look } from './text/style.js';
import { landmarkText, tokensOf, writeToken } from './text/tokens.js';

export interface BoardOptions {
  /** The seat whose side is at the bottom. Without one, the board lies as in a FEN. */
  readonly viewer?: Seat;
  readonly lastMove?: Move;
  /** Cells to pick out, such as those that a piece can move to. */
  readonly marks?: readonly Cell[];
}

function drawEmptyBoard(canvas: Canvas, variant: Variant, viewer?: Seat): { place: Placing; room: number } {
  const { style, halves, lattice } = variant.definition.board.drawing;
  if (halves) return { place: drawHalves(canvas, variant, halves, viewer), room: PITCH.x };
  if (lattice) return { place: drawLattice(canvas, variant, viewer), room: PITCH.x };
  const turn = turningFor(variant, viewer);
  if (style === 'squares') return drawSquares(canvas, variant, turn);
  return { place: drawPoints(canvas, variant, turn), room: PITCH.x };
}

/** Fills the space between the cells of a large piece, so that it is seen as one. */
function joinLargePieces(canvas: Canvas, { variant, board }: Position, place: Placing): void {
  const { layout } = variant;
  const { colour, letters } = canvas.look;
  for (const cell of layout.cells.filter((each) => board[each] !== 0 && sizeOf(variant, board[each]) > 1)) {
    const corner = beside(layout.pointOf(cell), 1);
    if (!isDrawn(variant, corner) || board[layout.cellAt(corner)] !== board[cell]) continue;
    const [a, b] = [place(layout.pointOf(cell)), place(corner)];
    const margin = letters && colour ? 1 : 0;
    const fill = (colour ? ' ' : '#').repeat(Math.abs(a.x - b.x) + (letters ? 1 : 2) + 2 * margin);
    for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++) {
      canvas.write({ x: Math.min(a.x, b.x) - margin, y }, fill, armyPaint(variant, armyOf(board[cell])));
    }
  }
}

/** A position as lines of text, with no line break at the end: the board, and under it what is off the board. */
export function drawBoard(position: Position, look: Look, { viewer, lastMove, marks = [] }: BoardOptions = {}): string {
  const { layout } = position.variant;
  const canvas = new Canvas(look);
  const scene = sceneOf(position, lastMove);
  const { place, room } = drawEmptyBoard(canvas, position.variant, viewer);
  for (const { point, glyph } of position.variant.definition.board.drawing.marks ?? []) {
    canvas.write(place(point), landmarkText(glyph, look), MOUNTAIN);
  }
  joinLargePieces(canvas, position, place);
  const tokens = tokensOf(position, scene, marks, look);
  for (const cell of layout.cells) {
    const token = tokens(cell);
    if (token) writeToken(canvas, place(layout.pointOf(cell)), token, room);
  }
  return [...canvas.lines(), ...drawLegend(position, scene, look)].join('\n');
}
