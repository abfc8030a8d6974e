import { InputError } from '../../definition/errors.js';
import { MAX_DEPTH, type SearchRequest } from '../../search/request.js';
import { duration, MAX_REQUESTED_DEPTH, wholeNumber } from '../values.js';

const MAX_MOVES = 1_000_000;

/** The engine's own clock, as XBoard's commands set it. It starts with XBoard's default, 40 moves in 5 minutes. */
export class XboardClock {
  private movesPerSession = 40;
  private base = 300_000;
  private increment = 0;
  private perMove: number | undefined;
  private depth: number | undefined;
  private left = this.base;
  /** The ply at which the first session began. */
  private firstPly = 0;

  /** `level MOVES MINUTES[:SECONDS] INCREMENT`, given at this ply. */
  level([moves, base = '', increment]: readonly string[], ply: number): void {
    // The protocol says to ignore anything that follows the time, such as the `+5` of a later session.
    const [minutes, seconds = '0'] = (/^[-\d.]+(:[\d.]+)?/.exec(base)?.[0] ?? base).split(':');
    const total = 60 * duration('the minutes', minutes) + duration('the seconds', seconds);
    const added = duration('the increment', increment);
    if (total < 0 || added < 0) throw new InputError('a time control cannot be negative');
    this.movesPerSession = wholeNumber('the number of moves', moves, 0, MAX_MOVES);
    this.base = 1000 * total;
    this.increment = 1000 * added;
    this.perMove = undefined;
    this.left = this.base;
    this.firstPly = ply;
  }

  setSecondsPerMove(text: string | undefined): void {
    this.perMove = 1000 * duration('the time', text);
  }

  /** A depth of 0 is no limit. */
  setDepth(text: string | undefined): void {
    this.depth = Math.min(MAX_DEPTH, wholeNumber('the depth', text, 0, MAX_REQUESTED_DEPTH)) || undefined;
  }

  setCentisecondsLeft(text: string | undefined): void {
    this.left = 10 * duration('the time', text);
  }

  newGame(): void {
    this.depth = undefined;
    this.left = this.base;
    this.firstPly = 0;
  }

  limits(ply: number, overhead: number): SearchRequest {
    const { depth, perMove } = this;
    // Overrunning this limit loses the game, which overrunning UCI's movetime does not.
    if (perMove !== undefined) return { depth, movetime: perMove - overhead };
    return { depth, clock: { time: this.left, increment: this.increment, movesToGo: this.movesToGo(ply) } };
  }

  /** Keeps the clock for a client that never sends `time`. */
  charge(ply: number, milliseconds: number): void {
    if (this.perMove !== undefined) return;
    this.left += this.increment - milliseconds + (this.movesToGo(ply) === 1 ? this.base : 0);
  }

  private movesToGo(ply: number): number | undefined {
    const played = Math.floor(Math.max(0, ply - this.firstPly) / 2);
    return this.movesPerSession === 0 ? undefined : this.movesPerSession - (played % this.movesPerSession);
  }
}
