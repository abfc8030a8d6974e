// The formats that give a xiangqi start as points, one for each piece, and a move as two points.

import { type Point, pointName } from '../definition/board.js';
import { msg } from '../definition/phrase.js';
import { type RawGame, type RawMove, rawMove } from './raw-game.js';

const PIECES = 'RNBAKABNRCCPPPPPrnbakabnrccppppp';
const FILES = 9;
const RANKS = 10;

export const PIECE_COUNT = PIECES.length;

/** The point, if it is on the board. */
export const pointAt = (file: number, rank: number): Point | undefined =>
  file < FILES && rank >= 0 && rank < RANKS ? { file, rank } : undefined;

/** Declares the game and the notation that these formats imply. */
export function declareXiangqi(raw: RawGame): void {
  raw.setTag('Game', 'Chinese Chess', raw.line);
  raw.setTag('Format', 'ICCS', raw.line);
}

/** A move between two points, in ICCS. If either is missing, it is an unreadable move with the text `otherwise`. */
export const moveOfPoints = ([from, to]: (Point | undefined)[], otherwise: string, line: number): RawMove =>
  rawMove(from && to ? `${pointName(from, 0)}-${pointName(to, 0)}`.toUpperCase() : `(${otherwise})`, line);

/** A point as two digits: the file, then the row from Black's side. */
export const pointOfDigits = (digits: string): Point | undefined =>
  /^\d\d$/.test(digits) ? pointAt(Number(digits[0]), RANKS - 1 - Number(digits[1])) : undefined;

/** A move as four such digits. */
export const moveOfDigits = (digits: string, line: number): RawMove =>
  moveOfPoints([digits.slice(0, 2), digits.slice(2)].map(pointOfDigits), digits, line);

/** Gives each of the 32 points its piece's letter. An absent piece has no point. */
export const inPieceOrder = (points: readonly (Point | undefined)[]): [string, Point][] =>
  points.flatMap((point, index): [string, Point][] => (point ? [[PIECES[index], point]] : []));

/** Sets the start. The owner of the first piece moved is to move; `blackStarts` decides only if there is no move. */
export function setStart(
  raw: RawGame,
  pieces: readonly [letter: string, point: Point][],
  { blackStarts = false, line = 0, moveNumber = 1 },
): void {
  const rows = Array.from({ length: RANKS }, () => new Array<string>(FILES).fill('.'));
  const first = raw.moves[0]?.text.slice(0, 2).toLowerCase();
  let side = blackStarts ? 'b' : 'w';
  for (const [letter, point] of pieces) {
    const row = rows[RANKS - 1 - point.rank];
    if (row[point.file] !== '.') {
      raw.fail(line, msg`the start has two pieces on ${pointName(point)}`);
      raw.isTruncated = false;
    }
    row[point.file] = letter;
    if (pointName(point, 0) === first) side = letter < 'a' ? 'w' : 'b';
  }
  const board = rows.map((row) => row.join('').replace(/\.+/g, (run) => String(run.length))).join('/');
  raw.setTag('FEN', `${board} ${side} - - 0 ${moveNumber}`, line);
}
