// Seats, as a player reads them.
import { lowestBit, type Seat } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { armyLabel, seatLabel, type TextStyle } from '../diagram/text/style.js';
import { PLAY } from '../i18n/play.js';
import { translate } from '../i18n/translate.js';

/** Whether the seat starts with an army, rather than getting one when the first piece is turned over. */
export function hasOwnArmy({ definition: { seats, armies } }: Variant, seat: Seat): boolean {
  return armies.some(({ name }) => name.toLowerCase() === seats[seat].name.toLowerCase());
}

/** `Red`; or `First (Black)`, once a seat that started without an army has one. */
export function seatAndArmy(position: Position, seat: Seat, style: TextStyle): string {
  const { variant } = position;
  const label = seatLabel(position, seat, style);
  if (hasOwnArmy(variant, seat) || position.ownArmies(seat) === 0) return label;
  return translate(PLAY.withArmy, style.language, {
    seat: label,
    army: armyLabel(variant, lowestBit(position.ownArmies(seat)), style),
  });
}
