import { printable } from '../definition/errors.js';
import { colourize, columnsOf, type TextStyle } from '../diagram/text/style.js';
import { wrapText } from '../diagram/text/wrap.js';
import { formatList } from '../i18n/translate.js';

/** Longer lines are hard to read, however wide the terminal. */
const MAX_PROSE_WIDTH = 100;

/** A page of headings, paragraphs and lists, wrapped to the terminal. Its text may come from a user's file. */
export class Page {
  readonly style: TextStyle;
  readonly columns: number;
  private readonly lines: string[] = [];

  constructor(style: TextStyle) {
    // A page scrolls, so nothing on it need fit the window's height.
    this.style = { ...style, rows: undefined };
    this.columns = Math.min(columnsOf(style), MAX_PROSE_WIDTH);
  }

  gap(): void {
    if (this.lines.length > 0 && this.lines.at(-1) !== '') this.lines.push('');
  }

  title(text: string): void {
    this.gap();
    this.lines.push(
      ...wrapText(printable(text), this.columns).map((line) => colourize(line, { bold: true }, this.style)),
    );
  }

  heading(text: string): void {
    this.title(text);
    this.lines.push('-'.repeat(Math.min(text.length, this.columns)));
  }

  text(text: string, first = ''): void {
    this.lines.push(...wrapText(printable(text), this.columns, first));
  }

  list(items: readonly string[]): void {
    for (const item of items) this.text(item, '- ');
  }

  /** Lines that are laid out already. */
  block(lines: readonly string[]): void {
    this.lines.push(...lines);
  }

  toString(): string {
    return this.lines.join('\n');
  }
}

/** "a, b or c" */
export const joinWords = (items: readonly string[], word: 'and' | 'or' = 'or'): string => formatList(items, 'en', word);

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
