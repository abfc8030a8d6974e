import stringWidth from 'string-width';
import { LINE, type Paint, WATER, WOOD } from './palette.js';
import { type Look, painted } from './style.js';

/** A column and a row of the terminal. Rows count downwards, and either may be negative. */
export interface Spot {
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

/** Indexed by the arms that meet. */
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

/** What a window needs besides the board: a line of the legend, and the prompt. */
const SPARE_ROWS = 2;

const graphemes = new Intl.Segmenter();

/** Each character of a text, and its width. Segmenting is slow, and most of what a board writes needs none. */
function measured(text: string): [string, number][] {
  if (/^[ -~\u2500-\u259f]*$/.test(text)) return [...text].map((character) => [character, 1]);
  return [...graphemes.segment(text)].map(({ segment }) => [segment, stringWidth(segment)]);
}

/** A sheet of terminal columns. Whatever is written over whatever, each row keeps its width. */
export class Canvas {
  readonly isAscii: boolean;
  private readonly rows = new Map<number, Map<number, Column>>();

  constructor(readonly look: Look) {
    this.isAscii = look.letters || look.asciiLines === true;
  }

  /** Writes from a spot rightwards, and returns the column after the text. */
  write({ x: start, y }: Spot, text: string, paint: Paint = {}): number {
    let x = start;
    for (const [segment, width] of measured(text)) {
      for (let i = 0; i < width; i++) this.clear(x + i, y);
      for (let i = 0; i < width; i++) {
        const column = this.at(x++, y);
        column.text = i === 0 ? segment : '';
        column.paint = { ground: column.paint.ground, ...paint };
      }
    }
    return x;
  }

  /** Writes text so that its middle, or the column left of it, is on the spot. */
  centre({ x, y }: Spot, text: string, paint?: Paint): void {
    this.write({ x: x - Math.floor((stringWidth(text) - 1) / 2), y }, text, paint);
  }

  /** Draws level and upright lines through the spots in turn. Lines that meet are joined. */
  line(spots: readonly Spot[], stroke: Stroke = 'plain'): void {
    for (const [index, end] of spots.slice(1).entries()) {
      let { x, y } = spots[index];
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

  /** Draws the slanting line between two spots that are two rows apart. */
  slant(a: Spot, b: Spot, stroke: Stroke): void {
    const middle = { x: Math.round((a.x + b.x) / 2), y: (a.y + b.y) / 2 };
    const [own, other] =
      (b.x - a.x) * (b.y - a.y) < 0 ? [SLANTS.rising, SLANTS.falling] : [SLANTS.falling, SLANTS.rising];
    const crosses = other.includes(this.at(middle.x, middle.y).text || ' ');
    const sign = (crosses ? SLANTS.both : own)[this.isAscii ? 1 : 0];
    if (stroke === 'plain') this.write(middle, sign, LINE);
    else this.write(middle, this.look.colour ? sign : ':', WATER);
  }

  /** Whether so many columns, from a spot on, hold neither text nor lines. */
  isFree({ x, y }: Spot, width: number): boolean {
    const columns = Array.from({ length: width }, (_, i) => this.rows.get(y)?.get(x + i));
    return columns.every((column) => !column || (column.text === undefined && column.arms === 0));
  }

  /** The rows from top to bottom. In colour they are a rectangle of wood; without, they have no trailing spaces. */
  lines(): string[] {
    const ys = [...this.rows.keys()];
    const xs = [...this.rows.values()].flatMap((row) => [Math.min(...row.keys()), Math.max(...row.keys())]);
    const [left, right] = [Math.min(...xs), Math.max(...xs)];
    const top = Math.min(...ys);
    const all = Array.from({ length: Math.max(...ys) - top + 1 }, (_, i) => top + i);
    const fits = all.length + SPARE_ROWS <= (this.look.rows ?? Number.POSITIVE_INFINITY);
    return all.filter((y) => fits || !this.isOnlySpacing(y)).map((y) => this.row(y, left, right));
  }

  /** Whether a row holds nothing but upright lines, which the rows above and below it show too. */
  private isOnlySpacing(y: number): boolean {
    const columns = [...(this.rows.get(y)?.values() ?? [])];
    return columns.every(({ text, arms }) => text === undefined && (arms & (Arm.Left | Arm.Right)) === 0);
  }

  private row(y: number, left: number, right: number): string {
    const runs: { text: string; paint: Paint }[] = [];
    for (let x = left; x <= right; x++) {
      const { text, arms, stroke, paint } = this.at(x, y);
      const shown = text ?? JOINTS[stroke][this.isAscii ? 'ascii' : 'box'][arms];
      const own = { ...paint, ground: paint.ground ?? WOOD };
      const last = runs.at(-1);
      const isAlike = last?.paint.ink === own.ink && last?.paint.ground === own.ground && last.paint.bold === own.bold;
      if (isAlike) last.text += shown;
      else runs.push({ text: shown, paint: own });
    }
    return runs
      .map(({ text, paint }) => painted(text, paint, this.look))
      .join('')
      .trimEnd();
  }

  private addArm(x: number, y: number, arm: number, stroke: Stroke): void {
    const column = this.at(x, y);
    if (column.arms === 0 || stroke === 'plain') column.stroke = stroke;
    column.arms |= arm;
    if (column.text === undefined) column.paint = { ...column.paint, ...(column.stroke === 'sea' ? WATER : LINE) };
  }

  /** Blanks what would be left of a wide character that covers this column. */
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
