import { printable } from '../definition/errors.js';
import { type GameRecord, playerTag } from '../records/record.js';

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

const MARKS = ['', '!', '?', '!!', '??', '!?', '?!'];
const JUDGEMENTS: Readonly<Record<number, string>> = {
  10: '=',
  14: '+=',
  15: '=+',
  16: '+/-',
  17: '-/+',
  18: '+-',
  19: '-+',
};

/** PGN's numeric annotation glyphs (NAGs), as they are printed after a move. */
export const formatNags = (nags: readonly number[]): string =>
  nags.map((nag) => MARKS[nag] ?? ` ${JUDGEMENTS[nag] ?? `$${nag}`}`).join('');
