import { POOL } from '../../core/chance.js';
import type { Position } from '../../core/position.js';

/** Those of a pool that lies beside the board. */
export function unplacedPieces(position: Position): number {
  const pool = position.variant.find(POOL);
  return pool && pool.hiddenKind === 0 ? pool.size(position) : 0;
}

export const countPieces = (position: Position): number => position.piecesOnBoard() + unplacedPieces(position);
