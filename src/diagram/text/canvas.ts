import stringWidth from 'string-width';
import { LINE, type Paint, WATER, WOOD } from './palette.js';
import { colourize, type TextStyle } from './style.js';

/** A column and a row of the terminal. Rows count downwards, and either may be negative. */
export interface CanvasPoint {
  readonly x: number;
  readonly y: number;
}

export type Stroke = 'plain' | 'sea';

const enum Arm {
  Up = 1,
  Right = 2,
  Down = 4,
  Left = 8,
}

/** Box-drawing characters, indexed by the mask of the arms that meet. */
const JOINTS: Readonly<Record<Stroke, { box: string; ascii: string }>> = {
  plain: { box: ' │─└││┌├─┘─┴┐┤┬┼', ascii: ' |-+||++-+-+++++' },
  sea: { box: ' ┊┈└┊┊┌├┈┘┈┴┐┤┬┼', ascii: ' :~+::++~+~+++++' },
};
const SLANTS = { rising: '╱/', falling: '╲\\', both: '╳X' };

interface Column {
  /** Empty for the second column of a wide character; absent where only lines pass. */
  text?: string;
  arms: number;
  stroke: Stroke;
  paint: Paint;
}

/** What diagonals and the edges of coloured squares are drawn with. */
const LINE_ART = /^[╱/╲\\╳X:▄]$/;

const graphemes = new Intl.Segmenter();

/** Each grapheme and its width. `Intl.Segmenter` is slow, so ASCII and box characters skip it. */
function measureGraphemes(text: string): [string, number][] {
  if (/^[ -~\u2500-\u259f]*$/.test(text)) return [...text].map((character) => [character, 1]);
  return [...graphemes.segment(text)].map(({ segment }) => [segment, stringWidth(segment)]);
}

/** A grid of terminal cells. Overwriting half of a wide character blanks the other half, so rows stay aligned. */
export class Canvas {
  readonly isAscii: boolean;
  /** The rows that the most compact form of a board may leave out. */
  readonly betweenRanks = new Set<number>();
  private readonly rows = new Map<number, Map<number, Column>>();

  constructor(readonly style: TextStyle) {
    this.isAscii = style.letters || style.asciiLines === true;
  }

  /** Writes text from left to right, and returns the column after it. */
  write({ x: start, y }: CanvasPoint, text: string, paint: Paint = {}): number {
    let x = start;
    for (const [segment, width] of measureGraphemes(text)) {
      for (let i = 0; i < width; i++) this.clear(x + i, y);
      for (let i = 0; i < width; i++) {
        const column = this.at(x++, y);
        column.text = i === 0 ? segment : '';
        column.paint = { bg: column.paint.bg, ...paint };
      }
    }
    return x;
  }

  /** Whether a line of the board passes through a point. */
  isBorder({ x, y }: CanvasPoint): boolean {
    return this.at(x, y).arms !== 0;
  }

  /** Writes text centred on a point, rounding to the left. */
  centre({ x, y }: CanvasPoint, text: string, paint?: Paint): void {
    this.write({ x: x - Math.floor((stringWidth(text) - 1) / 2), y }, text, paint);
  }

  /** Draws horizontal and vertical lines through the points in turn. Lines that meet are joined. */
  line(positions: readonly CanvasPoint[], stroke: Stroke = 'plain'): void {
    for (const [index, end] of positions.slice(1).entries()) {
      let { x, y } = positions[index];
      const [dx, dy] = [Math.sign(end.x - x), Math.sign(end.y - y)];
      const forward = dx === 0 ? (dy > 0 ? Arm.Down : Arm.Up) : dx > 0 ? Arm.Right : Arm.Left;
      const backward = ((forward << 2) | (forward >> 2)) & 15;
      for (let left = Math.abs(end.x - x) + Math.abs(end.y - y); left > 0; left--) {
        this.addArm(x, y, forward, stroke);
        x += dx;
        y += dy;
        this.addArm(x, y, backward, stroke);
      }
    }
  }

  /** Draws the diagonal between two points that are two rows apart. */
  slant(a: CanvasPoint, b: CanvasPoint, stroke: Stroke): void {
    const middle = { x: Math.round((a.x + b.x) / 2), y: (a.y + b.y) / 2 };
    const [own, other] =
      (b.x - a.x) * (b.y - a.y) < 0 ? [SLANTS.rising, SLANTS.falling] : [SLANTS.falling, SLANTS.rising];
    const crosses = other.includes(this.at(middle.x, middle.y).text || ' ');
    const sign = (crosses ? SLANTS.both : own)[this.isAscii ? 1 : 0];
    if (stroke === 'plain') this.write(middle, sign, LINE);
    else this.write(middle, this.style.colour ? sign : ':', WATER);
  }

  /** Whether `width` columns, from a point on, hold neither text nor lines. */
  isFree({ x, y }: CanvasPoint, width: number): boolean {
    const columns = Array.from({ length: width }, (_, i) => this.rows.get(y)?.get(x + i));
    return columns.every((column) => !column || (column.text === undefined && column.arms === 0));
  }

  /**
   * The rows from top to bottom. In colour the background fills a rectangle; otherwise trailing spaces are trimmed.
   * If there are more than `maxRows`, those with only vertical lines are left out, and then all that lie between ranks.
   */
  lines(maxRows = Number.POSITIVE_INFINITY): string[] {
    const ys = [...this.rows.keys()];
    const xs = [...this.rows.values()].flatMap((row) => [Math.min(...row.keys()), Math.max(...row.keys())]);
    const [left, right] = [Math.min(...xs), Math.max(...xs)];
    const top = Math.min(...ys);
    const all = Array.from({ length: Math.max(...ys) - top + 1 }, (_, i) => top + i);
    const closer = all.filter((y) => !this.isOnlySpacing(y));
    const closest = closer.filter((y) => !this.isOnlyLines(y));
    const kept = [all, closer].find((rows) => rows.length <= maxRows) ?? closest;
    return kept.map((y) => this.row(y, left, right));
  }

  /** Whether a row has only vertical lines, and so can be dropped in a short window. */
  private isOnlySpacing(y: number): boolean {
    const columns = [...(this.rows.get(y)?.values() ?? [])];
    return columns.every(({ text, arms }) => text === undefined && (arms & (Arm.Left | Arm.Right)) === 0);
  }

  private isOnlyLines(y: number): boolean {
    const columns = [...(this.rows.get(y)?.values() ?? [])];
    return this.betweenRanks.has(y) && columns.every(({ text }) => text === undefined || LINE_ART.test(text));
  }

  private row(y: number, left: number, right: number): string {
    const runs: { text: string; paint: Paint }[] = [];
    for (let x = left; x <= right; x++) {
      const { text, arms, stroke, paint } = this.at(x, y);
      const shown = text ?? JOINTS[stroke][this.isAscii ? 'ascii' : 'box'][arms];
      const own = { ...paint, bg: paint.bg ?? WOOD };
      const last = runs.at(-1);
      const isAlike = last?.paint.fg === own.fg && last?.paint.bg === own.bg && last.paint.bold === own.bold;
      if (isAlike) last.text += shown;
      else runs.push({ text: shown, paint: own });
    }
    return runs
      .map(({ text, paint }) => colourize(text, paint, this.style))
      .join('')
      .trimEnd();
  }

  private addArm(x: number, y: number, arm: number, stroke: Stroke): void {
    const column = this.at(x, y);
    if (column.arms === 0 || stroke === 'plain') column.stroke = stroke;
    column.arms |= arm;
    if (column.text === undefined) column.paint = { ...column.paint, ...(column.stroke === 'sea' ? WATER : LINE) };
  }

  /** Blanks a column, and the other half of any wide character that covers it. */
  private clear(x: number, y: number): void {
    const row = this.rows.get(y);
    if (row?.get(x)?.text === '') this.at(x - 1, y).text = ' ';
    if (row?.get(x + 1)?.text === '') this.at(x + 1, y).text = ' ';
    this.at(x, y).text = ' ';
  }

  private at(x: number, y: number): Column {
    const row = this.rows.get(y) ?? new Map<number, Column>();
    const column = row.get(x) ?? { arms: 0, stroke: 'plain', paint: {} };
    this.rows.set(y, row.set(x, column));
    return column;
  }
}
