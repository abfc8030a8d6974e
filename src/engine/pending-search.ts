import { revealedCell } from '../core/chance.js';
import type { Move } from '../core/encoding.js';
import { ending, stuckVerdict } from '../core/endings.js';
import { legalMoves } from '../core/generate.js';
import type { Game } from '../game/game.js';
import { formatMove } from '../notation/coordinates.js';
import type { SearchInfo, SearchRequest, SearchResult } from '../search/request.js';
import { Flag } from './messages.js';

export interface EngineRequest extends SearchRequest {
  /** Hold the answer until `stop`, even if the search has ended. */
  readonly infinite?: boolean;
  /** Hold the answer until `stop` or `ponderhit`, and start the clock only at `ponderhit`. */
  readonly ponder?: boolean;
  /** Ends this search alone, which then answers with its best move so far. */
  readonly signal?: AbortSignal;
  /**
   * @internal Gives a move for when the answer is due and nothing has been searched yet. A GUI must be answered on
   * time, whereas a program would rather wait for a move that has been searched.
   */
  fallback?(): string | undefined;
}

/** The longest delay that a timer takes. */
const MAX_TIMER_MS = 2 ** 31 - 1;
/** How long a stopped search may take to answer, before the best move so far is given in its place. */
const STOP_TIMEOUT_MS = 15;
/** The same when it has no move yet, as when its thread is still starting. Any searched move is better than the fallback. */
const START_TIMEOUT_MS = 30;
/** How long a search may take to answer, however little is on its clock. */
const MIN_DEADLINE_MS = 30;
/** The share of the mover's clock after which the thread is waited for no longer. */
const CLOCK_SHARE = 0.9;

/** The line of a position that has not been searched. */
export const UNSEARCHED: SearchInfo = {
  depth: 0,
  seldepth: 0,
  multipv: 1,
  score: { cp: 0 },
  nodes: 0,
  nps: 0,
  time: 0,
  pv: [],
};

/** A move that wins at once if there is one, and otherwise any move that is allowed. */
export function fallbackMove(game: Game, { searchmoves }: SearchRequest): string | undefined {
  const allowed = game.legalMoves().filter((move) => searchmoves?.includes(move) ?? true);
  const { position, seat } = game;
  const wins = (move: Move): boolean => {
    if (revealedCell(position, move) >= 0) return false;
    position.make(move, 0);
    const isMate = position.inCheck() && legalMoves(position).length === 0;
    const verdict = isMate ? stuckVerdict(position, true) : ending(position);
    position.unmake();
    return verdict === seat;
  };
  const winning = legalMoves(position).filter(wins);
  return (
    winning.map((move) => formatMove(position, move, game.firstRank)).find((move) => allowed.includes(move)) ??
    allowed[0]
  );
}

/** A search that has been asked for. It settles exactly once, whatever becomes of the thread that works on it. */
export class PendingSearch {
  readonly promise: Promise<SearchResult>;
  readonly flags = new Int32Array(new SharedArrayBuffer(Flag.Count * Int32Array.BYTES_PER_ELEMENT));
  isSettled = false;
  private resolve!: (result: SearchResult) => void;
  private reject!: (error: Error) => void;
  private result: SearchResult | undefined;
  private readonly lines: SearchInfo[] = [];
  private readonly timers: NodeJS.Timeout[] = [];

  constructor(
    readonly request: EngineRequest,
    private readonly onInfo: ((info: SearchInfo) => void) | undefined,
    /** Called when the answer is due, and there is neither a searched move nor a fallback. */
    private readonly onOverdue: () => void,
    private readonly onSettled: () => void,
  ) {
    this.promise = new Promise((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    });
    request.signal?.addEventListener('abort', this.stop);
    if (request.signal?.aborted) this.stop();
    if (!request.ponder) this.startClock();
  }

  get hasMove(): boolean {
    return this.lines.length > 0;
  }

  report(info: SearchInfo): void {
    if (this.result || this.isSettled) return;
    this.lines[info.multipv - 1] = info;
    this.onInfo?.(info);
  }

  complete(result: SearchResult): void {
    this.result ??= result;
    this.deliver();
  }

  /** Answers from what has been reported so far. */
  finishEarly(): void {
    if (this.result || this.isSettled) return;
    if (!this.hasMove && !this.request.fallback) {
      this.onOverdue();
      return;
    }
    const move = this.hasMove ? undefined : this.request.fallback?.();
    if (move) this.report({ ...UNSEARCHED, pv: [move] });
    const [best] = this.lines;
    this.complete({ move: best?.pv[0], lines: this.lines, nodes: best?.nodes ?? 0 });
  }

  /** Waits for the thread no longer than this. */
  private setDeadline(milliseconds: number): void {
    if (this.isSettled || milliseconds > MAX_TIMER_MS) return;
    // Timers run before messages are read, so on a busy machine the thread's own answer may be waiting already.
    this.timers.push(setTimeout(() => setImmediate(() => this.finishEarly()), milliseconds));
  }

  fail(error: Error): void {
    if (this.settle()) this.reject(error);
  }

  readonly stop = (): void => {
    if (Atomics.exchange(this.flags, Flag.Stop, 1) === 1) return;
    this.deliver();
    this.setDeadline(this.hasMove ? STOP_TIMEOUT_MS : START_TIMEOUT_MS);
  };

  ponderhit(): void {
    if (!this.request.ponder || Atomics.exchange(this.flags, Flag.PonderHit, 1) === 1) return;
    this.deliver();
    this.startClock();
  }

  /** The thread keeps its own time. This is for when it cannot: it is still starting, or the machine has starved it. */
  private startClock(): void {
    const { clock, overhead = 0, infinite } = this.request;
    if (clock && !infinite) this.setDeadline(Math.max(MIN_DEADLINE_MS, CLOCK_SHARE * clock.time - overhead));
  }

  private deliver(): void {
    const { flags, request } = this;
    const isHeld = !flags[Flag.Stop] && (request.infinite || (request.ponder && !flags[Flag.PonderHit]));
    if (this.result && !isHeld && this.settle()) this.resolve(this.result);
  }

  /** Returns false if the search was settled already. */
  private settle(): boolean {
    if (this.isSettled) return false;
    this.isSettled = true;
    Atomics.store(this.flags, Flag.Finished, 1);
    for (const timer of this.timers) clearTimeout(timer);
    this.request.signal?.removeEventListener('abort', this.stop);
    this.onSettled();
    return true;
  }
}
