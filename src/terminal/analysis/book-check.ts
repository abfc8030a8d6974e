// Searches every move of a book, and lists the doubtful ones.
import { displayMove, formatNumberedMoves, formatScore } from '../../explain/moves.js';
import type { Game } from '../../game/game.js';
import { BOOK_COMMAND } from '../../i18n/book.js';
import { translate } from '../../i18n/translate.js';
import { parseMove } from '../../notation/coordinates.js';
import { recordOf } from '../../records/record.js';
import type { Book } from '../../session/book/book.js';
import { checkBook } from '../../session/book/check.js';
import { lossOf } from '../../session/judge.js';
import { replayLine } from '../../session/study.js';
import type { ReviewContext } from './records.js';

/** Prints each fault with the line that leads to it, and then a summary. Returns how many faults there are. */
export async function reportBookFaults(
  book: Book,
  game: Game,
  context: ReviewContext,
  print: (line: string) => void,
): Promise<number> {
  const { progress } = context;
  const { language } = context.style;
  let [count, faults, worst] = [0, 0, 0];
  await context.engine.prepare(game.variant);
  for await (const { score, pv, best, fault } of checkBook(book, game, context)) {
    progress.show(translate(BOOK_COMMAND.checking, language, { count: ++count }));
    worst = Math.max(worst, lossOf(best.score, score));
    if (!fault) continue;
    faults++;
    const { position } = game;
    const [played, better] = [pv, best.pv].map(([first]) => displayMove(position, parseMove(position, first), context));
    const line = [...formatNumberedMoves(replayLine(recordOf(game)), context), played].join(' ');
    const scores = { score: formatScore(score), bestScore: formatScore(best.score) };
    progress.clear();
    print(translate(BOOK_COMMAND.doubtful, language, { line, best: better, ...scores }));
  }
  progress.clear();
  print(translate(BOOK_COMMAND.checked, language, { count, faults, loss: worst.toFixed(3) }));
  return faults;
}
