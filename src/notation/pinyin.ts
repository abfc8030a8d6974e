// Chinese notation typed by the initials of its pinyin, as in `p2p5` for 炮二平五. Only typed moves are read this way.
import type { Position } from '../core/position.js';
import type { Reading } from './reading.js';
import { relativeBoard } from './relative-board.js';
import { readRelative } from './relative-reader.js';

/** For each seat. 車 is read both chē and jū, so `j` may also be Black's 將; and `s` may be Red's 帥. */
const PIECES: readonly Readonly<Record<string, string>>[] = [
  { s: '仕帅', x: '相', m: '马', c: '车', j: '车', p: '炮', b: '兵', z: '兵' },
  { s: '士', x: '象', m: '马', c: '车', j: '车将', p: '炮', b: '卒', z: '卒' },
];
const PLACES: Readonly<Record<string, string>> = { q: '前', z: '中', h: '后' };
const DIRECTIONS: Readonly<Record<string, string>> = { j: '进', t: '退', p: '平' };

/** The moves in Chinese that the text may stand for. Its direction is no file of such a board, so it names no cells. */
export function pinyinReadingsOf({ variant, seat }: Position, text: string): Reading[] {
  const found = /^([qzh]?)([sxmcjpbz])([1-9]?)([jtp])([1-9])$/.exec(text.toLowerCase());
  if (!found || !relativeBoard(variant).isReadable) return [];
  const [, place, piece, file, direction, number] = found;
  return [...PIECES[seat][piece]]
    .map((character) => readRelative(`${PLACES[place] ?? ''}${character}${file}${DIRECTIONS[direction]}${number}`))
    .filter((reading) => reading !== undefined);
}
