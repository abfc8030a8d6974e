// Names as the page shows them.
import type { Piece, Seat } from '../../core/encoding.js';
import type { Position } from '../../core/position.js';
import type { Variant } from '../../core/variant.js';
import type { Names } from '../../definition/game-definition.js';
import { seatLabel } from '../../diagram/text/style.js';
import { describe } from '../../explain/descriptions.js';
import { gameName, localName } from '../../explain/game-names.js';
import { seatAndArmy } from '../../explain/seats.js';
import { chinesePieceName } from '../../i18n/pieces.js';
import { lookUp } from '../../variants/registry.js';
import { display, preferences } from './preferences.js';

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const folded = (text: string): string => text.normalize('NFKC').toLowerCase();

/** Whether a name has what the user searches for, in either case and width. */
export const hasText = (name: string, wanted: string): boolean => folded(name).includes(folded(wanted).trim());

export const seatName = (position: Position, seat: Seat): string =>
  capitalize(seatLabel(position, seat, display().style));

export const seatAndArmyName = (position: Position, seat: Seat): string =>
  capitalize(seatAndArmy(position, seat, display().style));

export function pieceName({ layout, definition }: Variant, piece: Piece): string {
  const [name, { language }] = [layout.nameOf(piece), preferences];
  return language === 'en' ? name : chinesePieceName(definition, name, language);
}

export const nameIn = (names: Names): string => localName(names, display().style);

/** A kept game may be one whose variant file is not loaded now. */
export const variantName = (id: string): string =>
  lookUp(id.split('+')[0]).length === 1 ? gameName({ id }, display().style) : id;

/** A game's or a house rule's summary. */
export const summaryOf = ({ summary }: { readonly summary: string }): string => describe(summary, preferences.language);
