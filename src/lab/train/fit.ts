import { Random } from '../../core/random.js';
import type { Variant } from '../../core/variant.js';
import type { TrainedWeights } from '../../eval/stored/tables.js';
import { Factored } from './factored.js';
import { COLUMNS, type LinearRows } from './linear-rows.js';
import { NetworkFit } from './network-fit.js';
import { type GameSamples, Sample, Units } from './samples.js';
import { POINTS_PER_ODDS, shareOf } from './targets.js';
import { Workshop } from './workshop.js';

const BATCH = 1024;
const PASSES = 6;
/** However few the samples: so many steps, or so many passes if that is less. */
const LEAST = { steps: 800, passes: 100 };
/** The largest step of a factor, in spreads. */
const RATE = 0.05;
const LEAST_NOISE = 0.002;
const WARM_UP_STEPS = 50;
/** Against the priors a game counts for this many samples, over their noise: its positions are far from independent. */
const EVIDENCE = 1;

/** Fits weights to samples, by minimising the cross-entropy of the shares that they predict. */
export class Fit {
  private readonly random = new Random(1);
  private readonly linear: Factored;
  private readonly network: NetworkFit | undefined;
  private readonly tables: readonly Factored[];

  /** It has a network unless `width` is 0. */
  constructor(
    private readonly variant: Variant,
    private readonly rows: LinearRows,
    prior: TrainedWeights,
    width: number,
  ) {
    const workshop = new Workshop();
    this.linear = new Factored(workshop, rows.factors, COLUMNS);
    rows.writePrior(this.linear.prior);
    this.network = width > 0 ? new NetworkFit(workshop, variant, width, prior.learnt.network, this.random) : undefined;
    this.tables = [this.linear, ...(this.network?.tables ?? [])];
    for (const table of this.tables) table.compose();
  }

  /** `onStep` is told the share of the work that is done. */
  learn(games: readonly GameSamples[], onStep?: (share: number) => void): void {
    const { random } = this;
    const total = games.reduce((sum, { count }) => sum + count, 0);
    const [owners, starts] = [new Int32Array(total), new Int32Array(total)];
    let size = 0;
    for (const [index, { words }] of games.entries()) {
      for (let at = 0; at < words.length; at += words[at + Sample.Size]) [owners[size], starts[size++]] = [index, at];
    }
    const steps = Math.ceil(Math.max(PASSES * total, Math.min(LEAST.steps * BATCH, LEAST.passes * total)) / BATCH);
    const noise = Math.max(LEAST_NOISE, games.reduce((sum, game) => sum + game.noise, 0) / total);
    const pull = (BATCH * noise) / (EVIDENCE * games.length);
    for (let step = 0; step < steps; step++) {
      for (let i = 0; i < BATCH; i++) {
        const pick = random.below(total);
        this.study(games[owners[pick]].words, starts[pick], random.int() & 1);
      }
      const rate = RATE * Math.min((step + 1) / WARM_UP_STEPS, 1) * (1 - step / steps);
      for (const table of this.tables) table.descend(rate, pull);
      onStep?.((step + 1) / steps);
    }
  }

  /** The root of the mean squared difference between the shares predicted and the targets. */
  error(games: readonly GameSamples[]): number {
    let sum = 0;
    let total = 0;
    for (const { words, count } of games) {
      total += count;
      for (let at = 0; at < words.length; at += words[at + Sample.Size]) sum += this.miss(words, at, 0) ** 2;
    }
    return Math.sqrt(sum / Math.max(1, total));
  }

  /** Their `worths` are still the prior's. */
  weights(): TrainedWeights {
    const weights = this.rows.weightsOf(this.linear.table);
    return { ...weights, learnt: { ...weights.learnt, network: this.network?.weights() } };
  }

  /** For the sample that starts at `at`. */
  score(words: Int32Array, at: number, mirror: number): number {
    const { table } = this.linear;
    const terms = at + words[at + Sample.Terms];
    const end = at + words[at + Sample.Size];
    let mean = 0;
    let slope = 0;
    for (let i = terms; i < end; i++) {
      const row = (words[i] & Units.RowMask) << 2;
      const coefficient = words[i] >> Units.RowBits;
      mean += coefficient * table[row];
      slope += coefficient * table[row + 1];
    }
    const score = words[at + Sample.Fixed] + (mean + slope * taperOf(words, at)) / Units.Coefficient;
    const view = words[at + Sample.View];
    return this.network && view >= 0
      ? score + this.network.forward(words, at + Sample.Inputs, terms, view, mirror)
      : score;
  }

  private miss(words: Int32Array, at: number, mirror: number): number {
    return shareOf(this.score(words, at, mirror), this.variant.seats) - words[at + Sample.Target] / Units.Target;
  }

  private study(words: Int32Array, at: number, mirror: number): void {
    const { gradients } = this.linear;
    const slope = this.miss(words, at, mirror) / POINTS_PER_ODDS;
    const even = slope / Units.Coefficient;
    const tapered = even * taperOf(words, at);
    const end = at + words[at + Sample.Size];
    for (let i = at + words[at + Sample.Terms]; i < end; i++) {
      const row = (words[i] & Units.RowMask) << 2;
      const coefficient = words[i] >> Units.RowBits;
      gradients[row] += coefficient * even;
      gradients[row + 1] += coefficient * tapered;
    }
    if (words[at + Sample.View] >= 0) this.network?.backward(slope);
  }
}

/** From -1 on a bare board to 1 on a full one. */
const taperOf = (words: Int32Array, at: number): number => words[at + Sample.Phase] / 128 - 1;
