import type { Definition } from '../../core/mechanic.js';
import { LIMITS } from '../../definition/check.js';
import type { PieceDefinition } from '../../definition/game-definition.js';
import { shortHop } from '../../mechanics/short-hop.js';

/** A hop's screen may lie outside the piece's area, which the compiled lines do not cover. */
function unboundHops(piece: PieceDefinition): PieceDefinition {
  const moves = piece.moves.map((pattern) =>
    pattern.shape === 'line' && pattern.over === 'screen' && pattern.betza && (piece.area || pattern.reach)
      ? { ...pattern, beyond: pattern.beyond ?? LIMITS.files }
      : pattern,
  );
  return { ...piece, moves };
}

/** The game with the mechanic for short hops if any of its pieces needs it, and otherwise without. */
export function withShortHops(game: Definition): Definition {
  const pieces = Object.fromEntries(Object.entries(game.pieces).map(([name, piece]) => [name, unboundHops(piece)]));
  const isNeeded = Object.values(pieces).some(({ moves }) =>
    moves.some((each) => each.shape === 'line' && each.beyond),
  );
  const rule = shortHop();
  return { ...game, pieces, rules: [...game.rules.filter(({ id }) => id !== rule.id), ...(isNeeded ? [rule] : [])] };
}
