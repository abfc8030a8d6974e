// A book's moves and a game's opening, as a player reads them.
import type { Position } from '../../core/position.js';
import type { Variant } from '../../core/variant.js';
import { formatTable } from '../../diagram/text/table.js';
import { type DisplayOptions, displayMove } from '../../explain/moves.js';
import { BOOK } from '../../i18n/book.js';
import { type Language, translate } from '../../i18n/translate.js';
import type { Played } from '../../notation/coordinates.js';
import { type Book, type BookMove, bookMoves } from './book.js';
import { openingOf } from './shipped.js';

const percent = (part?: number): string => {
  if (part === undefined) return '-';
  return part > 0 && part < 0.005 ? '<1%' : `${Math.round(100 * part)}%`;
};

/** A row of headings, and a row for each move. A book of games shows their results, and the shipped one names. */
export function bookTable(position: Position, moves: readonly BookMove[], display: DisplayOptions): string[][] {
  const { language } = display.style;
  const headings = moves[0]?.tally
    ? [BOOK.move, BOOK.games, BOOK.wins, BOOK.draws, BOOK.losses, BOOK.score, BOOK.share]
    : [BOOK.move, BOOK.share, BOOK.name];
  const rows = moves.map(({ move, tally, score, share, opening }) => {
    const cells = tally
      ? [tally.games, tally.wins, tally.draws, tally.losses, percent(score), percent(share)]
      : [percent(share), opening ? translate(opening, language) : ''];
    return [displayMove(position, move, display), ...cells.map(String)];
  });
  return [headings.map((heading) => translate(heading, language)), ...rows];
}

export function formatBookMoves(book: Book, position: Position, display: DisplayOptions): string[] {
  const moves = bookMoves(book, position);
  if (moves.length === 0) return [translate(BOOK.noMoves, display.style.language)];
  return formatTable(bookTable(position, moves, display), moves[0].tally ? [0] : [0, 2]);
}

/** A line that names the opening, if it has a name and took more than `since` plies to reach. */
export function openingLines(
  variant: Variant,
  fen: string,
  plies: readonly Played[],
  language: Language,
  since = 0,
): string[] {
  const opening = openingOf(variant, fen, plies);
  if (!opening || opening.plies <= since) return [];
  return [translate(BOOK.opening, language, { name: translate(opening.name, language) })];
}
