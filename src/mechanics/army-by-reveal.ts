import { armyOf, lowestBit } from '../core/encoding.js';
import { HAND } from '../core/hand.js';
import { type Rule, Stage } from '../core/mechanic.js';
import { InputError, quote } from '../definition/errors.js';

/** For two seats: neither has an army until the first reveal, whose colour goes to the seat that made it. */
export function armyByReveal(): Rule {
  return {
    id: 'army-by-reveal',
    stage: Stage.Consequence,
    summary: 'The first seat owns the colour of the first piece shown, and the second seat the other.',
    bind({ layout }) {
      const letterOf = (army: number): string => layout.armyName(army)[0].toLowerCase();
      const spellings = ['--', letterOf(1) + letterOf(2), letterOf(2) + letterOf(1)];
      return {
        after(position, ply) {
          if (ply.shown === 0 || position.commands(ply.seat) !== 0) return;
          position.command(ply.seat, 1 << armyOf(ply.shown));
          position.command(1 - ply.seat, 1 << (3 - armyOf(ply.shown)));
        },
        fields: [
          {
            slot: 3,
            read(position, text = '--') {
              const first = spellings.indexOf(text === '-' ? '--' : text);
              if (first < 0)
                throw new InputError(`FEN owners are ${quote(text)}, expected one of ${spellings.join(' ')}`);
              position.command(0, first === 0 ? 0 : 1 << first);
              position.command(1, first === 0 ? 0 : 1 << (3 - first));
            },
            write: (position) => spellings[position.commands(0) === 0 ? 0 : lowestBit(position.commands(0))],
          },
        ],
        refuse(position) {
          if (position.commands(0) !== 0) return undefined;
          if (position.seat !== 0) return 'no seat owns a colour yet, so the first seat must be to move';
          const hand = position.variant.find(HAND);
          const shown =
            layout.armies.some((army) => position.listSizes[army] > 0) || (hand && position.words[hand.word]);
          return shown ? 'no seat owns a colour, but a piece is face up' : undefined;
        },
      };
    },
  };
}
