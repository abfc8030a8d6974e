import { printable } from '../definition/errors.js';
import { type GameRecord, playerTag } from '../records/record.js';
import { MARKS } from '../records/words.js';

/** The players, event, date and result, as far as the record gives them. */
export function recordTitle({ variant, tags, result }: GameRecord): string {
  const known = (name: string): string[] => (/^[-?.\s]*$/.test(tags[name] ?? '') ? [] : [tags[name]]);
  const players = variant.definition.seats.flatMap((_, seat) => known(playerTag(variant, seat)));
  const parts = [
    players.join(' - '),
    ...known('Title'),
    ...known('Event'),
    ...known('Date'),
    result === '*' ? '' : result,
  ];
  return printable([...new Set(parts)].filter((part) => part !== '').join(', '));
}

/** The first way of writing each NAG that any terminal can show. */
const NAG_SYMBOLS = new Map([...MARKS].flatMap(([text, nag]) => (text < '~' ? [[nag, text] as const] : [])).reverse());

/** PGN's numeric annotation glyphs (NAGs), as they are printed after a move. */
export const formatNags = (nags: readonly number[]): string =>
  nags.map((nag) => (nag === 0 ? '' : `${nag > 6 ? ' ' : ''}${NAG_SYMBOLS.get(nag) ?? `$${nag}`}`)).join('');
