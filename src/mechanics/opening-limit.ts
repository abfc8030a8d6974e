import { armyOf, fromOf, type Move, toOf } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { msg, pieceName } from '../definition/phrase.js';
import { defineMechanic, PIECE, ZONE } from './define.js';

const BARRED = [
  'that piece may not go so far in the first round',
  '第一回合這個棋子不能走那麼遠',
  '第一回合这个棋子不能走那么远',
] as const;

/** In the first round, a piece keeps to a zone. */
export const openingLimit = defineMechanic({
  id: 'opening-limit',
  parameters: { piece: PIECE, zone: ZONE },
  rule: ({ piece, zone }) => ({
    summary: msg`While the move number is 1, a ${pieceName(piece)} may move and capture only within ${zone.label}. It
      still gives check beyond.`,
    bind(compiler) {
      const { layout } = compiler;
      const kinds = layout.kindMask([piece]);
      const zones = [0, ...layout.armies].map((army) => layout.zone(army, zone));
      // The move number is in no key, so the part of it that matters is kept in a slot.
      const opening = compiler.slot();
      const update = (position: Position): void => position.set(opening, position.moveNumber === 1 ? 1 : 0);
      const isAllowed = ({ board }: Position, move: Move): boolean =>
        ((kinds >> board[fromOf(move)]) & 1) === 0 || zones[armyOf(board[fromOf(move)])][toOf(move)] === 1;
      return {
        triggers: { generation: { slots: [opening] }, ply: { slots: [opening] } },
        filter(position, list) {
          if (position.slots[opening] !== 0) list.retain(isAllowed, position);
        },
        settle: update,
        prepare: update,
        whyBarred: (explainer) => explainer.say(BARRED),
        keepsAlive: (position) => position.slots[opening] !== 0 && layout.game.pieces[piece].royal === true,
      };
    },
  }),
});
