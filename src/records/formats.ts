import { arrowsIn } from '../diagram/comment-arrows.js';
import { renderSvg, type SvgView } from '../diagram/svg.js';
import { formatFen } from '../notation/fen.js';
import type { NotationOptions } from '../notation/notations.js';
import { makePgn } from './pgn-writer.js';
import { type GameRecord, playerTag } from './record.js';
import { usualStart, withStart } from './start.js';

export const RECORD_FORMATS = ['pgn', 'iccs', 'wxf', 'chinese', 'san', 'uci', 'fen', 'svg'] as const;
export type RecordFormat = (typeof RECORD_FORMATS)[number];

/**
 * A record as text that ends in a line break. `uci` is its main line as a `position` command, `fen` and `svg` show where
 * that line ends, and the rest are PGN. A picture has the arrows of the last comments, and any in `view`.
 */
export function formatRecord(
  record: GameRecord,
  format: RecordFormat,
  options: NotationOptions = {},
  view: SvgView = {},
): string {
  if (format === 'uci') return `${formatPositionLine(record)}\n`;
  if (format !== 'fen' && format !== 'svg')
    return makePgn(record, { ...options, notation: format === 'pgn' ? undefined : format });
  return withStart(record.variant, record.startFen, (position) => {
    for (const { move, outcome } of record.moves) position.make(move, outcome);
    if (format === 'fen') return `${formatFen(position)}\n`;
    const last = record.moves.at(-1);
    const arrows = [...arrowsIn(record.variant, (last ?? record).comments), ...(view.arrows ?? [])];
    return renderSvg(position, { lastMove: last?.move, title: titleOf(record), ...view, arrows });
  });
}

function formatPositionLine({ variant, startFen, moves }: GameRecord): string {
  const start = startFen === usualStart(variant) ? 'position startpos' : `position fen ${startFen}`;
  return moves.length === 0 ? start : `${start} moves ${moves.map(({ text }) => text).join(' ')}`;
}

/** The players if all are known, or else what the record calls the game. */
function titleOf({ variant, tags }: GameRecord): string | undefined {
  const isKnown = (text: string | undefined): boolean => text !== undefined && !/^[-?\s]*$/.test(text);
  const players = variant.definition.seats.map((_, seat) => tags[playerTag(variant, seat)]);
  return players.every(isKnown) ? players.join(' – ') : [tags.Title, tags.Event].find(isKnown);
}
