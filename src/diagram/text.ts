import stringWidth from 'string-width';
import { armyOf, type Cell, type Move, type Seat } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { neighbour } from '../definition/board.js';
import type { Notation } from '../notation/notations.js';
import { isDrawn, rotationFor } from './geometry.js';
import { type Scene, sceneOf, sizeOf } from './scene.js';
import { Canvas } from './text/canvas.js';
import { drawHalves } from './text/halves.js';
import { drawLattice } from './text/lattice.js';
import { drawLegend } from './text/legend.js';
import { drawNotationLabels } from './text/notation-labels.js';
import { armyPaint, MOUNTAIN } from './text/palette.js';
import { drawPoints, PITCH, type TextProjection } from './text/points.js';
import { drawSquares } from './text/squares.js';
import { columnsOf, type TextStyle } from './text/style.js';
import { landmarkText, tokensOf, writeToken } from './text/tokens.js';
import { padToWidth, wrapText } from './text/wrap.js';
import { drawZones } from './text/zones.js';

export interface BoardView {
  /** The seat whose side is at the bottom. Without one, the board is oriented as in a FEN. */
  readonly viewer?: Seat;
  readonly lastMove?: Move;
  /** Moves before the last one that are marked in the same way. */
  readonly earlierMoves?: readonly Move[];
  /** Further lines of the legend. */
  readonly captions?: readonly string[];
  /** The files and ranks are also labelled as this notation counts them. */
  readonly notation?: Notation;
  /** Cells to highlight, such as those that a piece can move to. */
  readonly marks?: readonly Cell[];
}

function drawEmptyBoard(
  canvas: Canvas,
  variant: Variant,
  { viewer, notation }: BoardView,
): { place: TextProjection; room: number } {
  const { drawing } = variant.definition.board;
  const { halves, lattice } = drawing;
  if (halves) return { place: drawHalves(canvas, variant, halves, viewer), room: PITCH.x };
  if (lattice) return { place: drawLattice(canvas, variant, viewer), room: PITCH.x };
  const turn = rotationFor(variant, viewer);
  if (drawing.style === 'squares') return drawSquares(canvas, variant, turn);
  const place = drawPoints(canvas, variant, turn);
  drawNotationLabels(canvas, variant, place, notation);
  return { place, room: PITCH.x };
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

/** The rows that a window needs under a board: one for the latest moves, and the prompt. */
const SPARE_ROWS = 2;
const LEGEND_GAP = 2;
const MIN_LEGEND_COLUMNS = 24;

function drawBoard(position: Position, scene: Scene, style: TextStyle, view: BoardView): Canvas {
  const { variant } = position;
  const { layout } = variant;
  const canvas = new Canvas(style);
  const { place, room } = drawEmptyBoard(canvas, variant, view);
  drawZones(canvas, variant, place, room);
  for (const { point, glyph } of variant.definition.board.drawing.marks ?? []) {
    canvas.write(place(point), landmarkText(glyph, style), MOUNTAIN);
  }
  joinLargePieces(canvas, position, place);
  const tokens = tokensOf(position, scene, view.marks ?? [], style);
  for (const cell of layout.cells) {
    const token = tokens(cell);
    if (token) writeToken(canvas, place(layout.pointOf(cell)), token, room);
  }
  // A lattice has labels between its ranks. The rows beside a river may hold the lines that join halves.
  if (!variant.definition.board.drawing.lattice) {
    const rows = new Set(layout.cells.map((cell) => place(layout.pointOf(cell)).y));
    for (const y of rows) if (rows.has(y + PITCH.y)) canvas.betweenRanks.add(y + 1);
  }
  return canvas;
}

/**
 * Draws the board and its legend as text, with no line break at the end. If the window has no room for the legend under
 * the board, it goes beside a narrow board and above a wide one, so that it is never the board that scrolls away.
 */
export function renderText(position: Position, style: TextStyle, view: BoardView = {}): string {
  const scene = sceneOf(position, view.lastMove, view.earlierMoves);
  const room = (style.rows ?? Number.POSITIVE_INFINITY) - SPARE_ROWS;
  const board = drawBoard(position, scene, style, view).lines(room);
  const legendIn = (columns: number): string[] => [
    ...drawLegend(position, scene, { ...style, columns }),
    ...(view.captions ?? []).flatMap((caption) => wrapText(caption, columns)),
  ];
  const legend = legendIn(columnsOf(style));
  if (board.length + legend.length <= room) return [...board, ...legend].join('\n');
  const width = Math.max(...board.map((line) => stringWidth(line))) + LEGEND_GAP;
  const columns = columnsOf(style) - width;
  const narrow = columns >= MIN_LEGEND_COLUMNS ? legendIn(columns) : undefined;
  if (!narrow || narrow.length > board.length) return [...legend, ...board].join('\n');
  const first = board.length - narrow.length;
  return board.map((line, row) => (row < first ? line : padToWidth(line, width) + narrow[row - first])).join('\n');
}

/** The height of the shortest window that shows the board in its most compact form, and that of one with its legend too. */
export function rowsNeeded(position: Position, style: TextStyle): { board: number; withLegend: number } {
  const scene = sceneOf(position);
  const board = drawBoard(position, scene, style, {}).lines(0).length + SPARE_ROWS;
  return { board, withLegend: board + drawLegend(position, scene, style).length };
}
