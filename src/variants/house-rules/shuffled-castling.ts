import type { Definition } from '../../core/mechanic.js';
import { hasRule } from '../../definition/game-definition.js';
import { type CastlingOptions, castling } from '../../mechanics/castling.js';
import type { HouseRule } from './house-rule.js';

export const shuffledCastling: HouseRule = {
  id: 'shuffled-castling',
  names: { en: 'Chess960 castling', zhHant: ['任意佈陣易位'], zhHans: ['任意布阵易位'] },
  summary: 'King and rooks may start on any files, and castle to the usual squares.',
  defines: ['the way to castle'],
  apply: (game) => ({
    ...game,
    rules: game.rules.map((rule) =>
      rule.id === castling.id ? castling({ ...(rule.parameters as CastlingOptions), shuffled: true }) : rule,
    ),
  }),
};

/** The game, taking that house rule if two sides castle in it, and otherwise not. */
export function offeringShuffledCastling(game: Definition): Definition {
  const others = game.houseRules.filter((id) => id !== shuffledCastling.id);
  const castles = game.armies.length === 2 && hasRule(game, castling.id);
  return { ...game, houseRules: castles ? [...others, shuffledCastling.id] : others };
}
