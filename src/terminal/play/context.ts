import type { Move, Seat } from '../../core/encoding.js';
import type { Position } from '../../core/position.js';
import type { Arrow } from '../../diagram/svg/arrows.js';
import type { TextStyle } from '../../diagram/text/style.js';
import { wrapText } from '../../diagram/text/wrap.js';
import { type BoardView, renderText } from '../../diagram/text.js';
import { type DisplayOptions, notationFor } from '../../explain/moves.js';
import type { Game } from '../../game/game.js';
import { HELP } from '../../i18n/commands.js';
import type { Message } from '../../i18n/translate.js';
import { formatList, translate, type ValuesFor } from '../../i18n/translate.js';
import type { Notation } from '../../notation/notations.js';
import type { GameRecord } from '../../records/record.js';
import type { PlayPreferences } from '../../session/new-game.js';
import type { Opponent } from '../../session/opponent.js';
import type { SavedGame, SearchLimits } from '../../session/saved-game.js';
import type { Session } from '../../session/session.js';
import type { Prompt, Prompter } from './prompter.js';
import type { RecordFile, RecordSource } from './record-file.js';

/** What comes on the screen next. */
export type NextScreen =
  | { readonly kind: 'menu' }
  | { readonly kind: 'game'; readonly session: Session; readonly file?: string }
  /** A new record is in no file yet. */
  | { readonly kind: 'study'; readonly record: GameRecord; readonly source?: RecordSource; readonly isNew?: boolean }
  | { readonly kind: 'puzzle'; readonly record: GameRecord; readonly source: RecordSource }
  | { readonly kind: 'choice'; readonly file: RecordFile }
  | { readonly kind: 'quit' };

/** What the shared commands need from a game screen or a study screen. */
export interface Screen {
  readonly context: PlayContext;
  /** The game as the screen may show it. */
  readonly game: Game;
  readonly lastMove: Move | undefined;
  readonly limits: SearchLimits;
  /** The seat at the bottom of the board. */
  viewer: Seat;
  /** The file in the state folder that holds this game. */
  readonly autosaved?: string;
  /** The moves that may be typed now. */
  choices(): Move[];
  /** The plies so far, numbered. */
  history(): string[];
  record(): GameRecord;
  saved?(): SavedGame;
  /** The arrows of a picture. */
  arrows?(): Arrow[];
  draw(): void;
}

/** The state that lasts from one game or study to the next. */
export class PlayContext implements DisplayOptions {
  notation: Notation | undefined;
  /** The files that `save` may overwrite without asking, because they were saved or opened in this run. */
  readonly ownFiles = new Set<string>();

  constructor(
    readonly prompter: Prompter,
    readonly opponent: Opponent,
    private readonly baseStyle: TextStyle,
    readonly preferences: PlayPreferences,
    /** The state folder. */
    readonly folder: string,
  ) {}

  /** The text style, with the window's current size. */
  get style(): TextStyle {
    const { isLive, columns, rows } = this.prompter;
    return isLive ? { ...this.baseStyle, columns, rows } : this.baseStyle;
  }

  get columns(): number {
    return this.style.columns ?? this.prompter.columns;
  }

  translate<M extends Message>(message: M, ...values: ValuesFor<M>): string {
    return translate(message, this.baseStyle.language, ...values);
  }

  /** The names of some choices, with commas between. */
  list(items: readonly { readonly names: Message }[]): string {
    const names = items.map((item) => this.translate(item.names));
    return formatList(names, this.baseStyle.language);
  }

  say<M extends Message>(message: M, ...values: ValuesFor<M>): void {
    this.print(this.translate(message, ...values));
  }

  /** On a terminal, wraps English at spaces. Chinese may break anywhere, so the terminal wraps it. */
  print(text: string): void {
    const breaks = this.prompter.isLive && this.style.language === 'en' && !/[\n/\\]/.test(text);
    this.prompter.print(breaks ? wrapText(text, this.columns).join('\n') : text);
  }

  /** Asks a question that takes no commands, other than `help`. */
  async ask(question: Prompt, help: Message): ReturnType<Prompter['ask']> {
    const words: readonly string[] = [...HELP.names, ...HELP.aliases];
    for (;;) {
      const answer = await this.prompter.ask(question);
      if (typeof answer !== 'string' || !words.includes(answer.normalize('NFKC').toLowerCase())) return answer;
      this.say(help);
    }
  }

  /** A position's board, labelled for the notation in use. */
  board(position: Position, view?: BoardView): string {
    return renderText(position, this.style, { ...view, notation: notationFor(position.variant, this) });
  }

  printLines(lines: readonly string[]): void {
    if (lines.length > 0) this.prompter.print(lines.join('\n'));
  }
}
