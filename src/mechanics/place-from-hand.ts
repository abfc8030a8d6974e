import { armyOf, homeArmy } from '../core/encoding.js';
import { HELD } from '../core/held.js';
import { msg, pieceIn, pieceName } from '../definition/phrase.js';
import { defineMechanic, PIECE, ZONE } from './define.js';
import { dropping } from './dropping.js';

/** A piece starts in hand, and its owner's first ply places it. */
export const placeFromHand = defineMechanic({
  id: 'place-from-hand',
  parameters: { piece: PIECE, zone: ZONE },
  rule: ({ piece, zone }) => ({
    excludes: ['draw-and-drop'],
    summary: msg`The ${pieceName(piece)} starts in hand. Its side's first ply puts it on ${zone.label}, written like K@e1.`,
    bind(compiler) {
      const { layout } = compiler;
      const { slot } = compiler.use(HELD);
      return {
        ...dropping(compiler, { zone, resetsClock: false }),
        validate(position) {
          const held = position.slots[slot];
          if (held === 0) return undefined;
          if (layout.nameOf(held) !== piece) return msg`only the ${pieceIn(layout.game, piece)} can be in hand`;
          return armyOf(held) === homeArmy(position.seat)
            ? undefined
            : msg`the ${pieceIn(layout.game, piece)} is in hand, so its side must be to move`;
        },
      };
    },
  }),
});
