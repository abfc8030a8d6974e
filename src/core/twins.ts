import { type Heading, turned } from '../definition/board.js';
import type { GameDefinition, PieceDefinition } from '../definition/game-definition.js';
import { armyOf, kindOf, NOBODY, Pieces } from './encoding.js';
import type { Layout } from './layout.js';

/** Whether a piece's paths stay the same when its army is turned by so many headings, wherever that army sits. */
function isUnchangedByTurn(game: GameDefinition, piece: PieceDefinition, turn: number): boolean {
  const isClosed = (headings: readonly Heading[]): boolean =>
    headings.every((heading) => headings.includes(turned(heading, turn, game.board.headings)));
  if (piece.area || piece.stands || (piece.royal && !isClosed(game.facing?.headings ?? []))) return false;
  return piece.moves.every((pattern) => {
    if (pattern.from) return false;
    if (pattern.shape !== 'borrowed') return !pattern.reach && isClosed(pattern.headings);
    return pattern.pieces.every((lender) => isUnchangedByTurn(game, game.pieces[lender], turn));
  });
}

/** For each piece, the first of its kind with the same paths. They share their tables: seven armies may need only one. */
export function twinsOf(layout: Layout): Uint8Array {
  const { game, pieces } = layout;
  const twins = new Uint8Array(Pieces.Count);
  const forward = (piece: number): Heading => game.armies[armyOf(piece) - 1].forward;
  for (const piece of pieces) {
    const isTwin = (other: number): boolean =>
      other === piece ||
      (kindOf(other) === kindOf(piece) &&
        armyOf(other) !== NOBODY &&
        isUnchangedByTurn(game, layout.definitionOf(piece), forward(piece) - forward(other)));
    twins[piece] = pieces.find(isTwin) ?? piece;
  }
  return twins;
}
