// What comes before the moves: PGN's tags, a WXF file's keys, or the free heading of a bare list.
import { parseEpd } from '../notation/epd.js';
import { toHalfWidth } from '../notation/readings.js';
import { addComment, type RawGame, RECORD_LIMITS } from './raw-game.js';

/** Tag names are matched in any case, and stored in this spelling. */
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
  [/^分[类類]$/, 'Category'],
  [/^[来來]源$/, 'Source'],
  [/^[赛賽]事[类類]型$/, 'EventType'],
  [/^[组組][别別]$/, 'Group'],
  [/^[台臺]次$/, 'Board'],
  [/^[时時][间間][规規][则則]$/, 'TimeRule'],
  [/^[红紅]方?等[级級]分$/, 'RedRating'],
  [/^黑方?等[级級]分$/, 'BlackRating'],
  [/^[红紅]方用[时時]$/, 'RedTime'],
  [/^黑方用[时時]$/, 'BlackTime'],
  [/^(解[说說]|[评評][注註])$/, 'Annotator'],
  [/^([录錄]入|作者)$/, 'Author'],
  [/^[创創]建日期$/, 'Created'],
  [/^修改日期$/, 'Modified'],
  [/^棋[谱譜][类類]型$/, 'RecordType'],
  [/^[对對]局[种種][类類]$/, 'GameType'],
  [/^[结結]束方式$/, 'Termination'],
];
const MAX_TAG_LENGTH = 65_536;

const TAG_START = /\[[ \t]*[A-Za-z]\w{0,254}[ \t]*["“”]/;
const TAG = /^\[\s*([A-Za-z]\w*)\s*"((?:[^"\\]|\\.)*)"\s*\]/;
/** Many programs do not escape the quotes within a name. */
const UNESCAPED_TAG = /^\[\s*([A-Za-z]\w*)\s*["“”](.*?)["“”] {0,9}\]/s;

/** Where a tag begins in a line, or -1. */
export const findTag = (text: string): number => text.search(TAG_START);

export const startsWithTag = (text: string): boolean => text.trimStart()[0] === '[' && findTag(text.trimStart()) === 0;

/** The tag that begins at `start`, if it is well formed. */
export function readTag(text: string, start: number): { name: string; value: string; end: number } | undefined {
  const rest = text.slice(start, start + MAX_TAG_LENGTH);
  const found = TAG.exec(rest) ?? UNESCAPED_TAG.exec(rest);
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

/** Stores a heading line's content in a game. Returns the part that it could not use. */
export type HeadingReader = (raw: RawGame, line: HeadingLine) => string;

/** A line such as `RED  Hu Ronghua ; 2600 ;;`. What follows a player's name is a rating, and then other details. */
export const readWxfHeading: HeadingReader = (raw, { text, line }) => {
  const [, key = '', value = ''] = /^([a-z]+)(?:\s+(.*))?$/is.exec(text.trim()) ?? [];
  const name = TAG_NAMES.get(key.toLowerCase()) ?? (/^[A-Z]+$/.test(key) ? key[0] + key.slice(1).toLowerCase() : '');
  if (name === '') return text;
  const [first, ...details] = value.split(';').map((part) => part.trim());
  raw.setTag(name, first, line);
  if (/^(Red|Black)$/.test(name) && /^\d+$/.test(details[0]))
    raw.setTag(`${name}Rating`, details.splice(0, 1)[0], line);
  raw.setTag(`${name}Details`, details.filter((part) => part !== '').join('; '), line);
  return '';
};

/** A line such as `红方：胡荣华`, a FEN, or a line of EPD. */
export const readFreeHeading: HeadingReader = (raw, { text, line }) => {
  const epd = parseEpd(text);
  if (epd) {
    raw.setTag('FEN', epd.fen, line);
    for (const [opcode, operand] of epd.operations.slice(0, RECORD_LIMITS.tags)) {
      if (opcode === 'id' || opcode === 'variant') raw.setTag(opcode === 'id' ? 'Title' : 'Variant', operand, line);
      else addComment(raw.comments, /^c\d$/.test(opcode) ? operand : `${opcode} ${operand}`);
    }
    return '';
  }
  const found = findFen(text);
  if (found) {
    raw.setTag('FEN', found.fen, line);
    return found.rest;
  }
  const [, written = '', given = text] = /^([^:：]{1,20})[:：](.*)$/s.exec(text.trim()) ?? [];
  const label = written.trim().toLowerCase();
  const name = TAG_NAMES.get(label) ?? LABELS.find(([labels]) => labels.test(label))?.[1];
  // CCBridge leaves this placeholder after a name.
  const value = given.replace('(Email:)', '').trim();
  if (name) raw.setTag(name, value, line);
  return name ? '' : text;
};

/** The FEN in a line of free text, if there is one, and the text after it. */
export function findFen(text: string): { fen: string; rest: string } | undefined {
  if (!text.includes('/') && !text.includes('／')) return undefined;
  const plain = toHalfWidth(text);
  // Labels and prose are blanked out, so that each word keeps its place in the line.
  const blanked = plain.replace(/\bfen\s{0,9}[:=]|["'“”]|[^\s!-~]+:?/gi, (other) => ' '.repeat(other.length));
  const words = [...blanked.matchAll(/[^\s;]+|;/g)];
  const start = words.findIndex(([word], index) => {
    const isBoard = /^[\w*/+~]+(\[[\w-]*\])?$/.test(word) && /[a-z\d*+]/i.test(word[0]);
    const ranks = isBoard ? word.split('/').length : 0;
    return ranks > 6 || (ranks > 3 && /^[a-z]$/.test(words[index + 1]?.[0] ?? ''));
  });
  if (start < 0) return undefined;
  // Only a board, a side and plain fields: a sentence may go on after them.
  const end = words.findIndex(([word], index) => index > start && !/^([\w,:-]+|\d+\+\d+)$/.test(word));
  const fields = words.slice(start, end < 0 ? undefined : end);
  const last = fields[fields.length - 1];
  return { fen: fields.map(([word]) => word).join(' '), rest: plain.slice(last.index + last[0].length) };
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
  // Without `position` or `moves`, it is a heading line that holds a FEN.
  return moves || /position/i.test(head) ? { fen: fen || '?', moves: end } : undefined;
}
