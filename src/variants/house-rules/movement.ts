// House rules that change where the usual pieces go.
import { DIAGONAL, ORTHOGONAL, type Point } from '../../definition/board.js';
import { withChanges, withPieces, withRule } from '../../definition/edit.js';
import { hop, leap, type Pattern, step } from '../../definition/patterns.js';
import { points } from '../../definition/zones.js';
import { pass } from '../../mechanics/pass.js';
import { OWN_HALF } from '../xiangqi.js';
import { DEFINES, type HouseRule } from './house-rule.js';

export const facingKings: HouseRule = {
  id: 'facing-kings',
  names: { en: 'Facing kings', zhHant: ['王可見王'], zhHans: ['王可见王'] },
  summary: 'The kings may face, to no effect.',
  defines: [],
  apply: (game) => withChanges(game, { facing: undefined }),
};

export const openPalace: HouseRule = {
  id: 'open-palace',
  names: { en: 'Open palace', zhHant: ['將士出格'], zhHans: ['将士出格'] },
  summary: 'King and advisors may go anywhere in their own half.',
  defines: [DEFINES.palace],
  apply: (game) => withPieces(game, { king: { area: OWN_HALF }, advisor: { area: OWN_HALF } }),
};

const unblocked = (pattern: Pattern): Pattern =>
  pattern.shape === 'leap' ? { ...pattern, blockedBy: 'none' } : pattern;

export const freeLegs: HouseRule = {
  id: 'free-legs',
  names: { en: 'Free legs', zhHant: ['活躍版象馬'], zhHans: ['活跃版象马'] },
  summary: 'Nothing blocks a horse or an elephant.',
  defines: [DEFINES.legs],
  apply: (game) =>
    withPieces(
      game,
      Object.fromEntries(
        ['horse', 'elephant', 'free elephant']
          .filter((name) => name in game.pieces)
          .map((name) => [name, { moves: game.pieces[name].moves.map(unblocked) }]),
      ),
    ),
};

export const hoppingCannon: HouseRule = {
  id: 'hopping-cannon',
  names: { en: 'Hopping cannon', zhHant: ['炮跳子移動'], zhHans: ['炮跳子移动'] },
  summary: 'The cannon needs one screen to move, as well as to capture.',
  defines: [DEFINES.cannon],
  apply: (game) => withPieces(game, { cannon: { moves: [hop(ORTHOGONAL)] } }),
};

export const passWhenStuck: HouseRule = {
  id: 'pass',
  names: { en: 'Pass', zhHant: ['可棄權'], zhHans: ['可弃权'] },
  summary: 'A side with no legal move passes instead of losing, unless it is in check.',
  rulings: ['Two passes in a row draw.'],
  defines: [],
  apply: (game) => withRule(game, pass({ when: 'when-stuck' })),
};

const sameHalf = (from: Point, to: Point): boolean => OWN_HALF.has(from) === OWN_HALF.has(to);

export const crossingElephants: HouseRule = {
  id: 'crossing-elephants',
  names: { en: 'Crossing elephants', zhHant: ['象過河'], zhHans: ['象过河'] },
  summary: 'An elephant may step across the river on the c- or g-file, and moves as usual in either half.',
  rulings: ['No position is dead, unless the kings are bare.'],
  defines: [DEFINES.elephant],
  apply: (game) =>
    withChanges(game, {
      pieces: {
        elephant: {
          area: undefined,
          moves: [
            leap(DIAGONAL, { straight: 2, reach: { label: 'never across the river', allows: sameHalf } }),
            step(ORTHOGONAL, {
              only: 'move',
              from: points('c5', 'g5', 'c6', 'g6'),
              reach: { label: 'only across the river', allows: (from, to) => !sameHalf(from, to) },
            }),
          ],
        },
      },
      adjudication: { dead: undefined },
    }),
};
