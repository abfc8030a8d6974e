// A position's best lines.
import stringWidth from 'string-width';
import { columnsOf, type Look, seatLabel } from '../../diagram/text/style.js';
import { filled } from '../../diagram/text/wrap.js';
import { drawBoard } from '../../diagram/text.js';
import { along, moveText, numbered, resultText, scoreText, type Voice } from '../../explain/moves.js';
import type { Game } from '../../game/game.js';
import { ANALYSIS } from '../../i18n/study.js';
import { worded } from '../../i18n/translate.js';
import { parseMove } from '../../notation/coordinates.js';
import type { SearchInfo, SearchResult } from '../../search/request.js';

/** Where the lines go. Only a screen has rows. */
export interface Output {
  readonly rows?: number;
  write(text: string): unknown;
}

export type Search = (onInfo: (info: SearchInfo) => void) => Promise<SearchResult>;

const REDRAW_INTERVAL = 100;

/** Each line after its rank and score, and then what the search has cost. `isClipped` keeps each to one row. */
export function makeLines(game: Game, lines: readonly SearchInfo[], voice: Voice, isClipped = false): string[] {
  const { look } = voice;
  const width = Math.max(...lines.map(({ score }) => scoreText(score).length));
  const rows = lines.flatMap(({ score, pv }, index) => {
    const rank = String(index + 1).padStart(String(lines.length).length);
    const head = `${rank}) ${scoreText(score).padStart(width)}  `;
    return filled(numbered(along(game.position, pv), voice), columnsOf(look) - 1, head).slice(
      0,
      isClipped ? 1 : undefined,
    );
  });
  const last = lines.reduce((latest, line) => (line.nodes > latest.nodes ? line : latest));
  return [...rows, effortText({ ...last, depth: lines[0].depth }, look)];
}

export const effortText = ({ depth, nodes, time }: SearchInfo, look: Look): string =>
  worded(ANALYSIS.effort, look, { depth, nodes: nodes.toLocaleString('en'), seconds: (time / 1000).toFixed(1) });

/** Rows at the foot of a screen that are redrawn in place. */
class Panel {
  private height = 0;

  constructor(
    private readonly output: Output,
    private readonly columns: number,
  ) {}

  draw(rows: readonly string[]): void {
    const back = this.height > 0 ? `\r\x1b[${this.height}A\x1b[J` : '';
    this.output.write(back + rows.map((row) => `${row}\n`).join(''));
    this.height = rows.reduce((sum, row) => sum + Math.max(1, Math.ceil(stringWidth(row) / this.columns)), 0);
  }
}

/** Shows the board and its lines: on a screen as the search finds them, and elsewhere when it ends. */
export async function showLines(game: Game, search: Search, voice: Voice, output: Output): Promise<void> {
  const { look } = voice;
  const { position } = game;
  const result = game.result();
  const seat = seatLabel(position, game.seat, look);
  const state = result.over ? resultText(position, result, look) : worded(ANALYSIS.toMove, look, { seat });
  output.write(`${drawBoard(position, look)}\n${state}\n`);
  if (result.over) return;

  const panel = new Panel(output, columnsOf(look));
  const live = new LiveLines();
  let drawn = live.lines;
  const redraw = (): void => {
    if (live.lines === drawn) return;
    drawn = live.lines;
    // Rows that have scrolled off the screen cannot be redrawn.
    panel.draw(makeLines(game, drawn.slice(0, Math.max(1, (output.rows ?? 0) - 2)), voice, true));
  };
  const timer = output.rows ? setInterval(redraw, REDRAW_INTERVAL) : undefined;
  const found = await search((info) => live.add(info)).finally(() => clearInterval(timer));
  const move = moveText(position, parseMove(position, found.move ?? ''), voice);
  panel.draw([
    ...(found.lines.length > 0 ? makeLines(game, found.lines, voice) : []),
    worded(ANALYSIS.best, look, { move }),
  ]);
}

/** The newest line of each rank, with no first move twice. */
class LiveLines {
  lines: readonly SearchInfo[] = [];

  add(info: SearchInfo): void {
    const above = this.lines.slice(0, info.multipv - 1);
    const below = this.lines.slice(info.multipv - 1).filter(({ pv }) => pv[0] !== info.pv[0]);
    this.lines = [...above, info, ...below].slice(0, Math.max(this.lines.length, info.multipv));
  }
}
