import type { Move, Seat } from '../../core/encoding.js';
import type { Look } from '../../diagram/text/style.js';
import { wrapped } from '../../diagram/text/wrap.js';
import type { Voice } from '../../explain/moves.js';
import type { Game } from '../../game/game.js';
import type { Phrase } from '../../i18n/translate.js';
import { type Values, worded } from '../../i18n/translate.js';
import type { Notation } from '../../notation/notations.js';
import type { GameRecord } from '../../records/record.js';
import type { Habits } from '../../session/new-game.js';
import type { Opponent } from '../../session/opponent.js';
import type { Limits, SavedGame } from '../../session/saved-game.js';
import type { Session } from '../../session/session.js';
import type { Dialogue } from './dialogue.js';
import type { RecordFile, Source } from './record-file.js';

/** What comes on the screen next. */
export type Next =
  | { readonly kind: 'menu' }
  | { readonly kind: 'game'; readonly session: Session; readonly file?: string }
  | { readonly kind: 'study'; readonly record: GameRecord; readonly source?: Source }
  | { readonly kind: 'choice'; readonly file: RecordFile }
  | { readonly kind: 'quit' };

/** A board on the screen, in a game or in a study: what the commands that they share need of it. */
export interface Scene {
  readonly desk: Desk;
  /** The game as the screen may show it. */
  readonly game: Game;
  readonly lastMove: Move | undefined;
  readonly limits: Limits;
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
  draw(): void;
}

/** What lasts from one game or study to the next. */
export class Desk implements Voice {
  notation: Notation | undefined;
  /** The files that `save` may replace unasked, since they were saved or opened here. */
  readonly ownFiles = new Set<string>();

  constructor(
    readonly dialogue: Dialogue,
    readonly opponent: Opponent,
    private readonly baseLook: Look,
    readonly habits: Habits,
    /** The state folder. */
    readonly folder: string,
  ) {}

  /** As wide as the window is now. */
  get look(): Look {
    return this.dialogue.isLive ? { ...this.baseLook, columns: this.dialogue.columns } : this.baseLook;
  }

  get columns(): number {
    return this.look.columns ?? this.dialogue.columns;
  }

  words(phrase: Phrase, values?: Values): string {
    return worded(phrase, this.look, values);
  }

  tell(phrase: Phrase, values?: Values): void {
    this.say(this.words(phrase, values));
  }

  /** On a screen, breaks English between its words. Chinese may break anywhere, which the terminal does itself. */
  say(text: string): void {
    const breaks = this.dialogue.isLive && this.look.language === 'en' && !/[\n/\\]/.test(text);
    this.dialogue.say(breaks ? wrapped(text, this.columns).join('\n') : text);
  }

  show(lines: readonly string[]): void {
    if (lines.length > 0) this.dialogue.say(lines.join('\n'));
  }
}
