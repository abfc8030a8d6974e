import { columnsOf, type TextStyle } from './style.js';

export interface ChartPoint {
  readonly moveNumber: number;
  readonly score: { readonly cp: number };
  /** A sign to put under the point, such as `?`. */
  readonly mark?: string;
}

/** The score that fills each row from the axis. The scale is not linear, so small and large leads both show. */
const STEPS = [50, 150, 300, 600];
const MARGIN = 5;
const MAX_BAR_WIDTH = 3;

/** A bar chart of scores, with move numbers below, scaled to the style's width. */
export function drawChart(points: readonly ChartPoint[], style: TextStyle): string[] {
  const room = Math.max(10, columnsOf(style) - MARGIN - 2);
  const width = Math.min(room, points.length * Math.max(1, Math.min(MAX_BAR_WIDTH, Math.floor(room / points.length))));
  // Where several points share a column, it shows the last, and the mark of any.
  const columns = Array.from({ length: width }, (_, x): ChartPoint => {
    const first = Math.floor((x * points.length) / width);
    const shared = points.slice(first, Math.max(first + 1, Math.floor(((x + 1) * points.length) / width)));
    const isFirst = x === 0 || Math.floor(((x - 1) * points.length) / width) !== first;
    return { ...shared[shared.length - 1], mark: isFirst ? shared.find(({ mark }) => mark)?.mark : undefined };
  });
  const isPlain = style.letters || style.asciiLines;
  const [full, lower, upper, axis] = isPlain ? ['#', '.', "'", '-'] : ['█', '▄', '▀', '─'];
  const row = (sign: 1 | -1, index: number): string => {
    const [top, half] = [STEPS[index], (STEPS[index] + (STEPS[index - 1] ?? 0)) / 2];
    const bar = ({ score: { cp } }: ChartPoint): string => {
      if (sign * cp >= top) return full;
      return sign * cp >= half ? (sign > 0 ? lower : upper) : ' ';
    };
    return `${`${sign > 0 ? '+' : '-'}${top / 100}`.padStart(MARGIN)} ${columns.map(bar).join('')}`;
  };
  const rows = [...STEPS.keys()];
  const line = columns.map(({ mark }) => mark ?? axis).join('');
  return [
    ...rows.map((index) => row(1, index)).reverse(),
    `${'0'.padStart(MARGIN)} ${line}`,
    ...rows.map((index) => row(-1, index)),
    ' '.repeat(MARGIN + 1) + moveNumbers(columns),
  ].map((text) => text.trimEnd());
}

/** The first move's number, and round ones after it wherever there is room. */
function moveNumbers(columns: readonly ChartPoint[]): string {
  const span = Math.max(1, columns[columns.length - 1].moveNumber - columns[0].moveNumber);
  const step = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].find((each) => (each * columns.length) / span >= 6) ?? 2000;
  let text = '';
  let next = 0;
  for (const [x, { moveNumber }] of columns.entries()) {
    const label = String(x === 0 ? moveNumber : moveNumber - (moveNumber % step));
    if (moveNumber < next) continue;
    if ((x === 0 || x > text.length) && x + label.length <= columns.length + 1) text = text.padEnd(x) + label;
    next = moveNumber - (moveNumber % step) + step;
  }
  return text;
}
