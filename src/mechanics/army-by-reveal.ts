import { ownerOf } from '../core/armies.js';
import { armyOf, lowestBit } from '../core/encoding.js';
import { HELD } from '../core/held.js';
import type { Position } from '../core/position.js';
import { InputError, quote } from '../definition/errors.js';
import { msg, type Text } from '../definition/phrase.js';
import { defineMechanic } from './define.js';

/** No seat has an army at first. Each gets the first free one that it reveals, and the last seat the one left over. */
export const armyByReveal = defineMechanic({
  id: 'army-by-reveal',
  rule: () => ({
    needs: ['pool'],
    withoutRoyals: true,
    summary: msg`A seat without an army takes that of the first piece that it shows, unless another seat owns it. The last seat
        gets the army that is left over.`,
    bind({ layout }) {
      const seats = [...layout.game.seats.keys()];
      const letters = layout.armies.map((army) => layout.armyLetter(army));
      const unowned = '-'.repeat(seats.length);
      const seatsWithoutArmy = (position: Position): number => {
        let mask = 0;
        for (let seat = 0; seat < seats.length; seat++) if (position.ownArmies(seat) === 0) mask |= 1 << seat;
        return mask;
      };
      return {
        triggers: { ply: {} },
        after(position, { shown, seat }) {
          if (shown === 0 || position.ownArmies(seat) !== 0 || ownerOf(position, armyOf(shown)) >= 0) return;
          position.setOwnArmies(seat, 1 << armyOf(shown));
          const rest = seatsWithoutArmy(position);
          if (rest === 0 || (rest & (rest - 1)) !== 0) return;
          let free = 1;
          while (ownerOf(position, free) >= 0) free++;
          position.setOwnArmies(lowestBit(rest), 1 << free);
        },
        fenField: {
          place: 3,
          read(position, text = '-') {
            const owners = [...(text === '-' ? unowned : text)];
            const refusal = (cause: Text): InputError => new InputError(msg`FEN owners are ${quote(text)}: ${cause}`);
            if (owners.length !== seats.length || owners.some((each) => each !== '-' && !letters.includes(each))) {
              throw refusal(msg`expected ${letters.join(', ')} or - for each of ${seats.length} seats`);
            }
            const owned = owners.filter((each) => each !== '-');
            if (new Set(owned).size < owned.length) throw refusal(msg`an army is owned twice`);
            if (owned.length === seats.length - 1)
              throw refusal(msg`the last seat must own the army that is left over`);
            for (const seat of seats) {
              position.setOwnArmies(seat, owners[seat] === '-' ? 0 : 2 << letters.indexOf(owners[seat]));
            }
          },
          write: (position) => seats.map((seat) => letters[lowestBit(position.ownArmies(seat)) - 1] ?? '-').join(''),
        },
        validate(position) {
          if (seats.some((seat) => position.ownArmies(seat) !== 0)) return undefined;
          if (position.seat !== 0) return msg`no seat owns a colour yet, so the first seat must be to move`;
          const hand = position.variant.find(HELD);
          const shown =
            layout.armies.some((army) => position.listSizes[army] > 0) || (hand && position.slots[hand.slot]);
          return shown ? msg`no seat owns a colour, but a piece is face up` : undefined;
        },
      };
    },
  }),
});
