import { piecesOf } from '../core/armies.js';
import { Verdicts } from '../core/encoding.js';
import { verdictFor } from '../core/endings.js';
import { asPhrase, msg } from '../definition/phrase.js';
import { defineMechanic, oneOf } from './define.js';

/** Stalemate is decided by the numbers of pieces, whichever side has no move. */
export const stalemateCount = defineMechanic({
  id: 'stalemate-count',
  parameters: { fewer: oneOf('wins', 'loses') },
  rule: ({ fewer }) => ({
    seats: 2,
    summary: msg`After a stalemate the side with fewer pieces ${asPhrase(fewer)}, and equal numbers draw.`,
    xboard: { boards: 'any' },
    bind: () => ({
      stuck(position, inCheck) {
        if (inCheck) return Verdicts.None;
        const lead = piecesOf(position, 0) - piecesOf(position, 1);
        return verdictFor(position, lead < 0 ? 0 : 1, lead === 0 ? 'draws' : fewer);
      },
      decidesStalemate: true,
    }),
  }),
});
