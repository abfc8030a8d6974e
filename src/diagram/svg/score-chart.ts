import type { ChartPoint } from '../text/score-chart.js';
import { circle, escapeXml, label, type Pixel, polygon, strokes, tag } from './markup.js';

/** The picture's size, and the room for the labels at its left and below it. */
const [WIDTH, HEIGHT, LEFT, BOTTOM, PADDING] = [720, 170, 34, 22, 8];
/** In centipawns. */
const GRID = [-600, -200, 0, 200, 600];
const MAX_NUMBERS = 16;

/** The scale is not linear, so small and large leads both show. */
const heightOf = (cp: number): number => PADDING + ((HEIGHT - BOTTOM - PADDING) * (1 - Math.tanh(cp / 600))) / 2;

/**
 * A chart of scores in black and grey. The `slots`, one for each point by default, share its width. Each point has a
 * clear `rect.ply` over its slot, whose `data-index` is the point's.
 */
export function renderChartSvg(points: readonly ChartPoint[], title: string, slots = points.length): string {
  const step = (WIDTH - LEFT - PADDING) / Math.max(1, slots);
  const pixels = points.map(({ score }, index): Pixel => ({ x: LEFT + (index + 0.5) * step, y: heightOf(score.cp) }));
  const level = (x: number, cp = 0): Pixel => ({ x, y: heightOf(cp) });
  const line = [level(LEFT), ...pixels];
  const every = Math.ceil(
    (new Set(points.map(({ moveNumber }) => moveNumber)).size * slots) / points.length / MAX_NUMBERS,
  );
  const numbers = points.flatMap(({ moveNumber }, index) =>
    moveNumber !== points[index - 1]?.moveNumber && moveNumber % every === 0
      ? label({ x: pixels[index].x, y: HEIGHT - BOTTOM / 2 + 2 }, String(moveNumber), 12)
      : [],
  );
  const slot = { y: 0, width: step, height: HEIGHT, fill: 'none', 'pointer-events': 'all' };
  return tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      class: 'chart',
      role: 'img',
      'font-family': 'sans-serif',
      'text-anchor': 'middle',
    },
    tag('title', {}, escapeXml(title)),
    polygon([...line, level(line[line.length - 1].x)], { fill: '#d9d9d9' }),
    ...GRID.flatMap((cp) => [
      ...strokes([[level(LEFT, cp), level(WIDTH - PADDING, cp)]], {
        stroke: cp ? '#bbb' : '#000',
        'stroke-width': 0.7,
      }),
      label(level(LEFT / 2, cp), `${cp > 0 ? '+' : ''}${cp / 100}`, 12),
    ]),
    ...strokes([line], { stroke: '#000', 'stroke-width': 1.6, 'stroke-linejoin': 'round' }),
    ...pixels.flatMap((at, index) => (points[index].mark ? circle(at, 4, { class: 'fault', stroke: '#fff' }) : [])),
    ...numbers,
    ...pixels.map(({ x }, index) => tag('rect', { class: 'ply', 'data-index': index, x: x - step / 2, ...slot })),
  );
}
