import { DEFAULT_OVERHEAD_MS, type SearchControl, type SearchRequest } from './request.js';

/** Without a count of moves to go, a move gets about this share of the clock. */
const HORIZON = 31;
/** The part of the increment that is added to a move's share. */
const INCREMENT_USED = 0.85;
/** The soft and the hard limit, in a move's shares. */
const SOFT_SHARES = 0.6;
const HARD_SHARES = 6;
/** Kept in hand, with three moves' overhead. On a busy machine even the quickest moves can take more than an increment. */
const RESERVE_MS = 120;
const NODES_BETWEEN_POLLS = 512;

/** How the best move stands after an iteration. */
export interface Iteration {
  /** By how much the score is lower than after the iteration before. */
  readonly fall: number;
  /** By how much it is lower than at the end of the mover's last search. */
  readonly fallSinceLastTurn: number;
  /** For how many iterations the best move has not changed. */
  readonly stable: number;
  /** The share of the search's nodes that other moves took, from 0 to 1. */
  readonly elsewhere: number;
}

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high));

/** From about 0.4 to 6.6. It is high when the best move has just changed, when other moves cost many nodes, and when the score falls. */
function difficulty({ fall, fallSinceLastTurn, stable, elsewhere }: Iteration): number {
  const doubt = (1.38 - 0.078 * Math.min(stable, 7)) * (0.7 + elsewhere) ** 1.8;
  return doubt * (1 + clamp(fall, 0, 60) / 200) * Math.exp(clamp(fallSinceLastTurn, -20, 60) / 170);
}

/** The time and the nodes that one search may spend. */
export class TimeManager {
  private readonly began = performance.now();
  /** When the clock started, which is later if the search began by pondering. */
  private clockStart = this.began;
  /** No new iteration starts after this many milliseconds, times the move's `difficulty`. */
  private readonly soft: number = Number.POSITIVE_INFINITY;
  private readonly hard: number;
  private readonly maxNodes: number;

  constructor(
    private readonly request: SearchRequest,
    private readonly control: SearchControl,
  ) {
    const { clock, movetime = Number.POSITIVE_INFINITY, overhead = DEFAULT_OVERHEAD_MS } = request;
    this.maxNodes = request.nodes ?? Number.POSITIVE_INFINITY;
    this.hard = movetime;
    if (!clock) return;
    const moves = Math.min(clock.movesToGo || HORIZON, HORIZON);
    const spare = Math.max(0, clock.time - 3 * overhead - RESERVE_MS);
    const share = Math.max(0, spare / moves + INCREMENT_USED * Math.max(0, (clock.increment ?? 0) - overhead / 2));
    this.hard = Math.min(movetime, HARD_SHARES * share, spare * (moves === 1 ? 0.8 : 0.4));
    this.soft = Math.min(SOFT_SHARES * share, this.hard);
  }

  /** Milliseconds since the search began. */
  elapsed(): number {
    return performance.now() - this.began;
  }

  /** The node count at which to call `isSpent` next. */
  nextPoll(nodes: number): number {
    return Math.max(nodes + 1, Math.min(nodes + NODES_BETWEEN_POLLS, Math.ceil(this.maxNodes)));
  }

  /** Whether the search must stop now. */
  isSpent(nodes: number): boolean {
    const isStopped = this.control.stopped?.() === true || this.request.signal?.aborted === true;
    return isStopped || nodes >= this.maxNodes || this.onClock() >= this.hard;
  }

  /** Whether another iteration is worth starting. */
  allowsIteration(last: Iteration): boolean {
    return this.onClock() < this.soft * difficulty(last);
  }

  /** Whether the mover's time is running: there is a clock, and the search is not pondering. */
  isClockRunning(): boolean {
    return this.soft < Number.POSITIVE_INFINITY && this.onClock() >= 0;
  }

  /** Milliseconds on the clock; below 0 while it has not started. */
  private onClock(): number {
    const now = performance.now();
    if (!this.control.pondering?.()) return now - this.clockStart;
    this.clockStart = now;
    return -1;
  }
}
