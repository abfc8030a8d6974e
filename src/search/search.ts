import { type Move, Moves, type Verdict, Verdicts } from '../core/encoding.js';
import type { KernelOptions } from '../core/kernel.js';
import type { Position } from '../core/position.js';
import { Evaluator, FIXED_BY_WEIGHTS } from '../eval/evaluator.js';
import type { Weights } from '../eval/weights.js';
import { Arbiter, type ArbiterOptions } from '../game/arbiter.js';
import { type Bound, Cells, HistoryBits, Scores } from '../kernel/constants.js';
import type { KernelExports, SearchImports } from '../kernel/interface.js';
import { Search as Slot, Table } from '../kernel/memory-map.js';
import { CachedEntry, Node } from '../kernel/structs.js';
import { Tuning } from '../kernel/tuning.js';
import type { HashTable } from './hash-table.js';
import { TimeManager } from './time-manager.js';

/** A client whose no-progress limit is longer than ours plays on past it, and is then given so many more plies. */
const GRACE_PLIES = 20;
const PV_ROW_BYTES = 512;

/** At `depth << 6 | moves tried`, both capped at 63: the sixteenths of a ply by which a late move is reduced. */
const REDUCTIONS = Uint8Array.from({ length: 64 * 64 }, (_, index) =>
  Math.floor(16 * (0.87 + (Math.log(Math.max(1, index >> 6)) * Math.log(Math.max(1, index & 63))) / 2.27)),
);

/** The host's side of the kernel's search in one game: its tables, the hash table, the clock and the arbiter. */
export class Search implements SearchImports {
  readonly evaluator: Evaluator;
  readonly position: Position;
  readonly exports: KernelExports;
  /**
   * A win by repetition is usually claimed after one cycle, which finds it sooner. But the loser may have a second cycle
   * of another kind, and the two together are a draw. While this is set, a win needs all the repetitions of the rule.
   */
  provesRulings = false;
  /** The score of each seat's last search. */
  readonly lastScores = new Map<number, number>();
  private readonly words: Int32Array;
  /** The cache of the hash table, and the history tables. */
  private readonly learnt: Uint8Array;
  private arbiter: Arbiter;
  private limits = '';
  private time = new TimeManager({}, {});
  /** The node count at which the kernel's countdown runs out. */
  private nextPoll = 0;

  constructor(
    start: Position,
    weights: Weights,
    private readonly table: HashTable,
    options: KernelOptions = {},
  ) {
    const rowBytes = 2 * (start.variant.layout.pieceSquares + Cells.Count);
    const cacheBytes = (CachedEntry.Size + 1) << CachedEntry.Bits;
    const correctionBytes = 2 << HistoryBits.Correction;
    const learntBytes = cacheBytes + correctionBytes + (2 << HistoryBits.Moves) + rowBytes;
    this.evaluator = new Evaluator(start, weights, { ...options, extraBytes: learntBytes });
    const { kernel } = this.evaluator;
    const { arena } = kernel;
    kernel.searchHost = this;
    this.position = kernel.position;
    this.words = arena.words;
    this.arbiter = new Arbiter(this.position);
    const learnt = arena.allocate(learntBytes, 64);
    this.learnt = arena.bytes.subarray(learnt, learnt + learntBytes);
    arena.set(Slot.TtCache, learnt);
    arena.set(Slot.CorrectionHistory, learnt + cacheBytes);
    arena.set(Slot.History, learnt + cacheBytes + correctionBytes);
    arena.bytes.set(REDUCTIONS, Table.Reductions);
    arena.bytes.set(this.arbiter.sufficientPieces, Table.SufficientPieces);
    kernel.specialise([...FIXED_BY_WEIGHTS, Slot.TtCache, Slot.History, Slot.CorrectionHistory]);
    this.exports = kernel.exports;
  }

  get nodes(): number {
    return this.nextPoll - this.words[Slot.Countdown >> 2];
  }

  get aborted(): boolean {
    return this.words[Slot.Aborted >> 2] !== 0;
  }

  /** The deepest ply reached since this was last set. */
  get selDepth(): number {
    return this.words[Slot.SelDepth >> 2];
  }

  set selDepth(ply: number) {
    this.words[Slot.SelDepth >> 2] = ply;
  }

  clear(): void {
    this.lastScores.clear();
    this.learnt.fill(0);
  }

  /** Makes a position the root, with its history behind it. */
  setRoot(root: Position, limits: ArbiterOptions): void {
    const { position, exports } = this;
    position.copyWithHistory(root);
    this.useLimits(limits);
    // Past the limit, not every move is as good as a draw.
    if (root.clock >= this.arbiter.noProgressPlies && this.arbiter.judge() !== Verdicts.None) {
      this.useLimits({ ...limits, noProgressPlies: root.clock + GRACE_PLIES });
    }
    this.words[Slot.NoProgressPlies >> 2] = Math.min(this.arbiter.noProgressPlies, 2 ** 30);
    this.words.fill(0, Table.KeyCounts >> 2, Table.EvalCache >> 2);
    exports.countHistoryKeys();
    this.evaluator.reset(position.seat);
    this.evaluator.updateSeeValues();
  }

  /** Begins a search from the root, and returns its legal moves, the likeliest first. */
  begin(time: TimeManager, salt: number, bestReply: boolean): Move[] {
    const { words, exports } = this;
    this.time = time;
    this.provesRulings = false;
    this.nextPoll = time.nextPoll(0);
    words[Slot.Countdown >> 2] = this.nextPoll;
    words[Slot.Aborted >> 2] = 0;
    words[Slot.Salt >> 2] = salt;
    words[Slot.BestReply >> 2] = Number(bestReply);
    exports.startRoot();
    const moves: Move[] = [];
    for (let move = exports.pickLegalMove(); move !== Moves.None; move = exports.pickLegalMove()) moves.push(move);
    return moves;
  }

  /** The static score of the root. */
  rootEval(): number {
    return this.words[(Table.Nodes + Node.StaticEval) >> 2];
  }

  /** The score of a root move, with no reply searched. */
  scoreAtAGlance(move: Move): number {
    return this.exports.searchMove(move, -Scores.Infinite, Scores.Infinite, Tuning.QuiescenceFloor, 0, 1, 1);
  }

  /** The principal variation of the root move last searched. */
  pvAfter(move: Move): Move[] {
    const { words } = this;
    const pv = [move];
    const length = words[(Table.Nodes + Node.Size + Node.PvLength) >> 2];
    for (let i = 0; i < length; i++) pv.push(words[((Table.Pv + PV_ROW_BYTES) >> 2) + i]);
    return pv;
  }

  ttProbe(low: number, high: number): number {
    const data = this.table.probe(low, high);
    this.words[Slot.TtMove >> 2] = this.table.move;
    return data;
  }

  ttStore(low: number, high: number, move: Move, score: number, depth: number, bound: Bound): void {
    this.table.store(low, high, move, score, depth, bound);
  }

  poll(): void {
    const { nodes, time, words } = this;
    if (time.isSpent(nodes)) words[Slot.Aborted >> 2] = 1;
    this.nextPoll = time.nextPoll(nodes);
    words[Slot.Countdown >> 2] = this.nextPoll - nodes;
  }

  judge(): Verdict {
    const verdict = this.arbiter.judge(this.words[Slot.RootPly >> 2]);
    return this.provesRulings && verdict >= 0 ? this.arbiter.judge() : verdict;
  }

  private useLimits(limits: ArbiterOptions): void {
    const key = JSON.stringify(limits);
    if (key !== this.limits) this.arbiter = new Arbiter(this.position, limits);
    this.limits = key;
  }
}
