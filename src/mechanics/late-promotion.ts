// For mechanics that add a promotion to a move after its legality has been tested.
import { becomesOf, becoming, fromOf, type Move, Pieces } from '../core/encoding.js';
import { survivesTrial } from '../core/generate.js';
import type { MoveList } from '../core/move-list.js';
import type { Position } from '../core/position.js';
import { PieceFlag } from '../core/variant.js';

/** Whether a legal move stays so. The new piece may be a screen where the old was none, or a royal that more can take. */
function staysLegal(position: Position, move: Move): boolean {
  const { loads, flags } = position.variant;
  const mover = position.board[fromOf(move)];
  const isAlike = loads[mover] === loads[(mover & ~Pieces.KindMask) | becomesOf(move)];
  return (isAlike && (flags[mover] & PieceFlag.Royal) === 0) || survivesTrial(position, move);
}

/** Adds a legal move again with a promotion, unless it has one already, or another rule has offered the same. */
export function addPromotion(position: Position, list: MoveList, move: Move, kind: number): void {
  const promotion = becoming(move, kind);
  if (becomesOf(move) === 0 && !list.includes(promotion) && staysLegal(position, promotion)) list.push(promotion);
}
