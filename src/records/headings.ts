// What comes before the moves: PGN's tags, a WXF file's keys, or the free heading of a bare list.
import { plainForm } from '../notation/readings.js';
import type { Draft } from './draft.js';

/** Tags are known in any case, and kept in this one. */
const TAG_NAMES = new Map(
  'Game Variant FEN SetUp Format Result Event Site Date Round Red White Black RedTeam BlackTeam ECCO Opening Variation'
    .split(' ')
    .map((name) => [name.toLowerCase(), name]),
);
const LABELS: readonly [RegExp, string][] = [
  [/^([标標][题題]|title)$/, 'Title'],
  [/^([赛賽]事|比[赛賽])$/, 'Event'],
  [/^地[点點]$/, 'Site'],
  [/^日期$/, 'Date'],
  [/^[轮輪]次$/, 'Round'],
  [/^[红紅]方$/, 'Red'],
  [/^黑方$/, 'Black'],
  [/^[红紅][队隊]$/, 'RedTeam'],
  [/^黑[队隊]$/, 'BlackTeam'],
  [/^[结結]果$/, 'Result'],
  [/^([开開]局|布局)$/, 'Opening'],
];
const LONGEST_TAG = 65_536;

const TAG_START = /\[[ \t]*[A-Za-z]\w{0,254}[ \t]*["“”]/;
const TAG = /^\[\s*([A-Za-z]\w*)\s*"((?:[^"\\]|\\.)*)"\s*\]/;
/** Many programs do not escape the quotes within a name. */
const CARELESS_TAG = /^\[\s*([A-Za-z]\w*)\s*["“”](.*?)["“”] {0,9}\]/s;

/** Where a tag begins in a line, or -1. */
export const findTag = (text: string): number => text.search(TAG_START);

export const startsWithTag = (text: string): boolean => text.trimStart()[0] === '[' && findTag(text.trimStart()) === 0;

/** The tag that begins at `start`, if it is well formed. */
export function readTag(text: string, start: number): { name: string; value: string; end: number } | undefined {
  const rest = text.slice(start, start + LONGEST_TAG);
  const found = TAG.exec(rest) ?? CARELESS_TAG.exec(rest);
  if (!found) return undefined;
  const [whole, name, value] = found;
  return {
    name: TAG_NAMES.get(name.toLowerCase()) ?? name,
    value: value.includes('\\') ? value.replace(/\\(["\\])/g, '$1') : value,
    end: start + whole.length,
  };
}

export interface HeadingLine {
  readonly text: string;
  readonly line: number;
}

/** Lines such as `RED  Hu Ronghua ; 2600 ;;`. */
export function readWxfHeading(draft: Draft, heading: readonly HeadingLine[]): void {
  for (const { text, line } of heading) {
    const [, key = '', value] = /^(\w+)\s+(.*)$/s.exec(text.trim()) ?? [];
    const name = TAG_NAMES.get(key.toLowerCase());
    if (name) draft.setTag(name, (name === 'FEN' ? value : value.split(';', 1)[0]).trim(), line);
  }
}

/** Lines such as `红方：胡荣华`, and a FEN. The rest is passed over. */
export function readFreeHeading(draft: Draft, heading: readonly HeadingLine[]): void {
  for (const { text, line } of heading) {
    const [, written = '', value] = /^([^:：]{1,20})[:：](.*)$/s.exec(text.trim()) ?? [];
    const label = written.trim().toLowerCase();
    const name = TAG_NAMES.get(label) ?? LABELS.find(([labels]) => labels.test(label))?.[1];
    const fen = findFen(text);
    if (fen !== undefined) draft.setTag('FEN', fen, line);
    else if (name) draft.setTag(name, value.trim(), line);
  }
}

/** The FEN in a line of free text, if there is one. */
export function findFen(text: string): string | undefined {
  if (!text.includes('/') && !text.includes('／')) return undefined;
  const words = plainForm(text)
    .replace(/\bfen\s{0,9}[:=]|["'“”]|[^\s!-~]+:?/gi, ' ')
    .trim()
    .split(/\s+/);
  const start = words.findIndex((word, index) => {
    const ranks =
      /^[\w*/]+(\[\w*\])?$/.test(word) && /[a-z\d]/i.test(word[0].replace('*', 'a')) ? word.split('/').length : 0;
    return ranks > 6 || (ranks > 3 && /^[a-z]$/.test(words[index + 1] ?? ''));
  });
  if (start < 0) return undefined;
  // Only a board, a side and plain fields: a sentence may go on after them.
  const end = words.findIndex((word, index) => index > start && !/^[\w,:-]+$/.test(word));
  return words.slice(start, end < 0 ? undefined : end).join(' ');
}

/** An engine's `position` command: its FEN, unless it has `startpos`, and where its moves begin. */
export function readPositionLine(text: string): { fen?: string; moves: number } | undefined {
  // A log puts a time or an arrow before the command.
  const [head, start] = /^(?:[^{;"]{0,200}?position\s+|\s*)(startpos\b|fen\s)/i.exec(text) ?? [];
  if (head === undefined) return undefined;
  const rest = text.slice(head.length);
  const moves = /\bmoves\b/i.exec(rest);
  const fen = rest.slice(0, moves?.index).trim();
  const end = moves ? head.length + moves.index + moves[0].length : text.length;
  if (start.toLowerCase() === 'startpos') return { moves: moves && fen === '' ? end : head.length };
  // Without either word, it is a line of a heading.
  return moves || /position/i.test(head) ? { fen: fen || '?', moves: end } : undefined;
}
