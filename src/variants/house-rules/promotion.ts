// House rules by which a piece turns into another.
import type { Definition } from '../../core/mechanic.js';
import { DIAGONAL, ORTHOGONAL } from '../../definition/board.js';
import { withChanges, withPieces, withRule } from '../../definition/edit.js';
import type { PieceDefinition } from '../../definition/game-definition.js';
import { leap, step } from '../../definition/patterns.js';
import { ranks } from '../../definition/zones.js';
import { changeInPlace } from '../../mechanics/change-in-place.js';
import { GOLD } from '../western-moves.js';
import { LAST_RANK } from '../xiangqi.js';
import { DEFINES, type HouseRule } from './house-rule.js';

export const FIGHTERS = ['chariot', 'horse', 'cannon'];
export const PROMOTION_RULING = 'Promotion is compulsory and permanent, whatever has been captured.';

/** Makes soldiers promote to some of the game's pieces, and to new ones. */
export function promoting(game: Definition, old: string[], added: Record<string, PieceDefinition> = {}): Definition {
  return withPieces(game, {
    ...added,
    soldier: { promotion: { zone: LAST_RANK, to: [...old, ...Object.keys(added)] } },
  });
}

const PROMOTION = { rulings: [PROMOTION_RULING], defines: [DEFINES.promotion] };

export const promote: HouseRule = {
  id: 'promote',
  names: { en: 'Promotion', zhHant: ['兵升變'], zhHans: ['兵升变'] },
  summary: 'On the last rank a soldier becomes a chariot, horse or cannon.',
  ...PROMOTION,
  apply: (game) => promoting(game, FIGHTERS),
};

export const promoteAll: HouseRule = {
  id: 'promote-all',
  names: { en: 'Promotion to any piece', zhHant: ['兵升變士象'], zhHans: ['兵升变士象'] },
  summary:
    'On the last rank a soldier becomes a chariot, horse or cannon, or an advisor or elephant that goes anywhere.',
  ...PROMOTION,
  apply: (game) =>
    promoting(game, FIGHTERS, {
      'free advisor': { letter: 'F', glyphs: ['仕', '士'], moves: [step(DIAGONAL)] },
      'free elephant': { letter: 'X', glyphs: ['相', '象'], moves: [leap(DIAGONAL, { straight: 2 })] },
    }),
};

export const promoteKing: HouseRule = {
  id: 'promote-king',
  names: { en: "Promotion to a king's move", zhHant: ['半升變將', '半升變'], zhHans: ['半升变将', '半升变'] },
  summary: 'On the last rank a soldier gains the step of a king, anywhere on the board.',
  ...PROMOTION,
  apply: (game) =>
    promoting(game, [], { 'half-promoted soldier': { letter: 'W', glyphs: ['兵', '卒'], moves: [step(ORTHOGONAL)] } }),
};

export const promoteGold: HouseRule = {
  id: 'promote-gold',
  names: { en: 'Promotion to gold', zhHant: ['半升變金將', '半升變'], zhHans: ['半升变金将', '半升变'] },
  summary: "On the last rank a soldier becomes shogi's gold.",
  ...PROMOTION,
  apply: (game) => promoting(game, [], { gold: { letter: 'G', glyphs: ['金'], moves: [GOLD] } }),
};

export const guardsToSoldiers: HouseRule = {
  id: 'guards-to-soldiers',
  names: { en: 'Guards to soldiers', zhHant: ['仕相升變'], zhHans: ['仕相升变'] },
  summary: 'As a whole move, an advisor or elephant on the back rank may turn into a soldier.',
  rulings: ['Only its own back rank counts.', 'No position is dead, unless the kings are bare.'],
  defines: [],
  apply: (game) =>
    withRule(
      withChanges(game, { adjudication: { dead: undefined } }),
      changeInPlace({ pieces: ['advisor', 'elephant'], zone: ranks(1), to: 'soldier' }),
    ),
};
