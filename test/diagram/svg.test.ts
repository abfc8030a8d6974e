import { expect, test } from 'vitest';
import { renderSvg } from '../../src/diagram/svg.js';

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
