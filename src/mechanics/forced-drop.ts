import { armyOf, becomesOf, homeArmy, isDrop, type Move, Want } from '../core/encoding.js';
import { legalMoves } from '../core/generate.js';
import { HANDS } from '../core/hands.js';
import { msg, pieceName } from '../definition/phrase.js';
import { defineMechanic, optional, PIECE } from './define.js';

const BARRED = [
  'a drop is compulsory: {moves}',
  '必須先打入手中的棋子：{moves}',
  '必须先打入手中的棋子：{moves}',
] as const;

/** A seat that can drop a piece must. */
export const forcedDrop = defineMechanic({
  id: 'forced-drop',
  parameters: { piece: optional(PIECE) },
  rule: ({ piece }) => ({
    needs: ['drops'],
    summary: piece
      ? msg`A side that can drop a ${pieceName(piece)} must do so.`
      : 'A side that can drop a piece must do so.',
    xboard: { boards: 'any' },
    bind(compiler) {
      const hands = compiler.use(HANDS);
      const forced = hands.pieces.filter((each) => piece === undefined || compiler.layout.nameOf(each) === piece);
      const kinds = hands.drops.reduce((mask, drop) => mask | (Number(forced.includes(drop.held)) << drop.piece), 0);
      const isForced = (move: Move): boolean => isDrop(move) && ((kinds >> becomesOf(move)) & 1) === 1;
      return {
        triggers: { generation: { slots: forced.map((each) => hands.slots[each]) } },
        filter(position, list, want) {
          if (!forced.some((each) => armyOf(each) === homeArmy(position.seat) && hands.count(position, each) > 0))
            return;
          // A list of noisy moves does not show whether there is a drop.
          const canDrop = (want === Want.Noisy ? legalMoves(position) : list.toArray()).some(isForced);
          list.retain((_, move) => (canDrop ? isForced(move) : !isDrop(move)), position);
        },
        whyBarred: (explainer) => explainer.say(BARRED, { moves: explainer.examples() }),
      };
    },
  }),
});
