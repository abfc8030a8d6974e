// A game as a file gives it, before any move has been tried on a board. Every format is read into this.
import { MOST_PLIES } from '../game/game.js';
import type { Reading } from '../notation/reading.js';
import { readingsOf } from '../notation/readings.js';
import type { Tags } from './record.js';

/** What one game may hold. With these, reading takes bounded memory whatever the file. */
export const RECORD_LIMITS = {
  /** Characters of text, or bytes of XQF. No line may be longer either. */
  size: 8_000_000,
  /** Moves, comments and marks, over all its lines. */
  items: 500_000,
  /** Plies from the start to the end of any line. */
  plies: MOST_PLIES,
  /** Variations within variations. */
  depth: 1000,
  tags: 500,
} as const;

export interface DraftMove {
  readonly text: string;
  readonly readings: readonly Reading[];
  /** Its line in the file, from 1; 0 in a file that has no lines. */
  readonly line: number;
  commentsBefore?: string[];
  readonly comments: string[];
  readonly nags: number[];
  readonly variations: DraftMove[][];
}

/** Something wrong with a record, and where. */
export interface Fault {
  readonly line: number;
  /** Such as `move 12 (Black)`. */
  readonly move?: string;
  readonly cause: string;
}

export class Draft {
  readonly tags: Tags = {};
  /** The line of each tag, empty ones included. */
  readonly tagLines: Record<string, number> = {};
  readonly comments: string[] = [];
  moves: DraftMove[] = [];
  /** The result that ends the moves. */
  result = '*';
  /** The first fault that makes the game unreadable. */
  fault: Fault | undefined;
  readonly warnings: Fault[] = [];
  private isDamaged = false;

  /** `line` is where the game begins. */
  constructor(readonly line: number) {}

  refuse(line: number, cause: string): void {
    this.fault ??= { line, cause };
  }

  /** Warns, once, of the mark that a decoder leaves for bytes that it cannot read. */
  checkText(text: string, line: number): void {
    if (this.isDamaged || !text.includes('\uFFFD')) return;
    this.isDamaged = true;
    this.warnings.push({ line, cause: 'some characters are damaged, or in another encoding than the rest' });
  }

  /** Keeps a tag, unless it is empty. */
  setTag(name: string, value: string, line: number): void {
    this.tagLines[name] = line;
    if (value.trim() !== '') this.tags[name] = value;
  }
}

export const draftMove = (text: string, line: number, readings = readingsOf(text)): DraftMove => ({
  text,
  readings,
  line,
  comments: [],
  nags: [],
  variations: [],
});

/** Adds a comment, with plain line breaks and without the spaces round it. An empty one is dropped. */
export function addComment(comments: string[], text: string): void {
  let [start, end] = [0, text.length];
  while (start < end && text.charCodeAt(start) <= 32) start++;
  while (end > start && text.charCodeAt(end - 1) <= 32) end--;
  if (start < end) comments.push(text.slice(start, end).replace(/\r\n?/g, '\n'));
}

/** Makes a line an alternative to a move. The line's own alternatives to its first move are the move's too. */
export function addVariation(move: DraftMove, line: DraftMove[]): void {
  move.variations.push(line);
  for (const nested of line[0].variations.splice(0)) move.variations.push(nested);
}

export const overLimit = (what: string, limit: number): string =>
  `a game may have at most ${limit.toLocaleString('en')} ${what}`;

const RESULTS: readonly [RegExp, string][] = [
  [/^(1[-:]0|[红紅][方棋]?先?[胜勝]|黑[方棋]?先?[负負])$/, '1-0'],
  [/^(0[-:]1|黑[方棋]?先?[胜勝]|[红紅][方棋]?先?[负負])$/, '0-1'],
  [/^(1[/⁄]2-1[/⁄]2|0\.5-0\.5|和[棋局]?|[红紅黑]先和)$/, '1/2-1/2'],
  [/^\*$/, '*'],
];

/** The result that a word in its plain form stands for, such as `1-0` for 红胜. */
export const resultNamed = (word: string): string | undefined => RESULTS.find(([words]) => words.test(word))?.[1];
