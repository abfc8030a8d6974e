import type { Variant } from '../../core/variant.js';
import type { ZoneColour } from '../../definition/zones.js';
import { drawnZones } from '../zones.js';
import { label, square, UNIT } from './markup.js';
import type { SvgProjection } from './projection.js';
import type { Theme } from './theme.js';

const TINTS: Readonly<Record<ZoneColour, string>> = {
  blue: '#7fbbe0',
  green: '#8cc084',
  red: '#e58a80',
  orange: '#f0a850',
  yellow: '#f5e36b',
  purple: '#b99ad6',
  grey: '#a8a8a8',
};

/** The tint and the glyph of each named zone that the board shows. Lines stay visible through the tint. */
export function drawZones(variant: Variant, { at }: SvgProjection, theme: Theme): string[] {
  const opacity = variant.definition.board.drawing.style === 'squares' && !theme.isMonochrome ? 0.85 : 0.45;
  return drawnZones(variant).flatMap(({ colour, glyph, points }) =>
    points.flatMap((point) => [
      ...(colour
        ? [square(at(point), UNIT - 2, { class: 'zone', fill: TINTS[theme.isMonochrome ? 'grey' : colour], opacity })]
        : []),
      ...(glyph ? [label(at(point), glyph, 0.5 * UNIT, { fill: theme.ink, opacity: 0.75 })] : []),
    ]),
  );
}
