// XQF and DhtmlXQ give a start as one point for each of the 32 pieces, and a move as two points.
import { type Point, pointName } from '../definition/board.js';
import type { Draft } from './draft.js';

const PIECES = 'RNBAKABNRCCPPPPPrnbakabnrccppppp';
const FILES = 9;
const RANKS = 10;

export const PIECE_COUNT = PIECES.length;

/** The point, if it is on the board. */
export const pointAt = (file: number, rank: number): Point | undefined =>
  file < FILES && rank >= 0 && rank < RANKS ? { file, rank } : undefined;

/** Declares the game and the notation that both formats imply. */
export function declareXiangqi(draft: Draft): void {
  draft.setTag('Game', 'Chinese Chess', draft.line);
  draft.setTag('Format', 'ICCS', draft.line);
}

/** A move between two points, in ICCS. */
export const pointsMove = (from: Point, to: Point): string => `${pointName(from, 0)}-${pointName(to, 0)}`.toUpperCase();

/** Sets the start. The owner of the first piece moved is to move; `blackStarts` decides only if there is no move. */
export function setStart(
  draft: Draft,
  points: readonly (Point | undefined)[],
  blackStarts: boolean,
  line: number,
): void {
  const rows = Array.from({ length: RANKS }, () => new Array<string>(FILES).fill('.'));
  const first = draft.moves[0]?.text.slice(0, 2).toLowerCase();
  let side = blackStarts ? 'b' : 'w';
  for (const [index, point] of points.entries()) {
    if (!point) continue;
    const row = rows[RANKS - 1 - point.rank];
    if (row[point.file] !== '.') draft.refuse(line, `the start has two pieces on ${pointName(point)}`);
    row[point.file] = PIECES[index];
    if (pointName(point, 0) === first) side = index < PIECE_COUNT / 2 ? 'w' : 'b';
  }
  const board = rows.map((row) => row.join('').replace(/\.+/g, (run) => String(run.length))).join('/');
  draft.setTag('FEN', `${board} ${side}`, line);
}
