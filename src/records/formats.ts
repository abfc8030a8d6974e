import type { Position } from '../core/position.js';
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
  if (format === 'fen') return `${atEnd(record, formatFen)}\n`;
  if (format !== 'svg') return makePgn(record, { ...options, notation: format === 'pgn' ? undefined : format });
  const last = record.moves.at(-1);
  const arrows = [...arrowsIn(record.variant, (last ?? record).comments), ...(view.arrows ?? [])];
  const whole = { lastMove: last?.move, title: titleOf(record), ...view, arrows };
  return `${atEnd(record, (position) => renderSvg(position, whole)).trimEnd()}\n`;
}

function formatPositionLine({ variant, startFen, moves }: GameRecord): string {
  const start = startFen === usualStart(variant) ? 'position startpos' : `position fen ${startFen}`;
  return moves.length === 0 ? start : `${start} moves ${moves.map(({ text }) => text).join(' ')}`;
}

function atEnd({ variant, startFen, moves }: GameRecord, show: (position: Position) => string): string {
  return withStart(variant, startFen, (position) => {
    for (const { move, outcome } of moves) position.make(move, outcome);
    return show(position);
  });
}

/** The players if all are known, or else what the record calls the game. */
function titleOf({ variant, tags }: GameRecord): string | undefined {
  const isKnown = (text: string | undefined): boolean => text !== undefined && !/^[-?\s]*$/.test(text);
  const players = variant.definition.seats.map((_, seat) => tags[playerTag(variant, seat)]);
  return players.every(isKnown) ? players.join(' – ') : [tags.Title, tags.Event].find(isKnown);
}
