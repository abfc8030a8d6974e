// Draws a position as a self-contained SVG document.

import type { Cell, Move, Seat } from '../core/encoding.js';
import { legalMoves } from '../core/generate.js';
import { HANDS } from '../core/hands.js';
import type { Position } from '../core/position.js';
import type { BoardMark } from '../core/presentation.js';
import type { Variant } from '../core/variant.js';
import { CAPTION } from '../i18n/diagram.js';
import { sideName } from '../i18n/names.js';
import { formatList, type Language, translate } from '../i18n/translate.js';
import { formatFen } from '../notation/fen.js';
import type { Notation } from '../notation/notations.js';
import { type Scene, sceneOf, sizeOf } from './scene.js';
import { type Arrow, crossedCells, drawArrow } from './svg/arrows.js';
import { drawEmptyBoard } from './svg/board.js';
import { drawHand, HAND_STRIP } from './svg/hands.js';
import { between, circle, escapeXml, label, type Pixel, square, tag, UNIT } from './svg/markup.js';
import { drawPiece, type PieceStyle, RADIUS, SHEEN } from './svg/pieces.js';
import { projectionOf, type SvgProjection } from './svg/projection.js';
import { MONOCHROME, type Theme, WOODEN } from './svg/theme.js';

export interface SvgView {
  readonly lastMove?: Move;
  /** Moves before the last one that are marked in the same way. */
  readonly earlierMoves?: readonly Move[];
  /** A line of text above the board. */
  readonly title?: string;
  /** The seat whose side is at the bottom. Without one, the board is oriented as in a FEN. */
  readonly viewer?: Seat;
  /** Use simplified characters. It is the default in simplified Chinese. */
  readonly simplified?: boolean;
  /** Draw pieces as chess figurines and letters, in place of Chinese characters. */
  readonly western?: boolean;
  /** Of the caption; English by default. */
  readonly language?: Language;
  /** With `wxf` or `chinese`, the files of xiangqi's board are numbered as that notation counts them. */
  readonly notation?: Notation;
  /** Black and white, for print. */
  readonly monochrome?: boolean;
  readonly arrows?: readonly Arrow[];
  /** Replaces the line below the board, which says who is to move. An empty one takes no room. */
  readonly caption?: string;
  /** Only the board, with no caption and no pieces in hand, for a page that shows those itself. */
  readonly bare?: boolean;
}

/** Where a picture's cells are, in the units of its `viewBox`. */
export interface SvgFrame {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** The distance between neighbouring cells. */
  readonly unit: number;
  at(cell: Cell): Pixel;
}

const FONTS = "'Kaiti TC', 'Kaiti SC', KaiTi, DFKai-SB, 'Noto Serif CJK TC', 'Noto Serif TC', 'Songti TC', serif";
const SIMPLIFIED_FONTS = "'Kaiti SC', KaiTi, 'Noto Serif CJK SC', 'Noto Serif SC', 'Songti SC', serif";
const PADDING = 20;
/** The height of the title's strip, and of the caption's. */
const STRIP = 36;

const WOOD = tag(
  'linearGradient',
  { id: 'bianqi-wood', x2: 1, y2: 1 },
  tag('stop', { offset: 0, 'stop-color': '#f3d9a4' }),
  tag('stop', { offset: 1, 'stop-color': '#e0b672' }),
);

function drawPieces(
  { variant, board }: Position,
  at: (cell: Cell) => Pixel,
  style: PieceStyle,
  drawn = variant.layout.cells,
): string[] {
  const { cells } = variant.layout;
  return drawn.flatMap((cell) => {
    if (board[cell] === 0) return [];
    const size = sizeOf(variant, board[cell]);
    const covered = size === 1 ? [cell] : cells.filter((other) => board[other] === board[cell]);
    const middle = between(at(covered[0]), at(covered[covered.length - 1]), 0.5);
    return cell === covered[0] ? drawPiece(variant, board[cell], middle, style, size) : [];
  });
}

function drawScene(position: Position, scene: Scene, at: SvgFrame['at'], style: PieceStyle, theme: Theme): string[] {
  const { board, variant } = position;
  // In black and white a ring stands clear of its piece, and that of a check is dashed.
  const ring = (cell: Cell, stroke: string, name: string): string =>
    circle(at(cell), RADIUS + (theme.isMonochrome ? 4 : 2), {
      class: name,
      fill: 'none',
      stroke,
      'stroke-width': theme.isMonochrome ? 2 : 3.5,
      'stroke-dasharray': theme.isMonochrome && name === 'check' ? '5 4' : undefined,
    });
  const drawMarks = (wanted: BoardMark['kind']): string[] =>
    scene.boardMarks.flatMap(({ kind, names, colours, cells }) =>
      (kind === wanted ? cells : []).map((cell, index) => {
        const { x, y } = at(cell);
        const fill = theme.isMonochrome ? '#888' : colours.svg;
        const paint = { class: names.svg, fill };
        if (kind === 'target')
          return square({ x, y }, UNIT - 4, { ...paint, 'fill-opacity': 0.3, stroke: fill, 'stroke-width': 3 });
        const stacked = 8 * (index - cells.indexOf(cell));
        // On an occupied cell the item moves to a corner, so that the piece stays visible.
        const [shift, radius] = board[cell] === 0 ? [0, 0.26 * UNIT] : [0.32 * UNIT, 0.16 * UNIT];
        return circle({ x: x + shift - stacked, y: y + shift }, radius, {
          ...paint,
          stroke: theme.ink,
          'stroke-width': 1.5,
        });
      }),
    );
  return [
    ...drawMarks('target'),
    ...scene.origins.map((cell) =>
      circle(at(cell), 0.17 * UNIT, { class: 'from', fill: theme.lastMove, opacity: 0.75 }),
    ),
    ...drawPieces(position, at, style),
    ...scene.destinations
      .filter((cell) => sizeOf(variant, board[cell]) === 1)
      .map((cell) => ring(cell, theme.lastMove, 'to')),
    ...scene.checked.map((cell) => ring(cell, theme.check, 'check')),
    ...drawMarks('item'),
  ];
}

/** Says who is to move, and which armies belong to a seat of another name. */
function captionOf(position: Position, language: Language): string {
  const { variant } = position;
  const { seats, armies } = variant.definition;
  const named = (name: string): string =>
    sideName(variant, name, language).replace(/^./, (first) => first.toUpperCase());
  const owners = [...seats.keys()].flatMap((index) => {
    const seat = named(seats[index].name);
    const owned = armies
      .flatMap(({ name }, army) => ((position.ownArmies(index) >> (army + 1)) & 1 ? named(name) : []))
      .filter((name) => name !== seat);
    return owned.length > 0 ? translate(CAPTION.owns, language, { seat, armies: formatList(owned, language) }) : [];
  });
  const toMove = translate(CAPTION.toMove, language, { seat: named(seats[position.seat].name) });
  return [...(legalMoves(position).length > 0 ? [toMove] : []), ...owners].join(' · ');
}

/** A label that is shrunk, and then truncated, to fit a width. A Chinese character is about two letters wide. */
function fittedLabel(at: Pixel, text: string, size: number, width: number, fill: string): string {
  const ems = (characters: readonly string[]): number =>
    characters.reduce((sum, each) => sum + (each > '\u2e7f' ? 1 : 0.58), 0);
  const characters = [...text.slice(0, 1000)];
  const smaller = Math.max(0.6 * size, Math.min(size, width / ems(characters)));
  let count = characters.length;
  while (ems(characters.slice(0, count)) * smaller > width + 1) count--;
  const shown = count < characters.length ? `${characters.slice(0, count - 1).join('')}…` : characters.join('');
  return label(at, shown, smaller, { fill });
}

const handStripOf = (variant: Variant, view: SvgView): number => (variant.find(HANDS) && !view.bare ? HAND_STRIP : 0);

function frameOf(variant: Variant, projection: SvgProjection, view: SvgView): SvgFrame {
  const [{ layout }, { title, caption, bare }, hands] = [variant, view, handStripOf(variant, view)];
  const [xs, ys] = [projection.labels.map(({ at }) => at.x), projection.labels.map(({ at }) => at.y)];
  const [x, y] = [Math.min(...xs) - PADDING, Math.min(...ys) - PADDING - hands - (title ? STRIP : 0)].map(Math.round);
  const bottom = Math.max(...ys) + PADDING + hands + (bare || caption === '' ? 0 : STRIP);
  const [width, height] = [Math.max(...xs) + PADDING - x, bottom - y].map(Math.ceil);
  return { x, y, width, height, unit: UNIT, at: (cell) => projection.at(layout.pointOf(cell)) };
}

/** The frame of the pictures that `renderSvg` draws with this view. */
export const svgFrame = (variant: Variant, view: SvgView = {}): SvgFrame =>
  frameOf(variant, projectionOf(variant, view.viewer), view);

export function renderSvg(position: Position, view: SvgView = {}): string {
  const { lastMove, title, language = 'en', simplified = language === 'zh-Hans', arrows = [] } = view;
  const { variant } = position;
  const theme = view.monochrome ? MONOCHROME : WOODEN;
  const style = { simplified, isMonochrome: theme.isMonochrome, western: view.western };
  const projection = projectionOf(variant, view.viewer, view.notation);
  const scene = sceneOf(position, lastMove, view.earlierMoves);
  const { x, y, width, height, at } = frameOf(variant, projection, view);
  const footer = { x: x + width / 2, y: y + height - 0.7 * STRIP };
  const caption = view.bare ? '' : (view.caption ?? captionOf(position, language));
  const { en, zhHant, zhHans } = variant.definition.names;
  const name = { en, 'zh-Hant': zhHant[0], 'zh-Hans': zhHans[0] ?? zhHant[0] }[language] ?? en;
  const handAt = (seat: Seat): Pixel => ({
    x: footer.x,
    y:
      seat === (view.viewer ?? 0)
        ? y + height - (view.caption === '' ? 0 : STRIP) - 0.65 * HAND_STRIP
        : y + (title ? STRIP : 0) + 0.65 * HAND_STRIP,
  });
  const hands = (view.bare ? [] : (scene.hands ?? [])).map((hand, seat) =>
    drawHand(variant, hand, handAt(seat), width - 2 * PADDING, { ...style, ink: theme.ink }),
  );
  const picture = tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: [x, y, width, height].join(' '),
      width,
      height,
      role: 'img',
      'font-family': simplified ? SIMPLIFIED_FONTS : FONTS,
      'text-anchor': 'middle',
    },
    tag('title', {}, escapeXml(title || name)),
    tag('desc', {}, escapeXml(`${variant.id}: ${formatFen(position)}`)),
    ...(theme.isMonochrome ? [] : [tag('defs', {}, WOOD, SHEEN)]),
    tag('rect', {
      x: x + 2,
      y: y + 2,
      width: width - 4,
      height: height - 4,
      rx: 12,
      fill: theme.background,
      stroke: theme.frame,
      'stroke-width': 3,
    }),
    ...(title ? [fittedLabel({ x: footer.x, y: y + 0.75 * STRIP }, title, 21, width - 2 * PADDING, theme.ink)] : []),
    ...drawEmptyBoard(variant, projection, simplified, theme),
    ...drawScene(position, scene, at, style, theme),
    ...hands,
    ...arrows.map((arrow) => drawArrow(arrow, at, theme)),
    // An opaque arrow passes behind the pieces that it jumps.
    ...drawPieces(position, at, style, theme.isMonochrome ? crossedCells(arrows, variant.layout.cells, at) : []),
    ...(caption ? [fittedLabel(footer, caption, theme.isMonochrome ? 20 : 16, width - 2 * UNIT, theme.ink)] : []),
    ...(scene.held && !view.bare
      ? [drawPiece(variant, scene.held, { x: x + 0.7 * UNIT, y: footer.y - 4 }, style, 0.75)]
      : []),
  );
  return `${picture}\n`;
}
