// The tokens of move text: moves, move numbers, marks and results, which files often write without spaces.
import { caselessReadingsOf, readingsOf, toHalfWidth } from '../notation/readings.js';
import { resultNamed } from './raw-game.js';

export type Word =
  | { readonly kind: 'number' | 'move' | 'unreadable' | 'result'; readonly text: string }
  | { readonly kind: 'nag'; readonly nag: number };

export const MARKS = new Map([
  ['!', 1],
  ['?', 2],
  ['!!', 3],
  ['??', 4],
  ['!?', 5],
  ['?!', 6],
  ['=', 10],
  ['∞', 13],
  ['+=', 14],
  ['+/=', 14],
  ['⩲', 14],
  ['=+', 15],
  ['=/+', 15],
  ['⩱', 15],
  ['+/-', 16],
  ['±', 16],
  ['-/+', 17],
  ['∓', 17],
  ['+-', 18],
  ['-+', 19],
]);
/** Longer words are not split into tokens. */
const MAX_WORD_LENGTH = 4000;
const CHINESE_MOVE = /^..[进進上退下平]./;
/** Moves with one symbol wrong or missing. */
const NEAR_MOVES = [
  /^[帅帥将將仕士相象马馬傌车車俥炮砲包兵卒前后後].[进進退平].?$/,
  /^.[1-9一二三四五六七八九]([进進退平].|.[1-9一二三四五六七八九])$/,
  /^[a-z]\d\d?-?[a-z]\d?$/i,
  /^[a-z][\d+-][-+=.].?$/i,
];
const isNearMove = (text: string): boolean => !/^\d+$/.test(text) && NEAR_MOVES.some((shape) => shape.test(text));

const isMove = (text: string): boolean => caselessReadingsOf(text).length > 0;

/** Whether a character separates words: white space, commas and Chinese stops. */
export const isSpace = (code: number): boolean =>
  code <= 32 ||
  code === 44 ||
  (code > 127 && (code === 0xa0 || (code >= 0x3000 && code <= 0x3002) || code === 0xff0c || code === 0xfeff));

/** Splits a run of characters without spaces into tokens, such as `!!12.`, `3...Nf6?!` or `1.炮二平五马８进７`. */
export function splitWord(written: string): Word[] {
  if (written.length > MAX_WORD_LENGTH) return [{ kind: 'unreadable', text: written }];
  const words: Word[] = [];
  for (let rest = toHalfWidth(written); rest !== ''; ) {
    const [word, length] = firstPart(rest);
    if (word) words.push(word);
    rest = rest.slice(length);
  }
  return words;
}

function firstPart(text: string): [word: Word | undefined, length: number] {
  const result = resultNamed(text);
  if (result) return [{ kind: 'result', text: result }, text.length];
  const mark = MARKS.has(text) ? text : /^[!?]{1,2}/.exec(text)?.[0];
  if (mark) return [{ kind: 'nag', nag: MARKS.get(mark) as number }, mark.length];
  const [move] = /^[^!?]*/.exec(text) as RegExpExecArray;
  if (isMove(move)) return [{ kind: 'move', text: move }, move.length];
  if (/^e\.p\.?$/i.test(move)) return [undefined, move.length];
  const [numbering, digits] = /^(\d*)\.+|^(\d{1,3})$/.exec(move) ?? [];
  if (numbering !== undefined) {
    // The last dot may belong to the move, as in `.P=5`.
    const lendsDot = /\.\.$/.test(numbering) && isMove(move.slice(numbering.length - 1));
    return [{ kind: 'number', text: digits ?? numbering }, numbering.length - (lendsDot ? 1 : 0)];
  }
  if (CHINESE_MOVE.test(move) && isMove(move.slice(0, 4))) return [{ kind: 'move', text: move.slice(0, 4) }, 4];
  return [{ kind: 'unreadable', text: move }, move.length];
}

/** How much of a line is examined to classify it. */
const PREVIEW_LENGTH = 80;
const FIRST_WORDS = 4;
const BRACKETED_NUMBER = /^[(（]?([\d０-９]{1,3})[)）]/;

/** The tokens of a line's first few words, up to any comment or variation. */
export function firstWords(line: string): Word[] {
  const [start] = /^[^{};()$（）]*/.exec(
    line.trimStart().slice(0, PREVIEW_LENGTH).replace(BRACKETED_NUMBER, '$1. '),
  ) as RegExpExecArray;
  return start.split(/[\s,，、。]+/, FIRST_WORDS).flatMap(splitWord);
}

/** The move number with which a line begins, or else 0. */
export function leadingNumber(line: string): number {
  const [first] = /^\s*[(（]?[\d０-９]/.test(line) ? firstWords(line) : [];
  return first?.kind === 'number' ? Number(first.text) : 0;
}

/** Whether a line is move text rather than a heading. A mistyped first move must not turn it into one. */
export function startsWithMove(line: string): boolean {
  const words = firstWords(line);
  const isNumbered = words[0]?.kind === 'number';
  const [first, second] = words.filter(({ kind }) => kind !== 'number' && kind !== 'nag');
  if (first === undefined || first.kind === 'nag') return false;
  if (first.kind === 'unreadable') return isNearMove(first.text) || (isNumbered && second?.kind === 'move');
  // A title may also begin with something like `A1` or `--`.
  const isSure = readingsOf(first.text).length > 0 && /[\d进進上退下平@]|^O-O/.test(first.text);
  return first.kind === 'move' && (isNumbered || isSure || second?.kind === 'move');
}

/** Whether a line holds only move text, as far as can be seen, and opens with a move that has no number. */
export function isUnnumberedGame(line: string): boolean {
  const words = firstWords(line);
  return words[0]?.kind === 'move' && startsWithMove(line) && words.every(({ kind }) => kind !== 'unreadable');
}

/** Whether the text within brackets is a remark rather than a variation. */
export function isRemark(text: string, isFullWidth: boolean): boolean {
  const words = firstWords(text).filter(({ kind }) => kind !== 'number' && kind !== 'nag');
  const isProse = (word: Word): boolean => word.kind === 'unreadable' && !isNearMove(word.text);
  if (!words.some(({ kind }) => kind === 'move')) return words.some((word) => word.kind === 'result' || isProse(word));
  // Full-width brackets come from Chinese prose, which mentions moves without being a line of play.
  return isFullWidth && words.some(isProse);
}

/** Whether a line begins with several moves and no number, as in lists that give each game one line. */
export const isRunOfMoves = (line: string): boolean =>
  firstWords(line).filter(({ kind }) => kind === 'move').length >= FIRST_WORDS;

/** Whether a line that begins with a move may be only a title, as `C2=5 for beginners` is. */
export function mayBeTitle(line: string): boolean {
  const [first, second] = firstWords(line);
  return first?.kind === 'move' && second?.kind === 'unreadable' && !isNearMove(second.text);
}

/** Whether a line begins with the number 1 and a move. */
export function startsGame(line: string): boolean {
  if (line[0] === '[') return false;
  const [first, ...rest] = firstWords(line);
  return first?.kind === 'number' && first.text === '1' && rest.length > 0 && rest[0].kind !== 'unreadable';
}
