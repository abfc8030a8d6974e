/** A place in the picture, in pixels, from the top left. */
export interface Pixel {
  readonly x: number;
  readonly y: number;
}

/** The distance between neighbouring cells. */
export const UNIT = 56;

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Escapes text for XML, which cannot represent most control characters at all. */
export function escapeXml(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[&<>"]/g, (sign) => ENTITIES[sign]);
}

export type Attributes = Readonly<Record<string, string | number | undefined>>;

const rounded = (value: number): number => Math.round(value * 100) / 100;

/** An XML element. Attributes are escaped here; children must be markup already. */
export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${typeof value === 'number' ? rounded(value) : escapeXml(value)}"`,
  );
  const inside = children.length > 1 ? `\n${children.join('\n')}\n` : children[0];
  return `<${name}${written.join('')}${inside === undefined ? '/>' : `>${inside}</${name}>`}`;
}

/** Text centred on a pixel. Not every renderer supports `dominant-baseline`, so the baseline is computed. */
export function label({ x, y }: Pixel, text: string, size: number, attributes: Attributes = {}): string {
  return tag('text', { x, y: y + 0.36 * size, 'font-size': size, ...attributes }, escapeXml(text));
}

export function circle({ x, y }: Pixel, r: number, attributes: Attributes = {}): string {
  return tag('circle', { cx: x, cy: y, r, ...attributes });
}

export function square({ x, y }: Pixel, side: number, attributes: Attributes = {}): string {
  return tag('rect', { x: x - side / 2, y: y - side / 2, width: side, height: side, ...attributes });
}

export function polygon(corners: readonly Pixel[], attributes: Attributes): string {
  return tag('polygon', { points: corners.map(({ x, y }) => `${rounded(x)},${rounded(y)}`).join(' '), ...attributes });
}

/** One path made of several polylines. */
export function strokes(runs: readonly (readonly Pixel[])[], attributes: Attributes): string[] {
  const d = runs.map((run) => `M${run.map(({ x, y }) => `${rounded(x)} ${rounded(y)}`).join('L')}`).join('');
  return d === '' ? [] : [tag('path', { d, fill: 'none', ...attributes })];
}

/** Linear interpolation: `part` is 0 at `a` and 1 at `b`. */
export const between = (a: Pixel, b: Pixel, part: number): Pixel => ({
  x: a.x + (b.x - a.x) * part,
  y: a.y + (b.y - a.y) * part,
});
