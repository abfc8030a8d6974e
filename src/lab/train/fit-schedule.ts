// Leads the threads through one fit: which games they see, how often, and at what rate they learn.
import type { Position } from '../../core/position.js';
import { Random } from '../../core/random.js';
import { InputError } from '../../definition/errors.js';
import { msg } from '../../definition/phrase.js';
import type { TrainedWeights } from '../../eval/stored/tables.js';
import { Progress } from '../../io/progress.js';
import { type FitPlan, newExchange } from './fitter.js';
import type { GamePack, PackedGame } from './game-pack.js';
import { LinearRows } from './linear-rows.js';
import { bestShare, type Prediction, predictionsOf } from './measure.js';
import { NetworkShape } from './network-shape.js';
import { type Samples, Units } from './samples.js';
import type { ThreadPool } from './thread-pool.js';

/** Games are read in random chunks whose samples take about so many words, however many games there are. */
const CHUNK_WORDS = 2 ** 25;
/** So many games show how large the samples are, and how noisy. */
const PROBE_GAMES = 256;

const BATCH = { small: 1024, large: 4096, largeFrom: 4e6 };
/** With many samples, further passes add little. */
const PASSES = { usual: 6, few: 4, fewFrom: 8e6 };
/** However few the samples: so many steps, or so many passes if that is less. */
const LEAST = { steps: 800, passes: 100 };
/** The learning rate of the shortest fit. It falls with the cube root of the number of steps. */
const RATE = 0.05;
const MIN_NOISE = 0.002;
/** Against the priors a game counts for this many samples, over their noise: its positions are far from independent. */
const EVIDENCE = 1;
/** Past so many games a network does better with less weight decay than that, down to this share of it. */
const NETWORK_DECAY = { games: 6000, least: 0.45 };

/** The shares of the full learning rate at which the linear terms and the network learn. */
export interface Restraint {
  readonly linear: number;
  readonly network: number;
}

export class FitSchedule {
  /** The pool's threads must have been told the game. */
  constructor(
    private readonly start: Position,
    private readonly prior: TrainedWeights,
    private readonly pool: ThreadPool,
    private readonly chunkWords = CHUNK_WORDS,
  ) {}

  private sample(pack: GamePack, games: readonly PackedGame[]): Promise<Samples[]> {
    const edge = (thread: number): number => Math.floor((thread * games.length) / this.pool.size);
    return this.pool.each((call, thread) =>
      call('sample', { ...pack, games: games.slice(edge(thread), edge(thread + 1)) }),
    );
  }

  /**
   * The weights of the last fit, whose `seeValues` are still the prior's, and what they predict in the held-out games. A network
   * that is trained further learns the noise of the new games along with their lessons, and part of the way is often better.
   */
  async fitted(
    width: number,
    held: GamePack,
    mayShrink: boolean,
  ): Promise<{ weights: TrainedWeights; predictions: Prediction[] }> {
    const { pool, start, prior } = this;
    const parts = await pool.each((call) => call('finishFit'));
    const linear = new LinearRows(start, prior).weightsOf(parts[0].linear as Float32Array);
    const network =
      width > 0
        ? new NetworkShape(start, width, prior.learnt.network).join(parts.flatMap(({ slices }) => slices))
        : undefined;
    const weights = { ...linear, learnt: { ...linear.learnt, pairs: parts[0].pairs, network } };
    const predictions = predictionsOf(start, weights, held);
    const share = mayShrink ? bestShare(predictionsOf(start, prior, held), predictions, this.start.variant.seats) : 1;
    if (share === 1) return { weights, predictions };
    await pool.each((call) => call('shrinkFit', share));
    return this.fitted(width, held, false);
  }

  /** Returns the number of positions. */
  async fit(pack: GamePack, width: number, restraintFor: (positions: number) => Restraint): Promise<number> {
    const { pool } = this;
    const { games } = pack;
    const random = new Random(1);
    const progress = new Progress(1);
    const sum = (parts: readonly Samples[], of: (part: Samples) => number): number =>
      parts.reduce((total, part) => total + of(part), 0);
    await pool.each((call) => call('usePrior', this.prior));
    const probed = random.shuffled(games).slice(0, PROBE_GAMES);
    const probe = await this.sample(pack, probed);
    const count = sum(probe, (part) => part.count);
    if (count === 0)
      throw new InputError(msg`these games of ${this.start.variant.id} have no quiet position to learn from`);
    const estimate = (count * games.length) / probed.length;
    const noise = Math.max(MIN_NOISE, sum(probe, (part) => part.noise) / Units.Target / count);
    const chunks = Math.ceil(
      (sum(probe, (part) => part.words.length) * games.length) / probed.length / this.chunkWords,
    );
    const batchSize = estimate >= BATCH.largeFrom ? BATCH.large : BATCH.small;
    const planned = estimate >= PASSES.fewFrom ? PASSES.few : PASSES.usual;
    const passes = Math.ceil(Math.max(planned, Math.min((LEAST.steps * batchSize) / estimate, LEAST.passes)));
    const weightDecay = (batchSize * noise) / (EVIDENCE * games.length);
    const restraint = restraintFor(estimate);
    const rate = RATE * Math.min(1, Math.cbrt((LEAST.steps * batchSize) / (passes * estimate)));
    const plan: FitPlan = {
      width,
      batchSize,
      rate: restraint.linear * rate,
      networkRate: restraint.network * rate,
      weightDecay,
      networkDecay: weightDecay * Math.max(NETWORK_DECAY.least, Math.min(1, NETWORK_DECAY.games / games.length)),
      threads: pool.size,
      exchange: newExchange(width, batchSize),
    };
    await pool.each((call, thread) => call('beginFit', plan, thread));

    let positions = 0;
    let parts: Samples[] = [];
    for (let pass = 0; pass < passes; pass++) {
      const order = random.shuffled(games);
      const edge = (chunk: number): number => Math.floor((chunk * games.length) / chunks);
      for (let chunk = 0; chunk < chunks; chunk++) {
        if (pass === 0 || chunks > 1) parts = await this.sample(pack, order.slice(edge(chunk), edge(chunk + 1)));
        if (pass === 0) positions += sum(parts, (part) => part.count);
        const [from, to] = [chunk, chunk + 1].map((done) => (pass + done / chunks) / passes);
        await pool.each((call) => call('learn', { parts, from, to }));
        progress.update(to, () => `fitting ${width > 0 ? 'a network' : 'linear terms'}`);
      }
    }
    progress.clear();
    return positions;
  }
}
