// The moves of chess and shogi pieces, which several games and house rules borrow.
import { DIAGONAL, DIAGONALLY_FORWARD, FORWARD, ORTHOGONAL } from '../definition/board.js';
import { leap, type Pattern, step } from '../definition/patterns.js';
import type { Zone } from '../definition/zones.js';

export const KNIGHT = leap(ORTHOGONAL, { straight: 1, outward: 1, blockedBy: 'none' });
export const SILVER = step([...FORWARD, ...DIAGONAL]);
export const GOLD = step([...ORTHOGONAL, ...DIAGONALLY_FORWARD]);

/** Forward without capturing, and diagonally forward only to capture. */
export function pawnMoves({ from, doubleStepFrom }: { from?: Zone; doubleStepFrom?: Zone }): Pattern[] {
  return [
    step(FORWARD, { only: 'move', from }),
    step(DIAGONALLY_FORWARD, { only: 'capture', from, enPassant: doubleStepFrom && true }),
    ...(doubleStepFrom ? [leap(FORWARD, { straight: 2, only: 'move', from: doubleStepFrom, initial: true })] : []),
  ];
}
