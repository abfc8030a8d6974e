import type { Definition } from '../../core/mechanic.js';
import { withChanges } from '../../definition/edit.js';
import type { DropOptions } from '../../mechanics/drops.js';
import { drops } from '../../mechanics/drops.js';
import { OWN_HALF } from '../xiangqi.js';
import type { HouseRule } from './house-rule.js';

/** A hand is listed in Fairy-Stockfish's order, and any other pieces follow. */
function optionsFor({ board, pieces }: Definition): DropOptions {
  const others = Object.keys(pieces).filter((name) => !pieces[name].royal);
  const listed = (order: string): string[] =>
    [...new Set([...order.split(' '), ...others])].filter((name) => pieces[name]);
  if (!board.drawing.rivers) return { pieces: listed('advisor elephant horse soldier cannon chariot') };
  return {
    pieces: listed('elephant horse soldier cannon advisor chariot'),
    zone: OWN_HALF,
    reachable: true,
    checks: false,
  };
}

export const dropsRule: HouseRule = {
  id: 'drops',
  names: { en: 'Drops', zhHant: ['打入'], zhHans: ['打入'] },
  summary: 'A captured piece changes sides, and its captor may drop it in place of a move.',
  rulings: ["The limits on drops are those of Fairy-Stockfish's xiangqihouse and janggihouse."],
  defines: [],
  apply: (game) =>
    withChanges(game, { rules: [...game.rules, drops(optionsFor(game))], adjudication: { dead: undefined } }),
};
