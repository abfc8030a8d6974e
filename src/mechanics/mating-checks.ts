import { canCapture } from '../core/attacks.js';
import { Hashed } from '../core/compiler.js';
import { homeArmy, Verdicts } from '../core/encoding.js';
import { drawnVerdict } from '../core/endings.js';
import type { Position } from '../core/position.js';
import { joined, msg, pieceNames } from '../definition/phrase.js';
import { defineMechanic, optional, PIECES } from './define.js';

/** The mask of the kinds that check the seat to move. */
function checkingKinds(position: Position): number {
  if (!position.inCheck()) return 0;
  const [royal, enemy] = [position.royals[homeArmy(position.seat)], homeArmy(1 - position.seat)];
  let kinds = 0;
  for (let i = 0; i < position.listSizes[enemy]; i++) {
    const cell = position.cellOf(enemy, i);
    if (canCapture(position, cell, royal)) kinds |= 1 << position.board[cell];
  }
  return kinds;
}

/** What a mate is worth depends on the pieces that gave the checks. A FEN does not record the earlier checks. */
export const matingChecks = defineMechanic({
  id: 'mating-checks',
  parameters: { needed: PIECES, barred: optional(PIECES) },
  rule: ({ needed, barred = [] }) => ({
    seats: 2,
    summary: joined(
      [
        msg`A mate is a draw unless it ends an unbroken series of checks, of which one was by a
          ${pieceNames(needed, ' or ')}.`,
        ...(barred.length > 0 ? [msg`A side that mates with only a ${pieceNames(barred, ' or ')} loses.`] : []),
      ],
      ' ',
    ),
    xboard: { boards: 'any' },
    bind(compiler) {
      const [neededKinds, barredKinds] = [needed, barred].map((names) => compiler.layout.kindMask(names));
      /** By seat: 1 if the series of checks against it has had a needed one. */
      const qualifies = [compiler.slot(Hashed.InSearch), compiler.slot(Hashed.InSearch)];
      const update = (position: Position): void => {
        const slot = qualifies[position.seat];
        if (!position.inCheck()) position.set(slot, 0);
        else if (checkingKinds(position) & neededKinds) position.set(slot, 1);
      };
      return {
        settle: update,
        prepare: update,
        stuck(position) {
          const kinds = checkingKinds(position);
          if (kinds === 0) return Verdicts.None;
          if ((kinds & ~barredKinds) === 0) return position.seat;
          return position.slots[qualifies[position.seat]] === 0 ? drawnVerdict(position) : Verdicts.None;
        },
      };
    },
  }),
});
