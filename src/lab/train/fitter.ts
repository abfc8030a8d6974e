// One thread's part of a fit. The model is split, not the data: each thread owns some slices of the network, and all see
// every sample. They exchange only their shares of the scores, so the result is the same on any number of threads.
import type { Position } from '../../core/position.js';
import { Random } from '../../core/random.js';
import { pointsPerOdds } from '../../eval/calibration.js';
import type { TrainedWeights } from '../../eval/stored/tables.js';
import { FitMemory } from './fit-memory.js';
import { LinearFit } from './linear-fit.js';
import type { LinearRows } from './linear-rows.js';
import { Slice } from './memory-map.js';
import { NetworkShape, type SliceWeights } from './network-shape.js';
import { InputBatch, NetworkSlice } from './network-slice.js';
import { PairFit } from './pair-fit.js';
import { type Samples, SampleWord, Units } from './samples.js';
import { shareOf } from './targets.js';

const WARM_UP_STEPS = 50;
/** These terms take about as long as so many slices. */
const COST = { linear: 3, pairs: 5 };

export interface FitPlan {
  /** Of the network; 0 for none. */
  readonly width: number;
  readonly batchSize: number;
  /** The largest step of a factor, in spreads: for the linear terms, and for the network. */
  readonly rate: number;
  readonly networkRate: number;
  /** Of the linear terms, and of the network. */
  readonly weightDecay: number;
  readonly networkDecay: number;
  readonly threads: number;
  /** From `newExchange`. */
  readonly exchange: SharedArrayBuffer;
}

/** One pass over some samples, which takes the fit from one share of its whole to another. */
export interface FitStage {
  readonly parts: readonly Samples[];
  readonly from: number;
  readonly to: number;
}

/** What one thread has learnt: the linear rows and the pair terms, if they were its own, and its slices, which follow those of the last thread. */
export interface FittedPart {
  readonly linear?: Float32Array;
  readonly pairs?: Int32Array;
  readonly slices: readonly SliceWeights[];
}

/** Before the scores: the number of threads that have reached the barrier, over all steps. */
const BARRIER_BYTES = 64;

/** The memory through which threads exchange scores: for two steps, those of the linear terms and of each slice. */
export const newExchange = (width: number, batchSize: number): SharedArrayBuffer =>
  new SharedArrayBuffer(BARRIER_BYTES + 8 * batchSize * (1 + width / Slice.Neurons));

/** Minimises the cross-entropy of the shares that the weights predict. */
export class Fitter {
  private readonly random = new Random(1);
  private readonly linear: LinearFit | undefined;
  private readonly pairs: PairFit | undefined;
  private readonly slices: NetworkSlice[] = [];
  private readonly inputs: InputBatch | undefined;
  private readonly slopes: Float32Array;
  private readonly arrivals: Int32Array;
  private readonly shares: Float32Array;
  private readonly seats: number;
  /** The current batch: each sample's part, and where it starts there. */
  private readonly batchWords: Int32Array[] = [];
  private readonly batchStarts: Int32Array;
  private steps = 0;

  constructor(
    start: Position,
    prior: TrainedWeights,
    rows: LinearRows,
    private readonly plan: FitPlan,
    thread: number,
  ) {
    const { width, batchSize, threads, exchange } = plan;
    const memory = new FitMemory();
    const count = width / Slice.Neurons;
    const shape = count > 0 ? new NetworkShape(start, width, prior.learnt.network) : undefined;
    const { pairs } = prior.learnt;
    const linearCost = COST.linear + (pairs ? COST.pairs : 0);
    for (let index = 0; shape && index < count; index++) {
      const owner = Math.floor(((index + linearCost + 0.5) * threads) / (count + linearCost));
      if (owner === thread) this.slices.push(new NetworkSlice(memory, shape, index, prior.learnt.network, batchSize));
    }
    this.linear = thread === 0 ? new LinearFit(memory, rows) : undefined;
    this.pairs = thread === 0 && pairs ? new PairFit(memory, start.variant, pairs) : undefined;
    this.inputs = shape && this.slices.length > 0 ? new InputBatch(memory, shape, batchSize) : undefined;
    this.slopes = memory.floats(batchSize);
    this.batchStarts = new Int32Array(batchSize);
    this.arrivals = new Int32Array(exchange, 0, 1);
    this.shares = new Float32Array(exchange, BARRIER_BYTES);
    this.seats = start.variant.seats;
  }

  /** Every thread must be given the same stages at the same time. */
  learn({ parts, from, to }: FitStage): void {
    const { random, plan, linear, pairs, slices } = this;
    const total = parts.reduce((sum, { count }) => sum + count, 0);
    const [owners, starts] = [new Uint16Array(total), new Int32Array(total)];
    let size = 0;
    for (const [index, { words }] of parts.entries()) {
      for (let at = 0; at < words.length; at += words[at + SampleWord.Size]) {
        // A shuffle that grows with its list.
        const other = random.below(size + 1);
        owners[size] = owners[other];
        starts[size++] = starts[other];
        owners[other] = index;
        starts[other] = at;
      }
    }
    const tables = slices.flatMap((slice) => slice.tables);
    const steps = Math.ceil(total / plan.batchSize);
    for (let step = 0, next = 0; step < steps; step++) {
      this.inputs?.clear();
      for (let i = 0; i < plan.batchSize; i++, next = next + 1 === total ? 0 : next + 1) {
        this.setSample(i, parts[owners[next]].words, starts[next], random.int() & 1);
      }
      this.forward();
      this.backward();
      const share = Math.min(this.steps / WARM_UP_STEPS, 1) * (1 - from - ((to - from) * step) / steps);
      linear?.table.adamStep(share * plan.rate, plan.weightDecay);
      pairs?.adamStep(share * plan.rate, plan.weightDecay);
      for (const table of tables) table.adamStep(share * plan.networkRate, plan.networkDecay);
    }
  }

  /** The score of one sample, in a fit on one thread whose batches hold one. */
  score(words: Int32Array, at: number): number {
    this.inputs?.clear();
    this.setSample(0, words, at, 0);
    this.forward();
    return this.scoreOf(0);
  }

  /** Takes the weights back toward the prior, until this share of the way from it is left. */
  shrink(share: number): void {
    this.linear?.table.shrink(share);
    this.pairs?.shrink(share);
    for (const table of this.slices.flatMap((slice) => slice.tables)) table.shrink(share);
  }

  finish(): FittedPart {
    return {
      linear: this.linear?.table.table.slice(),
      pairs: this.pairs?.pairs(),
      slices: this.slices.map((slice) => slice.weights()),
    };
  }

  private setSample(index: number, words: Int32Array, at: number, mirror: number): void {
    this.batchWords[index] = words;
    this.batchStarts[index] = at;
    this.inputs?.add(index, words, at, mirror);
  }

  /** Steps take turns at the two halves of the exchange, so one barrier a step is enough. */
  private get firstShare(): number {
    return (this.steps % 2) * (this.shares.length / 2);
  }

  private forward(): void {
    const { linear, pairs, inputs, shares, batchWords, batchStarts, arrivals } = this;
    const { batchSize, threads } = this.plan;
    this.steps++;
    const { firstShare } = this;
    for (let i = 0; linear && i < batchSize; i++) shares[firstShare + i] = linear.score(batchWords[i], batchStarts[i]);
    for (let i = 0; pairs && i < batchSize; i++) shares[firstShare + i] += pairs.score(batchWords[i], batchStarts[i]);
    for (const slice of this.slices) {
      slice.forward(inputs as InputBatch);
      shares.set(slice.scores, firstShare + (slice.index + 1) * batchSize);
    }
    const all = this.steps * threads;
    if (Atomics.add(arrivals, 0, 1) + 1 === all) Atomics.notify(arrivals, 0);
    for (let seen = Atomics.load(arrivals, 0); seen < all; seen = Atomics.load(arrivals, 0))
      Atomics.wait(arrivals, 0, seen);
  }

  private scoreOf(index: number): number {
    const { shares, firstShare } = this;
    let score = 0;
    for (let at = index; at < shares.length / 2; at += this.plan.batchSize) score += shares[firstShare + at];
    return score;
  }

  private backward(): void {
    const { linear, pairs, slopes, batchWords, batchStarts } = this;
    for (let i = 0; i < slopes.length; i++) {
      const target = batchWords[i][batchStarts[i] + SampleWord.Target] / Units.Target;
      slopes[i] = (shareOf(this.scoreOf(i), this.seats) - target) / pointsPerOdds(this.seats);
      linear?.backward(batchWords[i], batchStarts[i], slopes[i]);
      pairs?.backward(batchWords[i], batchStarts[i], slopes[i]);
    }
    for (const slice of this.slices) slice.backward(this.inputs as InputBatch, slopes);
  }
}
