// Reviews the games of a file, one after another.

import { columnsOf } from '../../diagram/text/style.js';
import { wrapText } from '../../diagram/text/wrap.js';
import type { Engine } from '../../engine/engine.js';
import { gameName } from '../../explain/game-names.js';
import { type DisplayOptions, displayPgn } from '../../explain/moves.js';
import { recordTitle } from '../../explain/record-title.js';
import { PLAY } from '../../i18n/play.js';
import { REVIEW } from '../../i18n/review.js';
import { translate } from '../../i18n/translate.js';
import type { Progress } from '../../io/progress.js';
import { writeOutput } from '../../io/record-output.js';
import type { GameRecord } from '../../records/record.js';
import type { ReviewOptions } from '../../session/judge.js';
import { extractPuzzles } from '../../session/puzzles.js';
import { type ReviewedGame, reviewGame } from '../../session/review.js';
import { annotate, formatReport } from '../../session/review-report.js';

export interface ReviewContext extends DisplayOptions, ReviewOptions {
  readonly engine: Pick<Engine, 'search' | 'prepare' | 'newGame'>;
  readonly progress: Pick<Progress, 'show' | 'clear'>;
}

export async function reviewRecord(
  record: GameRecord,
  game: number,
  context: ReviewContext,
): Promise<{ report: string; pgn: string; reviewed: ReviewedGame }> {
  const { engine, progress, style, notation } = context;
  const count = record.moves.length;
  engine.newGame();
  await engine.prepare(record.variant);
  const reviewed = await reviewGame(record, context, ({ length: done }) =>
    progress.show(translate(REVIEW.progress, style.language, { game, done, count })),
  );
  const { reviews } = reviewed;
  progress.clear();
  const title = [`${game}. ${gameName(record.variant, style)}`, recordTitle(record)].filter(Boolean).join(': ');
  const report = [
    ...wrapText(title, columnsOf(style)),
    ...(reviews.length > 0 ? formatReport(reviewed, context) : []),
    ...(count === 0 ? [translate(PLAY.noMovesYet, style.language)] : []),
    ...(reviews.length < count ? [translate(REVIEW.interrupted, style.language, { done: reviews.length, count })] : []),
  ];
  const annotated = annotate(reviewed, { notation, style: { ...style, colour: false } });
  return { reviewed, report: `${report.join('\n')}\n`, pgn: displayPgn(annotated, context) };
}

/** Writes the games' missed wins as puzzles, if there are any, and returns what to tell the user. */
export function writePuzzles(path: string, games: readonly ReviewedGame[], display: DisplayOptions): string {
  const { language } = display.style;
  const pgns = games.flatMap(extractPuzzles).map((each) => displayPgn(each, display));
  if (pgns.length === 0) return translate(REVIEW.noPuzzles, language, { path });
  writeOutput(path, pgns.join('\n'));
  return translate(REVIEW.puzzlesWritten, language, { path, count: pgns.length });
}
