import { armyOf, homeArmy, Verdicts } from '../core/encoding.js';
import { nextOpponent } from '../core/endings.js';
import { msg, pieceIn, pieceName, sideTerm } from '../definition/phrase.js';
import { defineMechanic, PIECE } from './define.js';

/** Capturing this piece wins, but check does not protect it. */
export const vitalPiece = defineMechanic({
  id: 'vital-piece',
  parameters: { piece: PIECE },
  rule: ({ piece: name }) => ({
    seats: 2,
    fixed: [name],
    summary: msg`Capturing the ${pieceName(name)} wins at once. Check does not bind it: it may be left under attack.`,
    xboard: { boards: 'any' },
    bind(compiler) {
      const { layout } = compiler;
      const pieces = compiler.piecesNamed(name);
      compiler.traits.vitalKinds |= layout.kindMask([name]);
      return {
        ending: {
          reason: [`the ${name} is captured`, '主將被吃', '主将被吃'],
          isMaterial: true,
          verdict(position) {
            for (let i = 0; i < pieces.length; i++) {
              if (position.counts[pieces[i]] === 0) return nextOpponent(position, armyOf(pieces[i]) - 1);
            }
            return Verdicts.None;
          },
        },
        validate(position) {
          for (const piece of pieces) {
            const count = position.counts[piece];
            // Where both sides have one, the turn tells which of them has just lost it.
            const mayBeGone = pieces.length === 1 || armyOf(piece) === homeArmy(position.seat);
            if (count > 1 || (count === 0 && !mayBeGone)) {
              return msg`${sideTerm(layout.armyName(armyOf(piece)))} has ${count} of the ${pieceIn(layout.game, name)}, expected 1`;
            }
          }
          return undefined;
        },
      };
    },
  }),
});
