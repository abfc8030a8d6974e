// For mechanics that add a promotion to a move after its legality has been tested.
import { becomesOf, becoming, type Move } from '../core/encoding.js';
import { checkFlagsAfter } from '../core/generate.js';
import type { MoveList } from '../core/move-list.js';
import type { Position } from '../core/position.js';
import type { GameDefinition } from '../definition/game-definition.js';

/** Whether a change could expose the royal piece: by making a screen, or a piece that more enemies may capture. */
export function mayExposeRoyal({ pieces }: GameDefinition, promoting: readonly string[]): boolean {
  return (
    Object.values(pieces).some(({ takes }) => takes) ||
    promoting.some((from) => pieces[from].neverScreens || pieces[from].immune)
  );
}

/** Adds a legal move again with a promotion, unless it has one already, or another rule has offered the same. */
export function addPromotion(position: Position, list: MoveList, move: Move, kind: number, mayExpose: boolean): void {
  const promotion = becoming(move, kind);
  if (becomesOf(move) !== 0 || list.includes(promotion)) return;
  if (!mayExpose || (checkFlagsAfter(position, promotion) & position.variant.forbidden) === 0) list.push(promotion);
}
