import { type Cell, fromOf, toOf } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { outcomeLetters } from './cell-pairs.js';
import type { Played } from './coordinates.js';
import { suffixOf, travels } from './reading.js';
import { readingsOf } from './readings.js';
import { type RelativeBoard, Role, relativeBoard } from './relative-board.js';

/** The symbols of WXF, or of simplified or traditional Chinese. */
export interface Script {
  readonly isChinese: boolean;
  /** For each seat, by role. */
  readonly pieces: readonly string[][];
  /** For each seat, from one to nine. */
  readonly numerals: readonly string[][];
  /** Back, sideways, forward. */
  readonly directions: readonly string[];
  /** Front, middle, rear. */
  readonly places: readonly string[];
}

export const WXF: Script = {
  isChinese: false,
  pieces: [[...'KAEHRCP'], [...'KAEHRCP']],
  numerals: [[...'123456789'], [...'123456789']],
  directions: [...'-=+'],
  places: [...'+.-'],
};

export const SIMPLIFIED: Script = {
  isChinese: true,
  pieces: [[...'帅仕相马车炮兵'], [...'将士象马车炮卒']],
  numerals: [[...'一二三四五六七八九'], [...'１２３４５６７８９']],
  directions: [...'退平进'],
  places: [...'前中后'],
};

export const TRADITIONAL: Script = {
  ...SIMPLIFIED,
  pieces: [[...'帥仕相馬車炮兵'], [...'將士象馬車炮卒']],
  directions: [...'退平進'],
  places: [...'前中後'],
};

/** The move in WXF or Chinese notation, if that can name it and no other. */
export function formatRelative(position: Position, { move, outcome }: Played, script: Script): string | undefined {
  const board = relativeBoard(position.variant);
  const [from, to] = [fromOf(move), toOf(move)];
  if (!board.isWritable || !travels(move) || suffixOf(position, move) !== '') return undefined;
  const role = board.roleAt(position, from);
  if (role === Role.None) return undefined;
  const action = board.action(position, from, to);
  const ending = script.directions[action >> 4] + script.numerals[position.seat][(action & 15) - 1];
  const stack = board.stack(position, role, board.fileOf(position, from));
  const isPlain = stack.length === 1 && board.movesWith(position, stack, action).length === 1;
  for (const name of namesOf(board, position, from, stack, script)) {
    const text = name + ending;
    // If pieces move differently from xiangqi's, the usual name may match two moves, so it is parsed to check.
    const found = isPlain ? [move] : (readingsOf(text)[0]?.find(position, 1) ?? []);
    if (found.length === 1 && found[0] === move) return text + outcomeLetters(position, outcome);
  }
  return undefined;
}

/** The ways to say which piece moves, the usual one first. */
function namesOf(board: RelativeBoard, position: Position, from: Cell, stack: Cell[], script: Script): string[] {
  const role = board.roleAt(position, from);
  const file = board.fileOf(position, from);
  const piece = script.pieces[position.seat][role - 1];
  const byFile = piece + script.numerals[position.seat][file - 1];
  if (stack.length === 1) return [byFile];
  const index = stack.indexOf(from);
  const place = script.places[index === 0 ? 0 : index === stack.length - 1 ? 2 : 1];
  const byPlace = script.isChinese ? place + piece : piece + place;
  if (role === Role.Advisor || role === Role.Elephant) return [byFile, byPlace];
  if (role !== Role.Soldier) return [byPlace, byFile];
  const stacked = board.stackedSoldiers(position);
  if (stacked.length <= (script.isChinese ? 3 : 2)) return [byPlace];
  return [script.isChinese ? (script.numerals[0][stacked.indexOf(from)] ?? '') + piece : `${index + 1}${file}`];
}
