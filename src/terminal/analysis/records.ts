// Reviews the games of a file, one after another.

import { columnsOf } from '../../diagram/text/style.js';
import { wrapped } from '../../diagram/text/wrap.js';
import type { Engine } from '../../engine/engine.js';
import { gameName } from '../../explain/game-names.js';
import type { Voice } from '../../explain/moves.js';
import { recordTitle } from '../../explain/record-title.js';
import { GAME } from '../../i18n/play.js';
import { ANALYSIS } from '../../i18n/study.js';
import { worded } from '../../i18n/translate.js';
import { makePgn } from '../../records/pgn-writer.js';
import type { GameRecord } from '../../records/record.js';
import type { SearchRequest } from '../../search/request.js';
import { type Judgement, review } from '../../session/review.js';
import { annotate, makeReport } from './report.js';

export interface Reviewer extends Voice {
  readonly engine: Pick<Engine, 'search' | 'prepare' | 'newGame'>;
  readonly limits: SearchRequest;
  readonly progress: Progress;
  /** Once this is true, the rest of the game is left unjudged. */
  isStopped(): boolean;
}

const FIRST_WAIT = 1000;
const QUIET_INTERVAL = 5000;

/** How far the work has got: one line that is rewritten on a screen, and elsewhere a line now and then. */
export class Progress {
  private last = performance.now() - QUIET_INTERVAL + FIRST_WAIT;

  constructor(private readonly output: { readonly isTTY?: boolean; write(text: string): unknown }) {}

  show(text: string): void {
    if (this.output.isTTY) this.output.write(`\r\x1b[K${text}`);
    else if (performance.now() - this.last >= QUIET_INTERVAL) {
      this.output.write(`${text}\n`);
      this.last = performance.now();
    }
  }

  clear(): void {
    if (this.output.isTTY) this.output.write('\r\x1b[K');
  }
}

export async function reviewRecord(
  record: GameRecord,
  game: number,
  reviewer: Reviewer,
): Promise<{ report: string; pgn: string }> {
  const { engine, limits, progress, look, notation } = reviewer;
  const count = record.moves.length;
  const judgements: Judgement[] = [];
  engine.newGame();
  await engine.prepare(record.variant);
  for await (const judgement of reviewer.isStopped() ? [] : review(record, engine, limits, reviewer.isStopped)) {
    // A search that was cut short is no judge.
    if (reviewer.isStopped()) break;
    judgements.push(judgement);
    progress.show(worded(ANALYSIS.progress, look, { game, done: judgements.length, count }));
  }
  progress.clear();
  const title = [`${game}. ${gameName(record.variant, look)}`, recordTitle(record)].filter(Boolean).join(': ');
  const report = [
    ...wrapped(title, columnsOf(look)),
    ...(judgements.length > 0 ? makeReport(record, judgements, reviewer) : []),
    ...(count === 0 ? [worded(GAME.noMovesYet, look)] : []),
    ...(judgements.length < count ? [worded(ANALYSIS.interrupted, look, { done: judgements.length, count })] : []),
  ];
  const annotated = annotate(record, judgements, { notation, look: { ...look, colour: false } });
  return {
    report: `${report.join('\n')}\n`,
    pgn: makePgn(annotated, { notation, traditional: look.language === 'zh-Hant' }),
  };
}
