// The JSON in which JieqiBox and JieqiArena save a game of jieqi: `metadata`, and `moves` with the FEN after each.

import { quote } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { addComment, overLimit, RawGame, type RawMove, RECORD_LIMITS, rawMove } from './raw-game.js';
import { brokenGame, type LineFinder } from './whole-text.js';
import { splitWord } from './words.js';

type JsonObject = Readonly<Record<string, unknown>>;

const TAG_NAMES = new Map([
  ['white', 'Red'],
  ['initialFen', 'FEN'],
]);

export const isJieqiBox = (head: string): boolean =>
  /^[ \t]*\{\s*"(metadata"\s*:\s*\{|moves"\s*:\s*\[\s*(\{|\]\s*,\s*"metadata"))/m.test(head);

const isObject = (value: unknown): value is JsonObject => typeof value === 'object' && value !== null;
const textOf = (value: unknown): string => (typeof value === 'string' || typeof value === 'number' ? `${value}` : '');

/** The file's game. Where the board was edited after some moves, a further game starts from the edited position. */
export function readJieqiBox(text: string, lineAt: LineFinder): RawGame[] {
  let file: JsonObject;
  try {
    file = JSON.parse(text.replace(/^```\w*$/gm, (fence) => ' '.repeat(fence.length)));
  } catch (error) {
    const offset = /position (\d+)/.exec((error as Error).message)?.[1];
    const isAtEnd = /end of/.test((error as Error).message);
    return [
      brokenGame(offset || isAtEnd ? lineAt(Number(offset ?? text.length)) : 0, msg`the JSON is damaged or cut short`),
    ];
  }
  const { metadata, moves } = file;
  if (!isObject(metadata) || !Array.isArray(moves) || !moves.every(isObject)) {
    return [brokenGame(1, msg`JieqiBox's JSON must have metadata and a list of moves`)];
  }
  if (Object.keys(metadata).length > RECORD_LIMITS.tags)
    return [brokenGame(1, overLimit(msg`tags`, RECORD_LIMITS.tags))];
  // JSON.parse keeps no positions, but each entry has this key once.
  const lines = [...text.matchAll(/(?<!\\)"data"\s*:/g)].map(({ index }) => lineAt(index));
  const { result, currentFen: _, openingComment, ...shared } = metadata;
  let raw = startGame(shared, 1);
  addComment(raw.comments, textOf(openingComment));
  const games = [raw];
  let fen = textOf(metadata.initialFen);
  for (const [index, entry] of moves.entries()) {
    const [data, line = 0] = [textOf(entry.data), lines[index]];
    if (entry.type !== 'adjust') raw.moves.push(moveOf(entry, fen, line));
    else if (raw.moves.length === 0) {
      // The position is still being set up.
      raw.tags.FEN = textOf(entry.fen);
      raw.tagLines.FEN = line;
    } else if (data.startsWith('position_edit')) {
      raw.warn(line, msg`the board was edited here, so the moves that follow are read as a further game`);
      raw = startGame({ ...shared, initialFen: entry.fen }, line);
      games.push(raw);
    } else raw.warn(line, msg`skipped ${quote(data)}, a change to the count of unseen pieces`);
    const { comments } = raw.moves.at(-1) ?? raw;
    addComment(comments, textOf(entry.comment));
    if (entry.engineScore || entry.engineTime) {
      addComment(comments, `engine score ${textOf(entry.engineScore ?? 0)} in ${textOf(entry.engineTime ?? 0)} ms`);
    }
    fen = textOf(entry.fen);
  }
  raw.setTag('Result', textOf(result), raw.line);
  return games;
}

function startGame(metadata: JsonObject, line: number): RawGame {
  const raw = new RawGame(line);
  raw.impliedVariant = 'jieqi';
  for (const [key, value] of Object.entries(metadata)) {
    raw.setTag(TAG_NAMES.get(key) ?? key.charAt(0).toUpperCase() + key.slice(1), textOf(value), line);
  }
  raw.setTag('Format', 'ICCS', line);
  return raw;
}

/** Early versions leave the revealed piece's letter out of a move, but it is in the FEN after the move. */
function moveOf(entry: JsonObject, fenBefore: string, line: number): RawMove {
  let text = textOf(entry.data).trim();
  if (/^([a-i]\d){2}$/.test(text) && /x/i.test(letterAt(fenBefore, text))) {
    text += letterAt(textOf(entry.fen), text.slice(2)).replace(/[x.]/i, '');
  }
  const move = rawMove(text, line);
  for (const word of splitWord(textOf(entry.annotation))) if (word.kind === 'nag') move.nags.push(word.nag);
  return move;
}

/** What a FEN has on the cell with which the text begins, whose rank counts from 0. */
function letterAt(fen: string, cell: string): string {
  const row = fen.split(' ', 1)[0].split('/')[9 - Number(cell[1])] ?? '';
  return row
    .slice(0, 9)
    .replace(/\d/g, (run) => '.'.repeat(Number(run)))
    .charAt(cell.charCodeAt(0) - 97);
}
