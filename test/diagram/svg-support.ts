import { expect } from 'vitest';

/** The centre and radius of each piece's disc, and its character. */
export function piecesOf(svg) {
  return [
    ...svg.matchAll(
      /<g class="piece">\n.*\n<circle cx="(.*?)" cy="(.*?)" r="(.*?)"[\s\S]*?(?:>([^<>]+)<\/text>\n)?<\/g>/g,
    ),
  ].map(([, x, y, r, glyph]) => ({ x: Number(x), y: Number(y), r: Number(r), glyph }));
}

export function expectWellFormed(svg) {
  const open = [];
  const text = svg.replace(/<(\/?)([a-zA-Z]+)(?: [\w-]+="[^"<]*")*(\/?)>/g, (_, closes, name, isEmpty) => {
    if (closes) expect(open.pop()).toBe(name);
    else if (!isEmpty) open.push(name);
    return '';
  });
  expect(open).toEqual([]);
  expect(text.replace(/&(amp|lt|gt|quot);|\n/g, '')).not.toMatch(/[<>&\p{Cc}\p{Cs}]/u);
}
