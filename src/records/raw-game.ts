// A game as parsed from a file, before its moves are checked on a board. Every format's reader produces this.

import { quote } from '../definition/errors.js';
import { msg, type Phrase, type Text } from '../definition/phrase.js';
import { MAX_PLIES } from '../game/game.js';
import type { Reading } from '../notation/reading.js';
import { readingsOf } from '../notation/readings.js';
import type { Tags } from './record.js';

/** Limits on one game. They keep memory bounded, whatever the file holds. */
export const RECORD_LIMITS = {
  /** Characters of text, or bytes of XQF. No line may be longer either. */
  size: 8_000_000,
  /** Moves, comments and marks, over all its lines. */
  items: 500_000,
  /** Plies from the start to the end of any line. */
  plies: MAX_PLIES,
  /** Variations within variations. */
  depth: 1000,
  tags: 500,
  /** Warnings that are listed. Any more are only counted. */
  warnings: 50,
} as const;

// biome-ignore lint/suspicious/noControlCharactersInRegex: all but white space and DOS's end of file
const UNWRITABLE = /[\uFFFD\0-\x08\x0E-\x19\x1B-\x1F\x7F-\x9F\u202A-\u202E\u2066-\u2069]/;

export interface RawMove {
  readonly text: string;
  readonly readings: readonly Reading[];
  /** Its line in the file, from 1; 0 in a file that has no lines. */
  readonly line: number;
  /** The move number that is written before it. */
  number?: number;
  commentsBefore?: string[];
  readonly comments: string[];
  readonly nags: number[];
  readonly variations: RawMove[][];
}

/** An error or a warning, with its place in the file. */
export interface Diagnostic {
  readonly line: number;
  /** Such as `move 12 (Black)`. */
  readonly move?: Text;
  readonly cause: Text;
}

/** A game's warnings. A damaged file can cause any number, so only the first ones are kept. */
export class Warnings {
  private readonly kept: Diagnostic[] = [];
  private leftOut = 0;

  /** Takes a function, since wording a warning can cost more than reading a move. */
  add(describe: () => Diagnostic): void {
    if (this.kept.length < RECORD_LIMITS.warnings) this.kept.push(describe());
    else this.leftOut++;
  }

  toArray(): Diagnostic[] {
    return [
      ...this.kept,
      ...(this.leftOut > 0 ? [{ line: 0, cause: msg`${this.leftOut} more warnings are left out` }] : []),
    ];
  }
}

export class RawGame {
  readonly tags: Tags = {};
  /** The line of each tag, empty ones included. */
  readonly tagLines: Record<string, number> = {};
  readonly comments: string[] = [];
  moves: RawMove[] = [];
  /** The result that ends the moves, if one does. */
  result: { readonly score: string; readonly line: number } | undefined;
  /** The game that its format implies, unless a tag or the user names another. */
  impliedVariant: string | undefined;
  /** The first error, which makes the game unreadable. */
  error: Diagnostic | undefined;
  /** The error only ends the moves early, so those before it can still be used. */
  isTruncated = false;
  readonly warnings = new Warnings();
  private isDamaged = false;

  /** `line` is where the game begins. */
  constructor(readonly line: number) {}

  fail(line: number, cause: Text): void {
    this.error ??= { line, cause };
  }

  /** Fails the game, but keeps the moves read so far for a partial record. */
  truncate(line: number, cause: Text): void {
    this.isTruncated ||= !this.error;
    this.fail(line, cause);
  }

  warn(line: number, cause: Text): void {
    this.warnings.add(() => ({ line, cause }));
  }

  /** Warns once per game about characters that a decoder could not read, or that will be replaced on writing. */
  checkText(text: string, line: number): void {
    const [found] = (!this.isDamaged && UNWRITABLE.exec(text)) || [];
    if (found === undefined) return;
    this.isDamaged = true;
    if (found === '\uFFFD') this.warn(line, msg`some characters are damaged, or in another encoding than the rest`);
    else this.warn(line, msg`the text has control characters, which are not kept`);
  }

  /** Sets a tag, unless the value is empty. A second value replaces the first, with a warning. */
  setTag(name: string, value: string, line: number): void {
    this.tagLines[name] = line;
    if (value.trim() === '') return;
    if (Object.hasOwn(this.tags, name) && this.tags[name] !== value) {
      this.warn(line, msg`${name} is given twice: ${quote(value)} takes the place of ${quote(this.tags[name])}`);
    }
    this.checkText(value, line);
    this.tags[name] = value;
  }
}

/** A line-by-line parser for one format. */
export interface LineReader {
  /** The games that are complete, for the caller to take away. */
  readonly finished: RawGame[];
  /** `line` counts from 1. */
  read(text: string, line: number): void;
  end(): void;
}

export const rawMove = (text: string, line: number, readings = readingsOf(text)): RawMove => ({
  text,
  readings,
  line,
  number: undefined,
  comments: [],
  nags: [],
  variations: [],
});

/** Adds a comment, trimmed and with `\n` line breaks. An empty one is dropped. */
export function addComment(comments: string[], text: string): void {
  let [start, end] = [0, text.length];
  while (start < end && text.charCodeAt(start) <= 32) start++;
  while (end > start && text.charCodeAt(end - 1) <= 32) end--;
  if (start < end) comments.push(text.slice(start, end).replace(/\r\n?/g, '\n'));
}

/** The numbers by which XQF and CCBridge store a result. CCBridge's 4 is a second kind of draw. */
export const RESULT_CODES: readonly string[] = ['*', '1-0', '0-1', '1/2-1/2', '1/2-1/2'];

export const overLimit = (what: Phrase, limit: number): Phrase =>
  msg`a game may have at most ${limit.toLocaleString('en')} ${what}`;

const RESULTS: readonly [RegExp, string][] = [
  [/^(1[-:]0|[红紅][方棋]?先?[胜勝]|黑[方棋]?先?[负負])$/, '1-0'],
  [/^(0[-:]1|黑[方棋]?先?[胜勝]|[红紅][方棋]?先?[负負])$/, '0-1'],
  [/^(1[/⁄]2-1[/⁄]2|0\.5-0\.5|和[棋局]?|[红紅黑]先和)$/, '1/2-1/2'],
  [/^\*$/, '*'],
];

/** The result that a normalised word stands for, such as `1-0` for 红胜. */
export const resultNamed = (word: string): string | undefined => RESULTS.find(([words]) => words.test(word))?.[1];
