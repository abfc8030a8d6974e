// Draws a position as a self-contained SVG document.

import type { Cell, Move, Seat } from '../core/encoding.js';
import { legalMoves } from '../core/generate.js';
import type { Position } from '../core/position.js';
import type { BoardMark } from '../core/presentation.js';
import { formatFen } from '../notation/fen.js';
import { type Scene, sceneOf, sizeOf } from './scene.js';
import { drawEmptyBoard, INK } from './svg/board.js';
import { between, circle, escapeXml, label, type Pixel, square, tag, UNIT } from './svg/markup.js';
import { drawPiece, RADIUS, SHEEN } from './svg/pieces.js';
import { projectionOf, type SvgProjection } from './svg/projection.js';

export interface SvgView {
  readonly lastMove?: Move;
  /** A line of text above the board. */
  readonly title?: string;
  /** The seat whose side is at the bottom. Without one, the board is oriented as in a FEN. */
  readonly viewer?: Seat;
  /** Use simplified characters. */
  readonly simplified?: boolean;
}

const FONTS = "'Kaiti TC', 'Kaiti SC', KaiTi, DFKai-SB, 'Noto Serif CJK TC', 'Noto Serif TC', 'Songti TC', serif";
const PADDING = 20;
/** The height of the title's strip, and of the caption's. */
const STRIP = 36;
const LAST_MOVE = '#1b7fd1';
const CHECK = '#f0261d';

const WOOD = tag(
  'linearGradient',
  { id: 'bianqi-wood', x2: 1, y2: 1 },
  tag('stop', { offset: 0, 'stop-color': '#f3d9a4' }),
  tag('stop', { offset: 1, 'stop-color': '#e0b672' }),
);

function drawPieces({ variant, board }: Position, at: (cell: Cell) => Pixel, simplified: boolean): string[] {
  const { cells } = variant.layout;
  return cells.flatMap((cell) => {
    if (board[cell] === 0) return [];
    const size = sizeOf(variant, board[cell]);
    const covered = size === 1 ? [cell] : cells.filter((other) => board[other] === board[cell]);
    const middle = between(at(covered[0]), at(covered[covered.length - 1]), 0.5);
    return cell === covered[0] ? drawPiece(variant, board[cell], middle, simplified, size) : [];
  });
}

function drawScene(position: Position, scene: Scene, projection: SvgProjection, simplified: boolean): string[] {
  const { board, variant } = position;
  const at = (cell: Cell): Pixel => projection.at(variant.layout.pointOf(cell));
  const ring = (cell: Cell, stroke: string, name: string): string =>
    circle(at(cell), RADIUS + 2, { class: name, fill: 'none', stroke, 'stroke-width': 3.5 });
  const drawMarks = (wanted: BoardMark['kind']): string[] =>
    scene.boardMarks.flatMap(({ kind, names, colours: { svg: fill }, cells }) =>
      (kind === wanted ? cells : []).map((cell, index) => {
        const { x, y } = at(cell);
        const paint = { class: names.svg, fill };
        if (kind === 'target')
          return square({ x, y }, UNIT - 4, { ...paint, 'fill-opacity': 0.3, stroke: fill, 'stroke-width': 3 });
        const stacked = 8 * (index - cells.indexOf(cell));
        // On an occupied cell the item moves to a corner, so that the piece stays visible.
        const [shift, radius] = board[cell] === 0 ? [0, 0.26 * UNIT] : [0.32 * UNIT, 0.16 * UNIT];
        return circle({ x: x + shift - stacked, y: y + shift }, radius, { ...paint, stroke: INK, 'stroke-width': 1.5 });
      }),
    );
  return [
    ...drawMarks('target'),
    ...(scene.from === undefined
      ? []
      : [circle(at(scene.from), 0.17 * UNIT, { class: 'from', fill: LAST_MOVE, opacity: 0.75 })]),
    ...drawPieces(position, at, simplified),
    ...(scene.to === undefined || sizeOf(variant, board[scene.to]) > 1 ? [] : [ring(scene.to, LAST_MOVE, 'to')]),
    ...scene.checked.map((cell) => ring(cell, CHECK, 'check')),
    ...drawMarks('item'),
  ];
}

/** Says who is to move, and which armies belong to a seat of another name. */
function captionOf(position: Position): string {
  const { seats, armies } = position.variant.definition;
  const nameOf = (seat: Seat): string => seats[seat].name.replace(/^./, (letter) => letter.toUpperCase());
  const owners = [...seats.keys()].flatMap((seat) => {
    const owned = armies.filter(
      ({ name }, army) => (position.ownArmies(seat) >> (army + 1)) & 1 && name !== nameOf(seat),
    );
    return owned.length > 0 ? `${nameOf(seat)} owns ${owned.map(({ name }) => name).join(', ')}` : [];
  });
  return [...(legalMoves(position).length > 0 ? [`${nameOf(position.seat)} to move`] : []), ...owners].join(' · ');
}

/** A label that is shrunk, and then truncated, to fit a width. A Chinese character is about two letters wide. */
function fittedLabel(at: Pixel, text: string, size: number, width: number): string {
  const ems = (characters: readonly string[]): number =>
    characters.reduce((sum, each) => sum + (each > '\u2e7f' ? 1 : 0.58), 0);
  const characters = [...text.slice(0, 1000)];
  const smaller = Math.max(0.6 * size, Math.min(size, width / ems(characters)));
  let count = characters.length;
  while (ems(characters.slice(0, count)) * smaller > width + 1) count--;
  const shown = count < characters.length ? `${characters.slice(0, count - 1).join('')}…` : characters.join('');
  return label(at, shown, smaller, { fill: INK });
}

export function renderSvg(position: Position, { lastMove, title, viewer, simplified = false }: SvgView = {}): string {
  const { variant } = position;
  const projection = projectionOf(variant, viewer);
  const scene = sceneOf(position, lastMove);
  const [xs, ys] = [projection.labels.map(({ at }) => at.x), projection.labels.map(({ at }) => at.y)];
  const [x, y] = [Math.min(...xs) - PADDING, Math.min(...ys) - PADDING - (title ? STRIP : 0)];
  const [width, height] = [Math.max(...xs) + PADDING - x, Math.max(...ys) + PADDING + STRIP - y].map(Math.ceil);
  const footer = { x: x + width / 2, y: y + height - 0.7 * STRIP };
  const picture = tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: [Math.round(x), Math.round(y), width, height].join(' '),
      width,
      height,
      role: 'img',
      'font-family': FONTS,
      'text-anchor': 'middle',
    },
    tag('title', {}, escapeXml(title || variant.definition.names.en)),
    tag('desc', {}, escapeXml(`${variant.id}: ${formatFen(position)}`)),
    tag('defs', {}, WOOD, SHEEN),
    tag('rect', {
      x: x + 2,
      y: y + 2,
      width: width - 4,
      height: height - 4,
      rx: 12,
      fill: 'url(#bianqi-wood)',
      stroke: '#8a5a2b',
      'stroke-width': 3,
    }),
    ...(title ? [fittedLabel({ x: footer.x, y: y + 0.75 * STRIP }, title, 21, width - 2 * PADDING)] : []),
    ...drawEmptyBoard(variant, projection, simplified),
    ...drawScene(position, scene, projection, simplified),
    fittedLabel(footer, captionOf(position), 16, width - 2 * UNIT),
    ...(scene.held ? [drawPiece(variant, scene.held, { x: x + 0.7 * UNIT, y: footer.y - 4 }, simplified, 0.75)] : []),
  );
  return `${picture}\n`;
}
