// The empty board.
import type { Variant } from '../../core/variant.js';
import { DIAGONAL, neighbour, type Point } from '../../definition/board.js';
import { parseFen } from '../../notation/fen.js';
import { crossingsOf, gridPoints, isChequered, isDrawn, mountainsOf, riverNames, segmentsOf } from '../geometry.js';
import { sizeOf } from '../scene.js';
import { between, circle, label, type Pixel, square, strokes, UNIT } from './markup.js';
import { ARMY_INKS } from './pieces.js';
import type { SvgProjection } from './projection.js';
import type { Theme } from './theme.js';
import { drawZones } from './zones.js';

function squares(variant: Variant, { at, rivers: courses }: SvgProjection, theme: Theme): string[] {
  const chequered = isChequered(variant);
  const cells = gridPoints(variant)
    .filter((point) => isDrawn(variant, point))
    .map((point) => {
      const wood = chequered && (point.file + point.rank) % 2 === 0 ? theme.darkSquare : theme.lightSquare;
      const fill = variant.definition.board.terrain(point) === 'sea' ? theme.water : wood;
      return square(at(point), UNIT, { fill, stroke: theme.ink, 'stroke-width': chequered ? 0.5 : 1.4 });
    });
  return [...cells, ...strokes(courses, { stroke: theme.deepWater, 'stroke-width': 4 })];
}

function rivers(variant: Variant, { rivers: courses }: SvgProjection, simplified: boolean, theme: Theme): string[] {
  const isJoined = variant.definition.board.drawing.halves !== undefined;
  const water = strokes(courses, { stroke: theme.water, 'stroke-width': isJoined ? 0.75 * UNIT : UNIT, opacity: 0.6 });
  if (isJoined) return water;
  const characters = riverNames(variant, simplified).flatMap((name, index, names) =>
    [...name].map((character, i, all) => ({
      character,
      word: (index + 0.5) / names.length,
      shift: i - (all.length - 1) / 2,
    })),
  );
  const writing = courses.flatMap((course) => {
    // However the board is turned, the words read from the left or the top.
    const [a, b] = [...course].sort((p, q) => p.x - q.x || p.y - q.y);
    const step = (0.8 * UNIT) / Math.hypot(a.x - b.x, a.y - b.y);
    if (step * (characters.length + 1) > 1) return [];
    return characters.map(({ character, word, shift }) =>
      label(between(a, b, word + shift * step), character, 0.54 * UNIT, { fill: theme.ink, opacity: 0.8 }),
    );
  });
  return theme.isMonochrome ? writing : [...water, ...writing];
}

/** The corner marks that a real board has round the starting points of the cannons and soldiers. */
function startingMarks(variant: Variant, { at }: SvgProjection): Pixel[][] {
  const { layout, definition } = variant;
  if (variant.seats > 2 || !definition.board.drawing.rivers) return [];
  const { board } = parseFen(variant, definition.start);
  const isForward = ({ rank }: Point): boolean => rank > 1 && rank < definition.board.ranks - 2;
  const points = layout.cells
    .flatMap((cell) => (board[cell] === 0 || sizeOf(variant, board[cell]) > 1 ? [] : layout.pointOf(cell)))
    .filter(isForward);
  return points.flatMap((point) =>
    DIAGONAL.filter((heading) => isDrawn(variant, neighbour(point, heading))).map((heading) => {
      const [from, to] = [at(point), at(neighbour(point, heading))];
      const [near, far] = [between(from, to, 0.08), between(from, to, 0.24)];
      return [{ x: near.x, y: far.y }, near, { x: far.x, y: near.y }];
    }),
  );
}

function points(variant: Variant, projection: SvgProjection, simplified: boolean, theme: Theme): string[] {
  const { board, armies } = variant.definition;
  const { at } = projection;
  const line = { stroke: theme.ink, 'stroke-width': 1.4, 'stroke-linecap': 'round' };
  const segments = [...segmentsOf(variant), ...crossingsOf(variant)];
  const runs = (sea: boolean): Pixel[][] =>
    segments.filter((segment) => segment.sea === sea).map(({ from, to }) => [at(from), at(to)]);
  const grounds = gridPoints(variant).flatMap((point) => {
    if (board.terrain(point) === 'sea') return square(at(point), UNIT, { fill: theme.water });
    const country = isDrawn(variant, point) ? board.drawing.country?.(point) : undefined;
    return country === undefined || theme.isMonochrome
      ? []
      : circle(at(point), 0.2 * UNIT, { fill: ARMY_INKS[armies[country].colour].ink, opacity: 0.3 });
  });
  return [
    ...grounds,
    ...rivers(variant, projection, simplified, theme),
    ...strokes([...runs(false), ...startingMarks(variant, projection)], line),
    ...strokes(runs(true), { ...line, stroke: theme.deepWater, 'stroke-width': 2, 'stroke-dasharray': '5 5' }),
    ...mountainsOf(variant).map((point) => label(at(point), '山', 0.55 * UNIT, { fill: theme.mountain })),
  ];
}

export function drawEmptyBoard(
  variant: Variant,
  projection: SvgProjection,
  simplified: boolean,
  theme: Theme,
): string[] {
  const { style, marks = [] } = variant.definition.board.drawing;
  return [
    ...(style === 'squares' ? squares(variant, projection, theme) : points(variant, projection, simplified, theme)),
    ...drawZones(variant, projection, theme),
    ...marks.map(({ point, glyph }) =>
      label(projection.at(point), glyph, 0.7 * UNIT, { fill: theme.ink, 'font-weight': 'bold' }),
    ),
    ...projection.labels.flatMap(({ text, at }) =>
      text === ''
        ? []
        : label(at, text, theme.isMonochrome ? 19 : 14, { fill: theme.ink, 'font-family': 'sans-serif' }),
    ),
  ];
}
