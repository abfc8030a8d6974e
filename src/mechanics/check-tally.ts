import { Verdicts } from '../core/encoding.js';
import { InputError, quote } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { defineMechanic, whole } from './define.js';

const MAX_CHECKS = 99;

/** A seat wins by giving so many checks. */
export const checkTally = defineMechanic({
  id: 'check-tally',
  parameters: { checks: whole(1, MAX_CHECKS) },
  rule: ({ checks }) => ({
    seats: 2,
    summary: msg`A side that has given ${checks} checks wins. The FEN has the checks that each still needs, before its
      counters.`,
    xboard: { boards: 'any' },
    bind(compiler) {
      compiler.traits.checksCount = true;
      const needed = [compiler.slot(), compiler.slot()];
      return {
        settle(position, { seat }) {
          if (position.seat !== seat && position.inCheck()) {
            position.set(needed[seat], position.slots[needed[seat]] - 1);
          }
        },
        ending: {
          reason: ['enough checks', '將軍次數達到目標', '将军次数达到目标'],
          isMaterial: true,
          verdict({ slots }) {
            if (slots[needed[0]] <= 0) return 0;
            return slots[needed[1]] <= 0 ? 1 : Verdicts.None;
          },
        },
        progress: ({ slots }, seat) => Math.max(0, 1 - slots[needed[seat]] / checks),
        fenField: {
          place: 'checks',
          read(position, text = `${checks}+${checks}`) {
            for (const [seat, count] of text.split('+').map(Number).entries()) {
              if (count > MAX_CHECKS) throw new InputError(msg`FEN checks ${quote(text)} may be at most ${MAX_CHECKS}`);
              position.set(needed[seat], count);
            }
          },
          write: ({ slots }) => needed.map((slot) => slots[slot]).join('+'),
        },
      };
    },
  }),
});
