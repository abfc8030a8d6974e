import { POOL } from '../../core/chance.js';
import { armyOf, NOBODY, type Piece } from '../../core/encoding.js';
import type { Variant } from '../../core/variant.js';
import type { Army } from '../../definition/game-definition.js';
import { glyphOf, isPromotedTwin } from '../scene.js';
import { circle, label, type Pixel, tag, UNIT } from './markup.js';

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

/** A piece that is `size` cells across. */
export function drawPiece(variant: Variant, piece: Piece, at: Pixel, simplified: boolean, size = 1): string {
  const radius = RADIUS + ((size - 1) * UNIT) / 2;
  const isHidden = variant.find(POOL)?.isHidden(piece) === true;
  const owner = armyOf(piece) === NOBODY ? BACK : ARMY_INKS[variant.definition.armies[armyOf(piece) - 1].colour].ink;
  const { disc, ink } = isHidden || armyOf(piece) === NOBODY ? { disc: owner, ink: IVORY } : colouring(variant, piece);
  // A circled digit loses its circle, since the disc is one already.
  const glyph = glyphOf(variant, piece, simplified).replace(/[①-⑳⓪]/, (digit) => digit.normalize('NFKC'));
  const dashes = isPromotedTwin(variant, piece) ? { 'stroke-width': 3.5, 'stroke-dasharray': '3 3' } : {};
  return tag(
    'g',
    { class: 'piece' },
    circle({ x: at.x + 1.2, y: at.y + 2.4 }, radius, { fill: '#3a2208', opacity: 0.35 }),
    circle(at, radius, { fill: disc, stroke: '#6b4a25' }),
    circle(at, radius, { fill: 'url(#bianqi-sheen)' }),
    circle(at, 0.83 * radius, { fill: 'none', stroke: ink, 'stroke-width': 1.3, ...dashes }),
    ...(isHidden ? [] : [label(at, glyph, 1.16 * radius, { fill: ink, 'font-weight': 'bold' })]),
  );
}
