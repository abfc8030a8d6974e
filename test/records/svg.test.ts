import { expect, test } from 'vitest';
import { makeSvg } from '../../src/records/svg.js';
import { allGames } from '../../src/variants/registry.js';
import { playedAtRandom, positionOf } from '../terminal/board-support.js';

/** The centre and radius of each piece's disc, and its character. */
function piecesOf(svg) {
  return [
    ...svg.matchAll(
      /<g class="piece">\n.*\n<circle cx="(.*?)" cy="(.*?)" r="(.*?)"[\s\S]*?(?:>([^<>]+)<\/text>\n)?<\/g>/g,
    ),
  ].map(([, x, y, r, glyph]) => ({ x: Number(x), y: Number(y), r: Number(r), glyph }));
}

function expectWellFormed(svg) {
  const open = [];
  const text = svg.replace(/<(\/?)([a-zA-Z]+)(?: [\w-]+="[^"<]*")*(\/?)>/g, (_, closes, name, isEmpty) => {
    if (closes) expect(open.pop()).toBe(name);
    else if (!isEmpty) open.push(name);
    return '';
  });
  expect(open).toEqual([]);
  expect(text.replace(/&(amp|lt|gt|quot);|\n/g, '')).not.toMatch(/[<>&\p{Cc}\p{Cs}]/u);
}

test.each(allGames().map(({ id }) => id))('%s: every piece is in the picture, and none covers another', (id) => {
  const { position, lastMove } = playedAtRandom(id, 12);
  const { variant, board } = position;
  const svg = makeSvg(position, { lastMove, viewer: variant.seats - 1 });
  expectWellFormed(svg);
  expect(svg).not.toMatch(/NaN|undefined|Infinity/);
  const [left, top, width, height] = /viewBox="(.*?)"/.exec(svg)[1].split(' ').map(Number);
  const pieces = piecesOf(svg).filter(({ r }) => r > 20);
  const count = variant.layout.cells.reduce(
    (sum, cell) => sum + (board[cell] ? 1 / Math.max(1, variant.thickness[board[cell]]) ** 2 : 0),
    0,
  );
  expect(pieces).toHaveLength(count);
  expect(
    pieces.filter(({ x, y, r }) => x - r < left || x + r > left + width || y - r < top || y + r > top + height),
  ).toEqual([]);
  expect(pieces.filter((a) => pieces.some((b) => a !== b && Math.hypot(a.x - b.x, a.y - b.y) < a.r + b.r))).toEqual([]);
});

test('a title stays text, however long', () => {
  const svg = makeSvg(positionOf('xiangqi'), { title: `</title><script>"&\0\ud800${'胡'.repeat(5000)}` });
  expectWellFormed(svg);
  expect(svg).not.toContain('<script');
  expect(svg).toMatch(/<text[^>]*>&lt;\/title&gt;&lt;script&gt;&quot;&amp;\uFFFD\uFFFD胡{1,40}…<\/text>/);
});

test("the viewer's king is at the bottom", () => {
  const lowest = (viewer) =>
    piecesOf(makeSvg(positionOf('xiangqi'), { viewer }))
      .filter(({ glyph }) => '帥將'.includes(glyph))
      .sort((a, b) => b.y - a.y)[0].glyph;
  expect([lowest(undefined), lowest(0), lowest(1)]).toEqual(['帥', '帥', '將']);
});

test('check, balls, goals and simplified characters are drawn, and a face-down piece shows nothing', () => {
  expect(makeSvg(positionOf('chess', 'e2e4 f7f6 d1h5'))).toContain('class="check"');
  expect(makeSvg(positionOf('chess'))).not.toContain('class="check"');
  expect(makeSvg(positionOf('shuangqiu')).match(/class="(ball|goal)"/g)).toHaveLength(4);
  expect(makeSvg(positionOf('xiangqi'), { simplified: true })).toContain('>帅<');
  expect(piecesOf(makeSvg(positionOf('banqi', 'a1a1K'))).flatMap(({ glyph }) => glyph ?? [])).toEqual(['帥']);
});
