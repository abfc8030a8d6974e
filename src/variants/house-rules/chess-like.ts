// House rules that bring in the moves of Western chess.
import type { Definition } from '../../core/mechanic.js';
import { DIAGONAL, DIAGONALLY_FORWARD, EVERY_WAY, FORWARD, ORTHOGONAL, SIDEWAYS } from '../../definition/board.js';
import { withChanges, withPieces, withRule } from '../../definition/edit.js';
import { hop, type Pattern, slide, step } from '../../definition/patterns.js';
import { ranks } from '../../definition/zones.js';
import { enPassant } from '../../mechanics/en-passant.js';
import { KNIGHT, pawnMoves, SILVER } from '../western-moves.js';
import { FAR_HALF, LAST_RANK, OWN_HALF } from '../xiangqi.js';
import { DEFINES, type HouseRule } from './house-rule.js';
import { FIGHTERS, PROMOTION_RULING, promoting } from './promotion.js';

const SOLDIER_RANK = ranks(4);
const DOUBLE_STEP_RULING =
  'A soldier on rank 4, however it got there, has the double step, and may then be taken en passant.';

/** Makes soldiers chess pawns: everywhere, or only until they have other moves across the river. */
function withChessPawns(game: Definition, across?: Pattern[]): Definition {
  const moves = [...pawnMoves({ from: across && OWN_HALF, doubleStepFrom: SOLDIER_RANK }), ...(across ?? [])];
  return withRule(withPieces(game, { soldier: { moves } }), enPassant());
}

export const chessPawns: HouseRule = {
  id: 'chess-pawns',
  names: { en: 'Chess pawns', zhHant: ['兵卒移動/吃子'], zhHans: ['兵卒移动/吃子'] },
  summary:
    'A soldier is a chess pawn at home. Across the river it steps orthogonally and captures diagonally, any way.',
  rulings: [DOUBLE_STEP_RULING, 'Back in its own half it is a chess pawn again.'],
  defines: [DEFINES.soldier],
  apply: (game) =>
    withChessPawns(game, [
      step(ORTHOGONAL, { only: 'move', from: FAR_HALF }),
      step(DIAGONAL, { only: 'capture', from: FAR_HALF }),
    ]),
};

export const chessPawnsPromote: HouseRule = {
  id: 'chess-pawns-promote',
  names: { en: 'Promoting chess pawns', zhHant: ['兵卒移動/吃子升變'], zhHans: ['兵卒移动/吃子升变'] },
  summary: 'A soldier is a chess pawn everywhere, and promotes to a chariot, horse or cannon.',
  rulings: [DOUBLE_STEP_RULING, PROMOTION_RULING],
  defines: [DEFINES.soldier, DEFINES.promotion],
  apply: (game) => promoting(withChessPawns(game), FIGHTERS),
};

export const creative: HouseRule = {
  id: 'creative',
  names: { en: 'Creative moves', zhHant: ['創意走法'], zhHans: ['创意走法'] },
  summary: 'No areas, legs or eyes: the pieces move much as in chess and shogi, and elephants become queens.',
  rulings: [
    DOUBLE_STEP_RULING,
    PROMOTION_RULING,
    'A soldier does not promote to a queen. The kings still may not face on a file. No position is dead, unless the kings are bare.',
  ],
  defines: Object.values(DEFINES),
  apply(game) {
    const freed = withChanges(game, {
      pieces: {
        king: { area: undefined, moves: [step(EVERY_WAY)] },
        advisor: { area: undefined, moves: [slide(DIAGONAL)] },
        elephant: { area: undefined, moves: [SILVER], promotion: { zone: LAST_RANK, to: ['queen'] } },
        horse: { moves: [KNIGHT] },
        cannon: { moves: [hop(EVERY_WAY)] },
        queen: { letter: 'Q', glyphs: ['后'], moves: [slide(EVERY_WAY)] },
      },
      adjudication: { dead: undefined },
      needsOwnWeights: true,
    });
    const across = [step([...FORWARD, ...DIAGONALLY_FORWARD, ...SIDEWAYS], { from: FAR_HALF })];
    return promoting(withChessPawns(freed, across), [...FIGHTERS, 'advisor'], {
      silver: { letter: 'S', glyphs: ['銀'], simplified: ['银'], moves: [SILVER] },
    });
  },
};
