// Finds PGN and lists of moves in a web page: in its text, and in the strings of its scripts.

import { findTag, readPositionLine } from './headings.js';
import type { LineReader, RawGame } from './raw-game.js';
import { TextGames } from './text-games.js';
import { firstWords, startsWithMove } from './words.js';

const MARKUP = /(<\/?[a-z!][^<>]*>)/i;
const BLOCK = /^(br|p|div|pre|textarea|tr|li|h\d|title|body|table|section|article|code)$/;
/** A script's string. One that is not closed runs to the end of the line, so that no text is searched twice. */
export const STRING = /'([^'\\]*(?:\\.[^'\\]*)*)'?|"([^"\\]*(?:\\.[^"\\]*)*)"?/g;
const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' };

export const isWebPage = (head: string): boolean =>
  /^\s*<(!doctype|!--|\?xml|html|head|body|meta|script|style|div|pre|p|table|textarea|iframe)\b/i.test(head);

/** Resolves the character references that pages use for markup's own signs and for characters outside their encoding. */
export function unescapeHtml(text: string): string {
  return text.replace(/&(?:#(\d{1,6})|#x([\da-f]{1,5})|(amp|lt|gt|quot|apos|nbsp));/gi, (_, decimal, hex, name) =>
    name ? ENTITIES[name.toLowerCase()] : String.fromCodePoint(decimal ? Number(decimal) : Number.parseInt(hex, 16)),
  );
}

/** Resolves the escapes in a script's string. */
export function unescapeScript(text: string): string {
  return text.replace(/\\(?:u([\da-fA-F]{4})|(.))/g, (_, hex, other) =>
    hex ? String.fromCharCode(Number.parseInt(hex, 16)) : ({ n: '\n', r: '', t: ' ' }[other as string] ?? other),
  );
}

const isGameText = (text: string): boolean =>
  findTag(text) >= 0 ||
  readPositionLine(text) !== undefined ||
  (startsWithMove(text) && firstWords(text).filter(({ kind }) => kind !== 'unreadable').length > 1);

export class WebPageGames implements LineReader {
  private readonly games = new TextGames();
  readonly finished: RawGame[] = this.games.finished;
  /** The element, `script` or `style`, whose content is not the page's text. */
  private within: string | undefined;
  /** In a script's string between backticks: whether it holds a game. It is undefined until that can be told. */
  private template: { isGame?: boolean } | undefined;

  read(text: string, line: number): void {
    let shown = '';
    for (const [index, part] of text.split(MARKUP).entries()) {
      const [, slash, name = ''] = index % 2 === 1 ? (/^<(\/?)(\w*)/.exec(part.toLowerCase()) ?? []) : [];
      if (this.within) {
        if (slash && name === this.within) this.within = this.template = undefined;
        else if (this.within === 'script') shown += this.gamesInScript(part);
      } else if (index % 2 === 0) shown += unescapeHtml(part);
      else if (!slash && (name === 'script' || name === 'style')) this.within = name;
      else shown += BLOCK.test(name) ? (slash ? '\n\n' : '\n') : ' ';
    }
    for (const each of shown.split('\n')) this.games.read(each, line);
  }

  end(): void {
    this.games.end();
  }

  private gamesInScript(code: string): string {
    let found = '';
    for (const [index, part] of code.split('`').entries()) {
      if (index > 0) this.template = this.template ? undefined : {};
      if (this.template) {
        if (part.trim() !== '') this.template.isGame ??= isGameText(part);
        if (this.template.isGame) found += `${unescapeScript(part)}\n`;
        continue;
      }
      const strings = [...part.matchAll(STRING)].map(([, single, double]) => unescapeScript(single ?? double));
      for (const each of strings.filter(isGameText)) found += `${each}\n`;
    }
    return found;
  }
}
