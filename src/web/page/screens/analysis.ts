import type { RecordedMove } from '../../../records/record.js';
import type { SearchInfo } from '../../../search/request.js';
import type { MoveReview } from '../../../session/judge.js';
import { type ReviewedGame, reviewGame } from '../../../session/review.js';
import type { Study } from '../../../session/study.js';
import { type App, describeError } from '../app.js';
import { preferences } from '../preferences.js';

/** A position that is left on the screen is not searched for ever. */
const REQUEST = { multiPv: 3, movetime: 30_000 } as const;
/** In milliseconds: stepping quickly through a game starts no search, and the first depths are not drawn one by one. */
const PAUSE = 120;

/** The engine's work in a study: the best lines of its position, or a review of its main line. It does one at a time. */
export class Analysis {
  lines: readonly SearchInfo[] = [];
  isReviewing = false;
  private work = new AbortController();
  /** The main line as it was reviewed. */
  private reviewedMoves: readonly RecordedMove[];

  constructor(
    private readonly app: App,
    private readonly study: Study,
    private found: readonly MoveReview[],
    private readonly onReviewed: () => void,
  ) {
    this.reviewedMoves = [...study.record.moves];
  }

  /** One for each ply of the main line, as far as it has been reviewed and has not changed since. */
  get reviews(): readonly MoveReview[] {
    const { moves } = this.study.record;
    const changed = this.found.findIndex((_, ply) => moves[ply] !== this.reviewedMoves[ply]);
    return changed < 0 ? this.found : this.found.slice(0, changed);
  }

  get reviewed(): ReviewedGame {
    return { record: this.study.record, reviews: this.reviews };
  }

  /** Turns to the study's position, unless a review is running. */
  follow(): void {
    this.lines = [];
    if (this.isReviewing) return;
    const signal = this.restart();
    if (preferences.hidesLines || this.study.game.result().over) return;
    setTimeout(() => this.search(signal).catch((error) => this.report(error, signal)), PAUSE);
  }

  async review(movetime: number): Promise<void> {
    const signal = this.restart();
    this.isReviewing = true;
    this.lines = [];
    this.found = [];
    this.reviewedMoves = [...this.study.record.moves];
    const record = { ...this.study.record, moves: [...this.reviewedMoves] };
    const options = {
      engine: this.app.engine.until(() => signal),
      limits: { movetime },
      isStopped: () => signal.aborted,
    };
    const take = (reviews: readonly MoveReview[]): void => {
      if (signal.aborted) return;
      this.found = [...reviews];
      this.onReviewed();
    };
    try {
      take((await reviewGame(record, options, take)).reviews);
    } catch (error) {
      this.report(error, signal);
    }
    if (!signal.aborted) this.endReview();
  }

  endReview(): void {
    this.isReviewing = false;
    this.follow();
    this.app.changed();
  }

  stop(): void {
    this.isReviewing = false;
    this.work.abort();
  }

  private restart(): AbortSignal {
    this.work.abort();
    this.work = new AbortController();
    return this.work.signal;
  }

  private async search(signal: AbortSignal): Promise<void> {
    let isDue = false;
    const draw = (): void => {
      isDue = false;
      this.app.changed();
    };
    const show = (lines: readonly SearchInfo[]): void => {
      if (signal.aborted) return;
      // While a depth is unfinished, a move that has risen is still listed at its old rank too.
      this.lines = lines.filter(({ pv }, rank) => lines.findIndex((other) => other.pv[0] === pv[0]) === rank);
      if (!isDue) setTimeout(draw, PAUSE);
      isDue = true;
    };
    show((await this.app.engine.search(this.study.game, { ...REQUEST, signal }, show)).lines);
  }

  private report(error: unknown, signal: AbortSignal): void {
    if (!signal.aborted) this.app.notify(describeError(error));
  }
}
