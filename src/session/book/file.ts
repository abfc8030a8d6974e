// A book's file, described in docs/book.md: a line of JSON, and then a line for each position, sorted by key.
import { InputError } from '../../definition/errors.js';
import { BOOK } from '../../i18n/book.js';
import { phraseOf } from '../../i18n/translate.js';
import type { Book, BookEntry, Tally } from './book.js';

const FORMAT = 'bianqi-book';
const VERSION = 1;
const KEY_DIGITS = 13;

export interface BookHeader {
  readonly variant: string;
  /** How many games it was built from. */
  readonly games: number;
}

export interface StoredMove extends Tally {
  readonly text: string;
}

/** Whether a text that starts so is meant for a book, sound or not. */
export const isBookText = (head: string): boolean => head.trimStart().startsWith(`{"format":"${FORMAT}"`);

const formatKey = (key: number): string =>
  Math.floor(key / 2 ** 28)
    .toString(16)
    .padStart(6, '0') + (key % 2 ** 28).toString(16).padStart(7, '0');

/** FNV-1a, over the header's fields and the lines. */
function checksumOf({ variant, games }: BookHeader, body: string): number {
  let hash = 0x811c9dc5;
  for (const text of [`${variant} ${games}\n`, body]) {
    for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  }
  return hash >>> 0;
}

export function formatBookLine(key: number, moves: readonly StoredMove[]): string {
  const fields = moves.map(({ text, games, wins, draws, losses }) => `${text} ${games} ${wins} ${draws} ${losses}`);
  return [formatKey(key), ...fields.sort()].join(' ');
}

/** `lines` must be in the order of their keys. */
export function formatBook(header: BookHeader, lines: readonly string[]): string {
  const body = lines.join('\n');
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...header, checksum: checksumOf(header, body) })}\n${body}\n`;
}

/** A book that stays as text, and is searched by bisection, so that a large one opens quickly. */
export class StoredBook implements Book, BookHeader {
  constructor(
    readonly variant: string,
    readonly games: number,
    private readonly body: string,
  ) {}

  get positions(): number {
    let count = this.body === '' ? 0 : 1;
    for (let at = this.body.indexOf('\n'); at >= 0; at = this.body.indexOf('\n', at + 1)) count++;
    return count;
  }

  entries(key: number): BookEntry[] {
    const line = this.lineFor(formatKey(key));
    return Array.from(line.matchAll(/ (\S+) (\d{1,9}) (\d{1,9}) (\d{1,9}) (\d{1,9})/g), ([, text, ...counts]) => {
      const [games, wins, draws, losses] = counts.map(Number);
      // Two for a win, none for a loss, and one for any other game.
      return { text, weight: Math.max(0, games + wins - losses), tally: { games, wins, draws, losses } };
    });
  }

  private lineFor(key: string): string {
    const { body } = this;
    for (let [low, high] = [0, body.length]; low < high; ) {
      const middle = (low + high) >>> 1;
      const start = middle === 0 ? 0 : body.lastIndexOf('\n', middle - 1) + 1;
      const end = (body.indexOf('\n', start) + 1 || body.length + 1) - 1;
      const found = body.slice(start, start + KEY_DIGITS);
      if (found === key) return body.slice(start, end);
      if (found < key) low = end + 1;
      else high = start;
    }
    return '';
  }
}

function parseHeader(line: string): Partial<Record<keyof BookHeader | 'version' | 'checksum', unknown>> {
  try {
    return JSON.parse(line);
  } catch {
    throw new InputError(phraseOf(BOOK.damaged));
  }
}

/** Throws an `InputError` unless the text is a whole book, in a format that this release knows. */
export function parseBook(text: string): StoredBook {
  if (!isBookText(text)) throw new InputError(phraseOf(BOOK.notBook));
  // An editor or a version control system may have changed the line ends.
  const clean = text.trim().replace(/[ \t]{0,99}\r\n?|[ \t]{1,99}\n/g, '\n');
  const split = clean.includes('\n') ? clean.indexOf('\n') : clean.length;
  const { version, variant, games, checksum } = parseHeader(clean.slice(0, split));
  if (typeof version === 'number' && version > VERSION) {
    throw new InputError(phraseOf(BOOK.tooNew, { version, known: VERSION }));
  }
  const body = clean.slice(split + 1);
  const isWhole = version === VERSION && typeof variant === 'string' && typeof games === 'number';
  if (!isWhole || checksum !== checksumOf({ variant, games }, body)) throw new InputError(phraseOf(BOOK.damaged));
  return new StoredBook(variant, games, body);
}
