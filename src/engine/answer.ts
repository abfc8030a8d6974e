import { revealedCell } from '../core/chance.js';
import type { Move } from '../core/encoding.js';
import { ending, stuckVerdict } from '../core/endings.js';
import { legalMoves } from '../core/generate.js';
import type { Game } from '../game/game.js';
import { makeMove } from '../notation/coordinates.js';
import type { SearchInfo, SearchRequest, SearchResult } from '../search/request.js';

export interface EngineRequest extends SearchRequest {
  /** Hold the answer until `stop`, even if the search has ended. */
  readonly infinite?: boolean;
  /** Hold the answer until `stop` or `ponderhit`, and start the clock only at `ponderhit`. */
  readonly ponder?: boolean;
}

/** The longest delay that a timer takes. */
const LONGEST_WAIT = 2 ** 31 - 1;
/** How long a stopped search may take to answer, before the best move so far is given in its place. */
const STOP_PATIENCE_MS = 15;
/** The same when it has no move yet, as when its thread is still starting. Any move of its own beats the spare one. */
const START_PATIENCE_MS = 30;

/** Any move that is allowed. One chosen `withCare`, for a thread that may be late, wins at once if a move can. */
export function spareMove(game: Game, { searchmoves }: SearchRequest, withCare: boolean): string | undefined {
  const allowed = game.legalMoves().filter((move) => searchmoves?.includes(move) ?? true);
  const { position, seat } = game;
  const wins = (move: Move): boolean => {
    if (revealedCell(position, move) >= 0) return false;
    position.make(move, 0);
    const isMate = position.survey.inCheck() && legalMoves(position).length === 0;
    const verdict = isMate ? stuckVerdict(position, true) : ending(position);
    position.unmake();
    return verdict === seat;
  };
  const winning = withCare ? legalMoves(position).filter(wins) : [];
  return (
    winning.map((move) => makeMove(position, move, game.firstRank)).find((move) => allowed.includes(move)) ?? allowed[0]
  );
}

/** The one answer that a search is owed, whatever becomes of the thread that works on it. */
export class Answer {
  readonly promise: Promise<SearchResult>;
  isGiven = false;
  private resolve!: (result: SearchResult) => void;
  private reject!: (error: Error) => void;
  private result: SearchResult | undefined;
  private readonly lines: SearchInfo[] = [];
  private isStopped = false;
  private awaitsPonderHit: boolean;
  private readonly timers: NodeJS.Timeout[] = [];

  constructor(
    /** A move that may be played, for when the search has found none yet. */
    private readonly spare: string | undefined,
    readonly request: EngineRequest,
    private readonly onInfo: ((info: SearchInfo) => void) | undefined,
    /** Called as the answer is given. */
    private readonly onGiven: () => void,
  ) {
    this.awaitsPonderHit = request.ponder ?? false;
    this.promise = new Promise((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    });
  }

  report(info: SearchInfo): void {
    if (this.result || this.isGiven) return;
    this.lines[info.multipv - 1] = info;
    this.onInfo?.(info);
  }

  complete(result: SearchResult): void {
    this.result ??= result;
    this.deliver();
  }

  /** Completes the answer from what has been reported so far. */
  improvise(): void {
    if (this.lines.length === 0 && this.spare !== undefined) {
      this.report({ depth: 0, seldepth: 0, multipv: 1, score: { cp: 0 }, nodes: 0, nps: 0, time: 0, pv: [this.spare] });
    }
    const [best] = this.lines;
    this.complete({ move: best?.pv[0], lines: this.lines, nodes: best?.nodes ?? 0 });
  }

  /** Waits for the thread no longer than this. */
  dueIn(milliseconds: number): void {
    if (this.isGiven || milliseconds > LONGEST_WAIT) return;
    // Timers run before messages are read, so on a busy machine the thread's own answer may be waiting already.
    this.timers.push(setTimeout(() => setImmediate(() => this.improvise()), milliseconds));
  }

  refuse(error: Error): void {
    if (this.close()) this.reject(error);
  }

  stop(): void {
    if (this.isStopped) return;
    this.isStopped = true;
    this.ponderhit();
    this.dueIn(this.lines.length > 0 ? STOP_PATIENCE_MS : START_PATIENCE_MS);
  }

  /** Returns whether the search was pondering. */
  ponderhit(): boolean {
    const wasPondering = this.awaitsPonderHit;
    this.awaitsPonderHit = false;
    this.deliver();
    return wasPondering;
  }

  private deliver(): void {
    const isHeld = this.awaitsPonderHit || (this.request.infinite && !this.isStopped);
    if (this.result && !isHeld && this.close()) this.resolve(this.result);
  }

  private close(): boolean {
    if (this.isGiven) return false;
    this.isGiven = true;
    for (const timer of this.timers) clearTimeout(timer);
    this.onGiven();
    return true;
  }
}
