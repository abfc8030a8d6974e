// PGN's move text, which WXF files and bare lists share.

import { quote } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { readingsOf, toHalfWidth } from '../notation/readings.js';
import { sortColumns } from './move-numbers.js';
import { addComment, overLimit, type RawGame, type RawMove, RECORD_LIMITS, rawMove } from './raw-game.js';
import { isRemark, isSpace, splitWord } from './words.js';

const MAX_NAG = 255;
/** Lookup table of the delimiters, which end a word. */
const SIGNS = new Uint8Array(0x10000);
for (const sign of '{}();[$（）【｛') SIGNS[sign.charCodeAt(0)] = 1;
/** The brackets that open a comment, each with the one that closes it. */
const CLOSING: Readonly<Record<string, string>> = { '{': '}', '｛': '｝', '【': '】', '（': '）', '(': ')' };
/** How far to look for the closing bracket when telling a remark from a variation. */
const MAX_REMARK_LENGTH = 2000;

const isDigit = (code: number): boolean => (code >= 0x30 && code <= 0x39) || (code >= 0xff10 && code <= 0xff19);
const isDot = (code: number): boolean => code === 0x2e || code === 0xff0e;

/** A variation that is being read, or the main line. */
interface OpenLine {
  readonly moves: RawMove[];
  /** The comments before its first move. */
  readonly comments: string[];
  readonly line: number;
}

/** A comment whose closing brace is still to come. */
export interface OpenComment {
  readonly opening: string;
  readonly lines: string[];
  /** The number of the first of them. */
  readonly line: number;
  /** The number of lines before the first that looks like a tag, or 0 if none does. */
  linesBeforeTag: number;
}

/** Adds a variation to a move. Variations on its own first move replace the same move, so they are hoisted. */
function addVariation(move: RawMove, line: RawMove[]): void {
  move.variations.push(line);
  for (const nested of line[0].variations.splice(0)) move.variations.push(nested);
}

/** Whether the round bracket at `at` opens a remark, such as （红方先手）. */
function startsRemark(text: string, at: number): boolean {
  const rest = text.slice(at + 1, at + MAX_REMARK_LENGTH);
  const isFullWidth = text[at] === '（';
  // A variation with a mistyped move must stay one, so `(` opens only a plain remark that ends on its own line.
  const inside = (isFullWidth ? /^[^）]*/ : /^[^(){};]*(?=\))/).exec(rest)?.[0];
  return inside !== undefined && isRemark(inside, isFullWidth);
}

/** Builds one game's moves from its text, a line at a time. */
export class MoveTextParser {
  /** A result or `}END` has been read. */
  ended = false;
  /** A move has been read, whether or not it was kept. */
  hasBegun = false;
  openComment: OpenComment | undefined;
  /** The main line's latest move number. */
  lastNumber = 0;
  /** The latest line that has a main-line number: its first number, and whether a later one skips ahead. */
  private row = { line: 0, first: 0, skips: false };
  /** Moves are numbered `1)`, so `(2)` opens a variation and is not a number in brackets. */
  private hasHalfBrackets = false;
  /** A move number whose move is still to come. */
  private number: number | undefined;
  private current: OpenLine;
  private readonly outer: OpenLine[] = [];
  /** The comments that the latest `;` added to, and its line. */
  private remark: { readonly comments: string[]; line: number } | undefined;
  private items = 0;
  private line = 0;

  /** `respell` gives a format the chance to rewrite a word that is no move, or to drop it by giving nothing. */
  constructor(
    private readonly raw: RawGame,
    private readonly respell: (word: string, line: number) => string | undefined = (word) => word,
  ) {
    this.current = { moves: raw.moves, comments: raw.comments, line: raw.line };
  }

  get isInVariation(): boolean {
    return this.outer.length > 0;
  }

  /**
   * Reads a line from `start` on. Returns where it stopped: at the line's end, at a tag, or after the game's end and
   * the comments that follow that.
   */
  read(text: string, start: number, line: number): number {
    this.line = line;
    let at = this.openComment ? this.readComment(text, start, this.openComment.opening) : start;
    while (at < text.length) {
      const code = text.charCodeAt(at);
      if (isSpace(code)) at++;
      else if (this.ended && !/^([{｛（;]|\}\s*END)/i.test(text.slice(at, at + 8))) break;
      else if (SIGNS[code] === 0) at = this.readWord(text, at);
      else if (text[at] === '[') break;
      else at = this.readSign(text, at);
    }
    return at;
  }

  /**
   * In a book's columns, the result can end the last column while the first has rows to come. If a line with this move
   * number is the next of those rows, the game is reopened. Returns whether it was.
   */
  resumeAt(number: number): boolean {
    if (!this.row.skips || number !== this.row.first + 1) return false;
    this.ended = false;
    return true;
  }

  /** Call it when the game's text is over. Returns whether it found that text to be cut short. */
  finish(): boolean {
    const { raw, openComment } = this;
    if (openComment) {
      const cause = msg`a comment's ${openComment.opening} has no ${CLOSING[openComment.opening]}`;
      if (this.ended) raw.warn(openComment.line, msg`${cause}, so it is skipped`);
      else raw.truncate(openComment.line, cause);
    }
    if (this.isInVariation) raw.truncate(this.current.line, msg`a variation's ( has no )`);
    const isDangling = this.number !== undefined && !this.ended;
    if (isDangling) raw.warn(this.line, msg`the text ends after the move number ${this.number}: it may be cut short`);
    sortColumns(raw);
    return isDangling || raw.error !== undefined;
  }

  private readWord(text: string, start: number): number {
    let end = start;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (isSpace(code) || SIGNS[code] === 1) break;
    }
    // Nearly every word is a move number, a move, or the two run together.
    let digits = start;
    let number = 0;
    while (digits < end && isDigit(text.charCodeAt(digits))) number = 10 * number + (text.charCodeAt(digits++) & 15);
    let dots = digits;
    while (dots < end && isDot(text.charCodeAt(dots))) dots++;
    const isNumbered = dots > digits && digits > start;
    if (dots === end && dots > digits) {
      if (isNumbered) this.number = number;
      return end;
    }
    if (digits === end && end - start <= 3 && (text[end] === ')' || text[end] === '）')) {
      // `1)` and `(1)` are move numbers, so the second opened no variation after all.
      if (text[start - 1] !== '(' && text[start - 1] !== '（') this.hasHalfBrackets = true;
      else if (!this.hasHalfBrackets) this.closeVariation();
      this.number = number;
      return end + 1;
    }
    const move = text.slice(isNumbered ? dots : start, end);
    const readings = readingsOf(move);
    if (readings.length > 0) {
      if (isNumbered) this.number = number;
      this.addMove(rawMove(move, this.line, readings));
      return end;
    }
    for (const word of splitWord(text.slice(start, end))) {
      if (word.kind === 'nag') this.addNag(word.nag);
      else if (word.kind === 'result') this.end(word.text);
      else if (word.kind === 'number') this.number = word.text === '' ? this.number : Number(word.text);
      else {
        const spelt = word.kind === 'move' ? word.text : this.respell(word.text, this.line);
        if (spelt !== undefined) this.addMove(rawMove(spelt, this.line));
      }
    }
    return end;
  }

  private readSign(text: string, at: number): number {
    const sign = text[at];
    const isRound = sign === '(' || sign === '（';
    if (isRound ? this.ended || (!this.raw.error && startsRemark(text, at)) : sign in CLOSING)
      return this.readComment(text, at + 1, sign);
    if (sign === ';') {
      this.addRemark(text.slice(text[at + 1] === ' ' ? at + 2 : at + 1));
      return text.length;
    }
    if (sign === '$') {
      const [digits] = /^\d*/.exec(toHalfWidth(text.slice(at + 1, at + 5))) as RegExpExecArray;
      if (digits !== '' && Number(digits) <= MAX_NAG) this.addNag(Number(digits));
      else this.raw.truncate(this.line, msg`${quote(`$${digits}`)} is not a mark from $0 to ${`$${MAX_NAG}`}`);
      return at + 1 + digits.length;
    }
    if (isRound) this.openVariation();
    else if (sign !== '}') this.closeVariation();
    else {
      const [end = ''] = /^\s*END/i.exec(text.slice(at + 1, at + 8)) ?? [];
      if (end === '') this.raw.truncate(this.line, msg`a } closes no comment`);
      else this.ended = true;
      return at + 1 + end.length;
    }
    return at + 1;
  }

  private readComment(text: string, start: number, opening: string): number {
    const end = text.indexOf(CLOSING[opening], start);
    if (end < 0) {
      this.openComment ??= { opening, lines: [], line: this.line, linesBeforeTag: 0 };
      this.openComment.lines.push(text.slice(start));
      return text.length;
    }
    const last = text.slice(start, end);
    if (this.countItem())
      addComment(this.comments(), this.openComment ? [...this.openComment.lines, last].join('\n') : last);
    this.openComment = undefined;
    this.remark = undefined;
    return end + 1;
  }

  /** Semicolons on lines that follow each other make one comment. */
  private addRemark(text: string): void {
    if (!this.countItem()) return;
    const comments = this.comments();
    if (this.remark?.comments === comments && this.remark.line === this.line - 1) {
      comments[comments.length - 1] += `\n${text}`;
      this.remark.line = this.line;
    } else if (text.trim() !== '') {
      comments.push(text);
      this.remark = { comments, line: this.line };
    }
  }

  private comments(): string[] {
    return (this.current.moves.at(-1) ?? this.current).comments;
  }

  private addMove(move: RawMove): void {
    this.hasBegun = true;
    move.number = this.number;
    if (!this.isInVariation && this.number !== undefined) {
      if (this.row.line !== this.line) this.row = { line: this.line, first: this.number, skips: false };
      else this.row.skips ||= this.number > this.lastNumber + 1;
      this.lastNumber = this.number;
    }
    this.number = undefined;
    if (this.countItem()) this.current.moves.push(move);
  }

  private addNag(nag: number): void {
    const move = this.current.moves.at(-1);
    if (!this.countItem()) return;
    if (move) move.nags.push(nag);
    else this.raw.warn(this.line, msg`skipped the mark ${`$${nag}`}, which follows no move`);
  }

  /** Some programs end a variation with a result too, which is kept as a comment. */
  private end(score: string): void {
    if (this.isInVariation && !this.raw.error) {
      if (score !== '*' && this.countItem()) this.comments().push(score);
      return;
    }
    this.raw.result = { score, line: this.line };
    this.ended = true;
  }

  private openVariation(): void {
    if (this.outer.length === RECORD_LIMITS.depth) {
      this.raw.fail(this.line, overLimit(msg`variations within each other`, RECORD_LIMITS.depth));
    }
    if (this.raw.error) return;
    this.outer.push(this.current);
    this.current = { moves: [], comments: [], line: this.line };
  }

  private closeVariation(): void {
    const { moves, comments, line } = this.current;
    const parent = this.outer.pop();
    if (!parent) this.raw.truncate(this.line, msg`a ) closes no variation`);
    this.current = parent ?? this.current;
    this.number = undefined;
    if (this.raw.error) return;
    const replaced = this.current.moves.at(-1);
    if (moves.length === 0) for (const comment of comments) this.comments().push(comment);
    else if (!replaced) this.raw.truncate(line, msg`a variation has no move before it to replace`);
    else addVariation(replaced, moves);
    if (moves.length > 0 && comments.length > 0) moves[0].commentsBefore = comments;
  }

  /** Counts an item against the limit, and returns whether to keep it. A broken game is only scanned for its end. */
  private countItem(): boolean {
    if (++this.items === RECORD_LIMITS.items + 1) {
      this.raw.fail(this.line, overLimit(msg`moves, comments and marks`, RECORD_LIMITS.items));
    }
    return this.raw.error === undefined;
  }
}
