// A position's best lines.
import stringWidth from 'string-width';
import { columnsOf, seatLabel, type TextStyle } from '../../diagram/text/style.js';
import { fillLines } from '../../diagram/text/wrap.js';
import { renderText } from '../../diagram/text.js';
import {
  type DisplayOptions,
  displayMove,
  formatNumberedMoves,
  formatResult,
  formatScore,
  notationFor,
} from '../../explain/moves.js';
import type { Game } from '../../game/game.js';
import { ANALYSIS } from '../../i18n/study.js';
import { translate } from '../../i18n/translate.js';
import { parseMove } from '../../notation/coordinates.js';
import { walkLine } from '../../records/record.js';
import type { SearchInfo, SearchResult } from '../../search/request.js';

/** Where the lines are written. `rows` is set only for a terminal. */
export interface LineOutput {
  readonly rows?: number;
  write(text: string): unknown;
}

export type RunSearch = (onInfo: (info: SearchInfo) => void) => Promise<SearchResult>;

const REDRAW_INTERVAL = 100;

/** Each line with its rank and score, then the search's statistics. `isClipped` keeps each line to one row. */
export function formatLines(
  game: Game,
  lines: readonly SearchInfo[],
  display: DisplayOptions,
  isClipped = false,
): string[] {
  const { style } = display;
  const width = Math.max(...lines.map(({ score }) => formatScore(score).length));
  const rows = lines.flatMap(({ score, pv }, index) => {
    const rank = String(index + 1).padStart(String(lines.length).length);
    const head = `${rank}) ${formatScore(score).padStart(width)}  `;
    return fillLines(formatNumberedMoves(walkLine(game.position, pv), display), columnsOf(style) - 1, head).slice(
      0,
      isClipped ? 1 : undefined,
    );
  });
  const last = lines.reduce((latest, line) => (line.nodes > latest.nodes ? line : latest));
  return [...rows, formatSearchStats({ ...last, depth: lines[0].depth }, style)];
}

export const formatSearchStats = ({ depth, nodes, time }: SearchInfo, style: TextStyle): string =>
  translate(ANALYSIS.effort, style.language, {
    depth,
    nodes: nodes.toLocaleString('en'),
    seconds: (time / 1000).toFixed(1),
  });

/** Rows at the foot of a screen that are redrawn in place. */
class Panel {
  private height = 0;

  constructor(
    private readonly output: LineOutput,
    private readonly columns: number,
  ) {}

  draw(rows: readonly string[]): void {
    const back = this.height > 0 ? `\r\x1b[${this.height}A\x1b[J` : '';
    this.output.write(back + rows.map((row) => `${row}\n`).join(''));
    this.height = rows.reduce((sum, row) => sum + Math.max(1, Math.ceil(stringWidth(row) / this.columns)), 0);
  }
}

/** Shows the board and its lines: on a screen as the search finds them, and elsewhere when it ends. */
export async function showLines(
  game: Game,
  search: RunSearch,
  display: DisplayOptions,
  output: LineOutput,
): Promise<void> {
  const { style } = display;
  const { position } = game;
  const result = game.result();
  const seat = seatLabel(position, game.seat, style);
  const state = result.over
    ? formatResult(position, result, style)
    : translate(ANALYSIS.toMove, style.language, { seat });
  output.write(`${renderText(position, style, { notation: notationFor(game.variant, display) })}\n${state}\n`);
  if (result.over) return;

  const panel = new Panel(output, columnsOf(style));
  const live = new LiveLines();
  let drawn = live.lines;
  const redraw = (): void => {
    if (live.lines === drawn) return;
    drawn = live.lines;
    // Rows that have scrolled off the screen cannot be redrawn.
    panel.draw(formatLines(game, drawn.slice(0, Math.max(1, (output.rows ?? 0) - 2)), display, true));
  };
  const timer = output.rows ? setInterval(redraw, REDRAW_INTERVAL) : undefined;
  const found = await search((info) => live.add(info)).finally(() => clearInterval(timer));
  const move = displayMove(position, parseMove(position, found.move ?? ''), display);
  panel.draw([
    ...(found.lines.length > 0 ? formatLines(game, found.lines, display) : []),
    translate(ANALYSIS.best, style.language, { move }),
  ]);
}

/** The latest line of each MultiPV rank. No two start with the same move. */
class LiveLines {
  lines: readonly SearchInfo[] = [];

  add(info: SearchInfo): void {
    const above = this.lines.slice(0, info.multipv - 1);
    const below = this.lines.slice(info.multipv - 1).filter(({ pv }) => pv[0] !== info.pv[0]);
    this.lines = [...above, info, ...below].slice(0, Math.max(this.lines.length, info.multipv));
  }
}
