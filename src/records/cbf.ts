// CCBridge's XML record (CBF): a `Head` of fields, and a `MoveList` whose first entry holds only the game's comment.

import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { quote } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { declareXiangqi, moveOfDigits } from './piece-order.js';
import { addComment, overLimit, RawGame, RECORD_LIMITS, RESULT_CODES } from './raw-game.js';
import { brokenGame, type LineFinder } from './whole-text.js';

/** The other fields keep their own names as tags. */
const TAG_NAMES = new Map([
  ['Name', 'Title'],
  ['From', 'Source'],
  ['Contest', 'Event'],
  ['ContestType', 'EventType'],
  ['Table', 'Board'],
  ['Commentator', 'Annotator'],
  ['Creator', 'Author'],
  ['DateCreated', 'Created'],
  ['DateModified', 'Modified'],
  ['RecordKind', 'GameType'],
  ['ResultType', 'Termination'],
]);

export const isCbf = (head: string): boolean => /^\s*</.test(head) && head.includes('<ChineseChessRecord');

const elementsOf = (parent: XmlElement | null | undefined): XmlElement[] =>
  parent?.children.filter((child) => child instanceof XmlElement) ?? [];

export function readCbf(text: string, lineAt: LineFinder): RawGame[] {
  // The XML declaration must come first, but editors and scripts leave blank lines before it.
  const indent = text.length - text.trimStart().length;
  let root: XmlElement | null;
  try {
    root = parseXml(text.slice(indent), { includeOffsets: true, ignoreUndefinedEntities: true }).root;
  } catch (error) {
    if (error instanceof RangeError) return [brokenGame(1, msg`the XML is nested too deeply`)];
    if (!(error instanceof XmlError)) throw error;
    const [cause] = error.message.split(/ \(line \d+/, 1);
    return [brokenGame(lineAt(indent + error.pos), msg`the XML is damaged or cut short: ${quote(cause)}`)];
  }
  const raw = new RawGame(1);
  const lineOf = ({ start }: XmlElement): number => lineAt(indent + start);
  declareXiangqi(raw);
  for (const part of elementsOf(root)) {
    if (part.name === 'Head') readHead(raw, elementsOf(part), lineOf);
    else if (part.name === 'MoveList') readMoves(raw, elementsOf(part), lineOf);
    else raw.warn(lineOf(part), msg`skipped the unknown element ${quote(part.name)}`);
  }
  return [raw];
}

function readHead(raw: RawGame, fields: readonly XmlElement[], lineOf: (element: XmlElement) => number): void {
  if (fields.length > RECORD_LIMITS.tags) raw.fail(lineOf(fields[0]), overLimit(msg`tags`, RECORD_LIMITS.tags));
  for (const field of raw.error ? [] : fields) {
    const value = field.text.trim();
    if (field.name === 'RecordResult') raw.setTag('Result', RESULT_CODES[Number(value)] ?? value, lineOf(field));
    else raw.setTag(TAG_NAMES.get(field.name) ?? field.name, value, lineOf(field));
  }
}

function readMoves(raw: RawGame, moves: readonly XmlElement[], lineOf: (element: XmlElement) => number): void {
  for (const [index, element] of moves.entries()) {
    const line = lineOf(element);
    const { value = '', end } = element.attributes;
    const isRoot = index === 0 && value === '00-00';
    const move = isRoot ? undefined : moveOfDigits(value.replace('-', ''), line);
    if (move) raw.moves.push(move);
    const comment = element.children.map((child) =>
      'text' in child && !(child instanceof XmlElement) ? child.text : '',
    );
    raw.checkText(comment.join(''), line);
    addComment((move ?? raw).comments, comment.join(''));
    if (elementsOf(element).length > 0)
      raw.warn(line, msg`skipped the elements within a move: only the main line is read`);
    if (end === '1' && index + 1 < moves.length) {
      const rest = moves.length - index - 1;
      raw.warn(
        lineOf(moves[index + 1]),
        msg`skipped ${rest} more moves after the main line's end: variations are read from CBR, not CBF`,
      );
      return;
    }
  }
}
