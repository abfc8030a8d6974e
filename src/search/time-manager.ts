import { DEFAULT_OVERHEAD_MS, type SearchControl, type SearchRequest } from './request.js';

/** Without a count of moves to go, a move gets about this share of the clock. */
const HORIZON = 27;
/** Kept in hand, with three moves' overhead. On a busy machine even the quickest moves can take more than an increment. */
const RESERVE_MS = 120;
const NODES_BETWEEN_POLLS = 512;

/** The time and the nodes that one search may spend. */
export class TimeManager {
  private readonly began = performance.now();
  /** When the clock started, which is later if the search began by pondering. */
  private clockStart = this.began;
  /** No new iteration starts after this many milliseconds, when the best move is steady. */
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
    const share = Math.max(0, spare / moves + 0.7 * Math.max(0, (clock.increment ?? 0) - overhead / 2));
    this.hard = Math.min(movetime, 3.5 * share, spare * (moves === 1 ? 0.8 : 0.4));
    this.soft = Math.min(0.65 * share, this.hard);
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

  /** Whether another iteration is worth starting. A `scale` above 1 allows more time, and one below 1 less. */
  allowsIteration(scale: number): boolean {
    return this.soft === Number.POSITIVE_INFINITY || this.onClock() < this.soft * scale;
  }

  /** Milliseconds on the clock; below 0 while it has not started. */
  private onClock(): number {
    const now = performance.now();
    if (!this.control.pondering?.()) return now - this.clockStart;
    this.clockStart = now;
    return -1;
  }
}
