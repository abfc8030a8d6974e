// Reviews the games of a file, one after another.

import { columnsOf } from '../../diagram/text/style.js';
import { wrapText } from '../../diagram/text/wrap.js';
import type { Engine } from '../../engine/engine.js';
import { gameName } from '../../explain/game-names.js';
import type { DisplayOptions } from '../../explain/moves.js';
import { recordTitle } from '../../explain/record-title.js';
import { PLAY } from '../../i18n/play.js';
import { ANALYSIS } from '../../i18n/study.js';
import { translate } from '../../i18n/translate.js';
import type { Progress } from '../../io/progress.js';
import { makePgn } from '../../records/pgn-writer.js';
import type { GameRecord } from '../../records/record.js';
import type { SearchRequest } from '../../search/request.js';
import { type MoveReview, review } from '../../session/review.js';
import { annotate, formatReport } from '../../session/review-report.js';

export interface ReviewContext extends DisplayOptions {
  readonly engine: Pick<Engine, 'search' | 'prepare' | 'newGame'>;
  readonly limits: SearchRequest;
  readonly progress: Pick<Progress, 'show' | 'clear'>;
  /** Once this is true, the rest of the game is skipped. */
  isStopped(): boolean;
}

export async function reviewRecord(
  record: GameRecord,
  game: number,
  context: ReviewContext,
): Promise<{ report: string; pgn: string }> {
  const { engine, limits, progress, style, notation } = context;
  const count = record.moves.length;
  const reviews: MoveReview[] = [];
  engine.newGame();
  await engine.prepare(record.variant);
  for await (const moveReview of context.isStopped() ? [] : review(record, engine, limits, context.isStopped)) {
    // The result of an interrupted search is unreliable.
    if (context.isStopped()) break;
    reviews.push(moveReview);
    progress.show(translate(ANALYSIS.progress, style.language, { game, done: reviews.length, count }));
  }
  progress.clear();
  const title = [`${game}. ${gameName(record.variant, style)}`, recordTitle(record)].filter(Boolean).join(': ');
  const report = [
    ...wrapText(title, columnsOf(style)),
    ...(reviews.length > 0 ? formatReport(record, reviews, context) : []),
    ...(count === 0 ? [translate(PLAY.noMovesYet, style.language)] : []),
    ...(reviews.length < count
      ? [translate(ANALYSIS.interrupted, style.language, { done: reviews.length, count })]
      : []),
  ];
  const annotated = annotate(record, reviews, { notation, style: { ...style, colour: false } });
  return {
    report: `${report.join('\n')}\n`,
    pgn: makePgn(annotated, { notation, traditional: style.language === 'zh-Hant' }),
  };
}
