import type { Variant } from '../../core/variant.js';
import { printable } from '../../definition/errors.js';
import type { ZoneColour } from '../../definition/zones.js';
import { type DrawnZone, drawnZones } from '../zones.js';
import type { Canvas } from './canvas.js';
import { LABEL, type Paint, SEA } from './palette.js';
import type { TextProjection } from './points.js';
import { colourize, type TextStyle } from './style.js';
import { landmarkText } from './tokens.js';

const BACKGROUNDS: Readonly<Record<ZoneColour, number>> = {
  blue: SEA,
  green: 151,
  red: 217,
  orange: 215,
  yellow: 229,
  purple: 183,
  grey: 250,
};

/** For a zone that has no glyph, or a board in letters. None of them is a piece's letter or another mark. */
const SIGNS = '#=%^&$@?';

const paintOf = ({ colour }: DrawnZone): Paint => ({ ...LABEL, ...(colour && { bg: BACKGROUNDS[colour] }) });

function withSigns(variant: Variant, style: TextStyle): (DrawnZone & { readonly sign: string })[] {
  const zones = drawnZones(variant);
  const water = zones.find(({ colour }) => colour === 'blue');
  const others = zones.filter((zone) => zone !== water);
  return zones.map((zone) => {
    const plain = zone === water ? '~' : SIGNS[others.indexOf(zone) % SIGNS.length];
    const glyph = zone.glyph === undefined || style.letters ? '#' : landmarkText(zone.glyph, style);
    return { ...zone, sign: glyph === '#' ? plain : glyph };
  });
}

/** Tints each zone's cells and writes its sign on them. The pieces are drawn afterwards. */
export function drawZones(canvas: Canvas, variant: Variant, place: TextProjection, room: number): void {
  const { style } = variant.definition.board.drawing;
  for (const zone of withSigns(variant, canvas.style)) {
    for (const { x, y } of zone.points.map(place)) {
      // A square's last column is its border, unless the squares are solid.
      if (style === 'squares')
        canvas.write(
          { x: x - 1, y },
          ' '.repeat(canvas.isBorder({ x: x + room - 2, y }) ? room - 1 : room),
          paintOf(zone),
        );
      canvas.write({ x, y }, zone.sign, paintOf(zone));
    }
  }
}

/** For the legend: each zone's sign and name. */
export function zoneKeys(variant: Variant, style: TextStyle): string[] {
  return withSigns(variant, style).map(
    (zone) => `${colourize(zone.sign, paintOf(zone), style)} ${printable(zone.name.replace(/^(the|its) /, ''))}`,
  );
}
