import stringWidth from 'string-width';
import type { Position } from '../core/position.js';
import { printable } from '../definition/errors.js';
import type { GameDefinition } from '../definition/game-definition.js';
import { msg, Phrase, type Text } from '../definition/phrase.js';
import { colourize, columnsOf, type TextStyle } from '../diagram/text/style.js';
import { wrapText } from '../diagram/text/wrap.js';
import { renderText } from '../diagram/text.js';
import { describe } from './descriptions.js';

/** Longer lines are hard to read, however wide the terminal. */
const MAX_PROSE_WIDTH = 100;

/** A page of headings, paragraphs and lists, wrapped to the terminal. Its text may come from a user's file. */
export class Page {
  readonly style: TextStyle;
  readonly columns: number;
  /** The game whose pieces and sides the text names. */
  game: GameDefinition | undefined;
  private readonly lines: string[] = [];

  constructor(style: TextStyle) {
    // A page scrolls, so nothing on it need fit the window's height.
    this.style = { ...style, rows: undefined };
    this.columns = Math.min(columnsOf(style), MAX_PROSE_WIDTH);
  }

  /** A text in the page's language, on one line. */
  word(text: Text): string {
    return printable(describe(text, this.style.language, this.game));
  }

  gap(): void {
    if (this.lines.length > 0 && this.lines.at(-1) !== '') this.lines.push('');
  }

  title(text: Text): void {
    this.gap();
    this.lines.push(
      ...wrapText(this.word(text), this.columns).map((line) => colourize(line, { bold: true }, this.style)),
    );
  }

  heading(text: Text): void {
    this.title(text);
    this.lines.push('-'.repeat(Math.min(stringWidth(this.word(text)), this.columns)));
  }

  text(text: Text, first = ''): void {
    this.lines.push(...wrapText(this.word(text), this.columns, first));
  }

  list(items: readonly Text[]): void {
    for (const item of items) this.text(item, '- ');
  }

  board(position: Position): void {
    this.block(renderText(position, this.style).split('\n'));
  }

  /** Lines that are laid out already. */
  block(lines: readonly string[]): void {
    this.lines.push(...lines);
  }

  toString(): string {
    return this.lines.join('\n');
  }
}

/** Only in English: a Chinese sentence may begin with the name of a cell. */
export const capitalize = (text: Phrase): Phrase =>
  new Phrase((translator) =>
    text.render(translator).replace(/^./, (first) => (translator.language === 'en' ? first.toUpperCase() : first)),
  );

/** "a, b, c" for clauses, between which Chinese has another comma than between words. */
export const clauses = (items: readonly Phrase[]): Phrase => items.reduce((first, next) => msg`${first}, ${next}`);
