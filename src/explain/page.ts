import { printable } from '../definition/errors.js';
import { columnsOf, type Look, painted } from '../diagram/text/style.js';
import { wrapped } from '../diagram/text/wrap.js';

/** Longer lines are hard to read, however wide the terminal. */
const WIDEST_PROSE = 100;

/** A page of headings, paragraphs and lists, wrapped to the terminal. Its text may come from a user's file. */
export class Page {
  readonly look: Look;
  readonly columns: number;
  private readonly lines: string[] = [];

  constructor(look: Look) {
    // A page scrolls, so nothing on it need fit the window's height.
    this.look = { ...look, rows: undefined };
    this.columns = Math.min(columnsOf(look), WIDEST_PROSE);
  }

  gap(): void {
    if (this.lines.length > 0 && this.lines.at(-1) !== '') this.lines.push('');
  }

  title(text: string): void {
    this.gap();
    this.lines.push(...wrapped(printable(text), this.columns).map((line) => painted(line, { bold: true }, this.look)));
  }

  heading(text: string): void {
    this.title(text);
    this.lines.push('-'.repeat(Math.min(text.length, this.columns)));
  }

  text(text: string, first = ''): void {
    this.lines.push(...wrapped(printable(text), this.columns, first));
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
export function either(items: readonly string[], word = 'or'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}`;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
