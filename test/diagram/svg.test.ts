import { expect, test } from 'vitest';
import { renderSvg, svgFrame } from '../../src/diagram/svg.js';

import { positionOf } from './board-support.js';
import { expectWellFormed, piecesOf } from './svg-support.js';

test('a title stays text, however long', () => {
  const svg = renderSvg(positionOf('xiangqi'), { title: `</title><script>"&\0\ud800${'胡'.repeat(5000)}` });
  expectWellFormed(svg);
  expect(svg).not.toContain('<script');
  expect(svg).toMatch(/<text[^>]*>&lt;\/title&gt;&lt;script&gt;&quot;&amp;\uFFFD\uFFFD胡{1,40}…<\/text>/);
});

test("the viewer's king is at the bottom", () => {
  const lowest = (viewer) =>
    piecesOf(renderSvg(positionOf('xiangqi'), { viewer }))
      .filter(({ glyph }) => '帥將'.includes(glyph))
      .sort((a, b) => b.y - a.y)[0].glyph;
  expect([lowest(undefined), lowest(0), lowest(1)]).toEqual(['帥', '帥', '將']);
});

test('check, balls, goals and simplified characters are drawn, and a face-down piece shows nothing', () => {
  expect(renderSvg(positionOf('chess', 'e2e4 f7f6 d1h5'))).toContain('class="check"');
  expect(renderSvg(positionOf('chess'))).not.toContain('class="check"');
  expect(renderSvg(positionOf('shuangqiu')).match(/class="(ball|goal)"/g)).toHaveLength(4);
  expect(renderSvg(positionOf('xiangqi'), { simplified: true })).toContain('>帅<');
  expect(piecesOf(renderSvg(positionOf('banqi', 'a1a1K'))).flatMap(({ glyph }) => glyph ?? [])).toEqual(['帥']);
});

const paintsOf = (svg) => Array.from(svg.matchAll(/(?:fill|stroke|stop-color)="(.*?)"/g), ([, paint]) => paint);

test.each(['xiangqi', 'chess', 'banqi', 'sanguo', 'shuangqiu', 'qiguo'])('%s prints in greys alone', (id) => {
  const position = positionOf(id);
  const [from, to] = position.variant.layout.cells;
  const svg = renderSvg(position, { monochrome: true, arrows: [{ from, to, colour: 'red' }, { to }] });
  expectWellFormed(svg);
  expect(paintsOf(svg).filter((paint) => !/^(none|#(.)\2\2|#(..)\3\3)$/.test(paint))).toEqual([]);
  // Each army on the board has a look of its own.
  const looks = Array.from(svg.matchAll(/<g class="piece">\s*<(\w+)(.*?) fill="(.*?)"/g), ([, shape, place, fill]) =>
    [shape, place.split(',').length, fill].join(),
  );
  const armies = new Set(
    position.variant.layout.cells.flatMap((cell) => (position.board[cell] ? position.board[cell] >> 5 : [])),
  );
  expect(new Set(looks).size).toBe(armies.size);
});

test('an arrow points from one cell to the other, however the board is turned', () => {
  const position = positionOf('xiangqi');
  const [from, to] = ['h3', 'e3'].map((name) => position.variant.layout.cellNamed(name));
  for (const viewer of [0, 1]) {
    const { at, unit } = svgFrame(position.variant, { viewer });
    const [, points] = /<polygon points="(.*?)" class="arrow"/.exec(
      renderSvg(position, { viewer, arrows: [{ from, to }] }),
    );
    const corners = points.split(' ').map((corner) => corner.split(',').map(Number));
    expect(Math.hypot(corners[3][0] - at(to).x, corners[3][1] - at(to).y)).toBeLessThan(unit / 4);
    expect(Math.hypot(corners[0][0] - at(from).x, corners[0][1] - at(from).y)).toBeLessThan(unit / 2);
    expect(at(from).x > at(to).x).toBe(viewer === 0);
  }
});

test('files are numbered as the notation counts them, and the caption is in the language', () => {
  const rows = (view) => {
    const labels = [
      ...renderSvg(positionOf('xiangqi'), view).matchAll(/<text x="(.*?)" y="(.*?)".*sans-serif">(.*?)</g),
    ];
    const text = labels.sort((a, b) => a[2] - b[2] || a[1] - b[1]).map((label) => label[3]);
    return text.join('');
  };
  expect(rows({ notation: 'chinese' })).toBe('123456789九八七六五四三二一');
  expect(rows({ notation: 'chinese', viewer: 1 })).toBe('一二三四五六七八九987654321');
  expect(rows({ notation: 'wxf' })).toBe('123456789987654321');
  expect(renderSvg(positionOf('xiangqi'), { language: 'zh-Hans' })).toMatch(/>帅<[\s\S]*>轮到红方</);
  expect(renderSvg(positionOf('banqi', 'a1a1K'), { language: 'zh-Hant' })).toContain('輪到後手 · 先手執紅方');
});

test('western pieces are figurines where there are any, and otherwise letters', () => {
  const glyphs = (id) =>
    [...new Set(piecesOf(renderSvg(positionOf(id), { western: true })).map(({ glyph }) => glyph[0]))].sort().join('');
  expect([glyphs('chess'), glyphs('xiangqi')]).toEqual(['♔♕♖♗♘♙♚♛♜♝♞♟', 'ABCNPR♚']);
});
