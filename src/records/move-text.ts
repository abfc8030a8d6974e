// PGN's move text, which WXF files and bare lists share.
import { quote } from '../definition/errors.js';
import { plainForm, readingsOf } from '../notation/readings.js';
import { addComment, addVariation, type Draft, type DraftMove, draftMove, overLimit, RECORD_LIMITS } from './draft.js';
import { isSpace, splitWord } from './words.js';

const LARGEST_NAG = 255;
/** For each ASCII character, 1 if it has a meaning of its own and so ends a word. */
const SIGNS = new Uint8Array(128).map((_, code) => ('{}();[$'.includes(String.fromCharCode(code)) ? 1 : 0));

const isDigit = (code: number): boolean => (code >= 0x30 && code <= 0x39) || (code >= 0xff10 && code <= 0xff19);
const isDot = (code: number): boolean => code === 0x2e || code === 0xff0e;

/** A variation that is being read, or the main line. */
interface OpenLine {
  readonly moves: DraftMove[];
  /** The comments before its first move. */
  readonly comments: string[];
  readonly line: number;
}

/** A comment whose closing brace is still to come. */
export interface OpenComment {
  readonly lines: string[];
  /** The number of the first of them. */
  readonly line: number;
  /** How many came before one that looks like a tag, or 0 if none does. */
  linesBeforeTag: number;
}

/** Builds one game's moves from its text, a line at a time. */
export class MoveTextParser {
  /** A result or `}END` has been met. */
  ended = false;
  /** A move has been met, whether or not it was kept. */
  hasBegun = false;
  openComment: OpenComment | undefined;
  private current: OpenLine;
  private readonly outer: OpenLine[] = [];
  /** The comments that the latest `;` added to, and its line. */
  private remark: { readonly comments: string[]; line: number } | undefined;
  private items = 0;
  private line = 0;

  constructor(private readonly draft: Draft) {
    this.current = { moves: draft.moves, comments: draft.comments, line: draft.line };
  }

  /** Reads a line from `start` on. Returns where it stopped: at the line's end, at a tag, or after the game's end. */
  read(text: string, start: number, line: number): number {
    this.line = line;
    let at = this.openComment ? this.readComment(text, start) : start;
    while (at < text.length && !this.ended) {
      const code = text.charCodeAt(at);
      if (isSpace(code)) at++;
      else if (code > 127 || SIGNS[code] === 0) at = this.readWord(text, at);
      else if (text[at] === '[') break;
      else at = this.readSign(text, at);
    }
    return at;
  }

  /** Call it when the game's text is over. */
  finish(): void {
    if (this.openComment) this.draft.refuse(this.openComment.line, "a comment's { has no }");
    if (this.outer.length > 0) this.draft.refuse(this.current.line, "a variation's ( has no )");
  }

  private readWord(text: string, start: number): number {
    let end = start;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (isSpace(code) || (code < 128 && SIGNS[code] === 1)) break;
    }
    // Nearly every word is a move number, a move, or the two run together.
    let digits = start;
    while (digits < end && isDigit(text.charCodeAt(digits))) digits++;
    let dots = digits;
    while (dots < end && isDot(text.charCodeAt(dots))) dots++;
    if (dots === end && dots > digits) return end;
    const move = text.slice(dots > digits && digits > start ? dots : start, end);
    const readings = readingsOf(move);
    if (readings.length > 0) {
      this.addMove(draftMove(move, this.line, readings));
      return end;
    }
    for (const word of splitWord(text.slice(start, end))) {
      if (word.kind === 'nag') this.addNag(word.nag);
      else if (word.kind === 'result') this.end(word.text);
      else if (word.kind !== 'number') this.addMove(draftMove(word.text, this.line));
    }
    return end;
  }

  private readSign(text: string, at: number): number {
    const sign = text[at];
    if (sign === '{') return this.readComment(text, at + 1);
    if (sign === ';') {
      this.addRemark(text.slice(text[at + 1] === ' ' ? at + 2 : at + 1));
      return text.length;
    }
    if (sign === '$') {
      const [digits] = /^\d*/.exec(plainForm(text.slice(at + 1, at + 5))) as RegExpExecArray;
      if (digits !== '' && Number(digits) <= LARGEST_NAG) this.addNag(Number(digits));
      else this.draft.refuse(this.line, `${quote(`$${digits}`)} is not a mark from $0 to $${LARGEST_NAG}`);
      return at + 1 + digits.length;
    }
    if (sign === '(') this.openVariation();
    else if (sign === ')') this.closeVariation();
    else if (/^\s*END/i.test(text.slice(at + 1, at + 8))) this.ended = true;
    else this.draft.refuse(this.line, 'a } closes no comment');
    return at + 1;
  }

  private readComment(text: string, start: number): number {
    const end = text.indexOf('}', start);
    if (end < 0) {
      this.openComment ??= { lines: [], line: this.line, linesBeforeTag: 0 };
      this.openComment.lines.push(text.slice(start));
      return text.length;
    }
    const last = text.slice(start, end);
    if (this.admits())
      addComment(this.comments(), this.openComment ? [...this.openComment.lines, last].join('\n') : last);
    this.openComment = undefined;
    this.remark = undefined;
    return end + 1;
  }

  /** Semicolons on lines that follow each other make one comment. */
  private addRemark(text: string): void {
    if (!this.admits()) return;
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

  private addMove(move: DraftMove): void {
    this.hasBegun = true;
    if (this.admits()) this.current.moves.push(move);
  }

  private addNag(nag: number): void {
    if (this.admits()) this.current.moves.at(-1)?.nags.push(nag);
  }

  /** Some programs end a variation with a result too. */
  private end(result: string): void {
    if (this.outer.length > 0 && !this.draft.fault) return;
    this.draft.result = result;
    this.ended = true;
  }

  private openVariation(): void {
    if (this.outer.length === RECORD_LIMITS.depth) {
      this.draft.refuse(this.line, overLimit('variations within each other', RECORD_LIMITS.depth));
    }
    if (this.draft.fault) return;
    this.outer.push(this.current);
    this.current = { moves: [], comments: [], line: this.line };
  }

  private closeVariation(): void {
    const { moves, comments, line } = this.current;
    const parent = this.outer.pop();
    if (!parent) this.draft.refuse(this.line, 'a ) closes no variation');
    this.current = parent ?? this.current;
    if (this.draft.fault) return;
    const replaced = this.current.moves.at(-1);
    if (moves.length === 0) for (const comment of comments) this.comments().push(comment);
    else if (!replaced) this.draft.refuse(line, 'a variation has no move before it to replace');
    else addVariation(replaced, moves);
    if (moves.length > 0 && comments.length > 0) moves[0].commentsBefore = comments;
  }

  /** Whether one more move, comment or mark is to be kept. A broken game is read on only to find its end. */
  private admits(): boolean {
    if (++this.items === RECORD_LIMITS.items + 1) {
      this.draft.refuse(this.line, overLimit('moves, comments and marks', RECORD_LIMITS.items));
    }
    return this.draft.fault === undefined;
  }
}
