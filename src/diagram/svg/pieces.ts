import { POOL } from '../../core/chance.js';
import { armyOf, NOBODY, type Piece } from '../../core/encoding.js';
import type { Variant } from '../../core/variant.js';
import type { Army } from '../../definition/game-definition.js';
import { glyphOf, isPromotedTwin } from '../scene.js';
import { type Attributes, circle, label, type Pixel, polygon, square, tag, UNIT } from './markup.js';

export const ARMY_INKS: Readonly<Record<Army['colour'], { ink: string; isPale?: boolean }>> = {
  red: { ink: '#b8201b' },
  black: { ink: '#22201e' },
  white: { ink: '#fdfbf5', isPale: true },
  green: { ink: '#1d7038' },
  blue: { ink: '#1d4f9f' },
  yellow: { ink: '#f2c81d', isPale: true },
  orange: { ink: '#f08a24', isPale: true },
  purple: { ink: '#6d3095' },
};

const IVORY = '#fbf0d5';
const BACK = '#4d5f3a';
export const RADIUS = 0.45 * UNIT;

/** The highlight gradient that all pieces share. */
export const SHEEN = tag(
  'radialGradient',
  { id: 'bianqi-sheen', cx: 0.35, cy: 0.3, r: 0.8 },
  tag('stop', { offset: 0, 'stop-color': '#fff', 'stop-opacity': 0.3 }),
  tag('stop', { offset: 0.6, 'stop-color': '#fff', 'stop-opacity': 0 }),
  tag('stop', { offset: 1, 'stop-color': '#5b3a1a', 'stop-opacity': 0.3 }),
);

/** Two dark colours are inked on ivory, as on a real set. Pale or more colours are easier to tell as coloured discs. */
function colouring({ definition: { armies } }: Variant, piece: Piece): { disc: string; ink: string } {
  const { ink, isPale } = ARMY_INKS[armies[armyOf(piece) - 1].colour];
  if (armies.length === 2 && !armies.some(({ colour }) => ARMY_INKS[colour].isPale)) return { disc: IVORY, ink };
  return { disc: ink, ink: isPale ? ARMY_INKS.black.ink : IVORY };
}

/** How pieces are drawn. */
export interface PieceStyle {
  readonly simplified: boolean;
  readonly isMonochrome: boolean;
  readonly western?: boolean;
}

type Shape = (at: Pixel, radius: number, attributes: Attributes) => string;

const regular =
  (corners: number, scale: number): Shape =>
  ({ x, y }, radius, attributes) => {
    const angles = Array.from({ length: corners }, (_, corner) => (2 * Math.PI * corner) / corners);
    const size = scale * radius;
    return polygon(
      angles.map((angle) => ({ x: x + size * Math.sin(angle), y: y - size * Math.cos(angle) })),
      attributes,
    );
  };

/** Without colour, each pair of armies has a shape: one army is white, and the other black. */
const SHAPES: readonly Shape[] = [
  circle,
  (at, radius, attributes) => square(at, 1.75 * radius, { rx: 4, ...attributes }),
  regular(6, 1.08),
  regular(5, 1.13),
];

/** The outline of a piece in black and white, and the ink for its character. */
function printedBody(variant: Variant, piece: Piece, at: Pixel, radius: number): { body: string[]; ink: string } {
  const { armies } = variant.definition;
  const army = armyOf(piece) - 1;
  const isBlack = (army + (armies[0].colour === 'black' ? 1 : 0)) % 2 === 1;
  const [fill, ink] = armyOf(piece) === NOBODY ? ['#aaa', '#000'] : isBlack ? ['#000', '#fff'] : ['#fff', '#000'];
  const shape = SHAPES[Math.max(0, army) >> 1];
  const marker = { fill: 'none', stroke: ink, 'stroke-width': 2.5, 'stroke-dasharray': '3 3' };
  const body = [
    shape(at, radius, { fill, stroke: '#000', 'stroke-width': 1.8 }),
    ...(isPromotedTwin(variant, piece) ? [shape(at, 0.85 * radius, marker)] : []),
  ];
  return { body, ink };
}

/** Hollow for a pale army, and solid for a dark one. The selector keeps the solid pawn from being drawn as an emoji. */
const FIGURINES = new Map([
  ['king', ['♔', '♚']],
  ['queen', ['♕', '♛']],
  ['rook', ['♖', '♜']],
  ['bishop', ['♗', '♝']],
  ['knight', ['♘', '♞']],
  ['pawn', ['♙', '♟\uFE0E']],
]);

/** For a reader who knows no Chinese: a chess figurine, or else the piece's letter. */
function westernGlyph({ layout, definition }: Variant, piece: Piece): string {
  const { letter } = layout.definitionOf(piece);
  const namesake = layout.pieces.find((each) => layout.definitionOf(each).letter === letter) ?? piece;
  const isPale = armyOf(piece) !== NOBODY && ARMY_INKS[definition.armies[armyOf(piece) - 1].colour].isPale;
  return FIGURINES.get(layout.nameOf(namesake))?.[isPale ? 0 : 1] ?? letter;
}

/** A piece that is `size` cells across. */
export function drawPiece(variant: Variant, piece: Piece, at: Pixel, style: PieceStyle, size = 1): string {
  const radius = RADIUS + ((size - 1) * UNIT) / 2;
  const isHidden = variant.find(POOL)?.isHidden(piece) === true;
  const owner = armyOf(piece) === NOBODY ? BACK : ARMY_INKS[variant.definition.armies[armyOf(piece) - 1].colour].ink;
  const { disc, ink } = isHidden || armyOf(piece) === NOBODY ? { disc: owner, ink: IVORY } : colouring(variant, piece);
  // A circled digit loses its circle, since the disc is one already.
  const glyph = style.western
    ? westernGlyph(variant, piece)
    : glyphOf(variant, piece, style.simplified).replace(/[①-⑳⓪]/, (digit) => digit.normalize('NFKC'));
  if (style.isMonochrome) {
    const printed = printedBody(variant, piece, at, radius);
    const face = label(at, glyph, 1.25 * radius, { fill: printed.ink, 'font-weight': 'bold' });
    return tag('g', { class: 'piece' }, ...printed.body, ...(isHidden ? [] : [face]));
  }
  const isFigurine = /[♔-♟]/.test(glyph);
  const dashes = isPromotedTwin(variant, piece) ? { 'stroke-width': 3.5, 'stroke-dasharray': '3 3' } : {};
  return tag(
    'g',
    { class: 'piece' },
    circle({ x: at.x + 1.2, y: at.y + 2.4 }, radius, { fill: '#3a2208', opacity: 0.35 }),
    circle(at, radius, { fill: disc, stroke: '#6b4a25' }),
    circle(at, radius, { fill: 'url(#bianqi-sheen)' }),
    circle(at, 0.83 * radius, { fill: 'none', stroke: ink, 'stroke-width': 1.3, ...dashes }),
    ...(isHidden
      ? []
      : [
          label(at, glyph, (isFigurine ? 1.45 : 1.16) * radius, {
            fill: ink,
            'font-weight': isFigurine ? undefined : 'bold',
          }),
        ]),
  );
}
