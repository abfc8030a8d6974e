import { InputError } from '../definition/errors.js';
import { msg, pieceName, pieceNames } from '../definition/phrase.js';
import { defineMechanic, optional, PIECE, PIECES } from './define.js';

/** An explosive piece is removed with whatever it captures, and takes any captor but a royal one with it. */
export const mutualDestruction = defineMechanic({
  id: 'mutual-destruction',
  parameters: { piece: PIECE, spares: optional(PIECES) },
  rule: ({ piece, spares = [] }) => ({
    summary: msg`A ${pieceName(piece)} that captures is removed with its victim. A piece that captures a
      ${pieceName(piece)} is removed with it${spares.length > 0 ? msg`, unless it is a ${pieceNames(spares, ' or ')}` : ''}.
      Legality is judged after both have gone.`,
    bind(compiler) {
      const { layout } = compiler;
      const explosive = layout.kindMask([piece]);
      const { pieces } = layout.game;
      const royals = Object.keys(pieces).filter((name) => pieces[name].royal);
      if (royals.includes(piece))
        throw new InputError(msg`the ${piece} is royal, so mutual-destruction cannot remove it`);
      const spared = layout.kindMask([...spares, ...royals]);
      for (const each of compiler.piecesNamed(piece)) compiler.volatile[each] = 1;
      compiler.traits.powers.set(layout.kind(piece), { factor: 0.6 });
      return {
        triggers: { ply: { captures: true } },
        after(position, { mover, victim, to }) {
          if (victim === 0) return;
          if (((explosive >> mover) | ((explosive >> victim) & ~(spared >> mover))) & 1) position.capture(to);
        },
      };
    },
  }),
});
