import { Pieces } from '../../core/encoding.js';
import type { Position } from '../../core/position.js';
import { Random } from '../../core/random.js';
import type { Variant } from '../../core/variant.js';
import { InputError } from '../../definition/errors.js';
import { msg } from '../../definition/phrase.js';
import { mobilePieces } from '../../eval/mobility.js';
import { hasTwoArmies } from '../../eval/network.js';
import { blankPairs } from '../../eval/pairs.js';
import { shippedWeights, type WeightsChoice, weightsFor } from '../../eval/stored/choice.js';
import type { StoredWeights } from '../../eval/stored/file.js';
import { storeWeights, type TrainedWeights } from '../../eval/stored/tables.js';
import { Progress } from '../../io/progress.js';
import { Mobility } from '../../kernel/constants.js';
import { parseFen } from '../../notation/fen.js';
import { calibrate } from './calibrate.js';
import { type FitPlan, newExchange } from './fitter.js';
import type { GamePack, PackedGame } from './game-pack.js';
import { LinearRows } from './linear-rows.js';
import { bestShare, errorOf, measureSeeValues, type Prediction, predictionsOf } from './measure.js';
import { NetworkShape } from './network-shape.js';
import { fitPolicy } from './policy-fit.js';
import { type Samples, Units } from './samples.js';
import type { ThreadPool } from './thread-pool.js';

/** Games are read in random chunks whose samples take about so many words, however many games there are. */
const CHUNK_WORDS = 2 ** 25;
/** So many games show how large the samples are, and how noisy. */
const PROBE_GAMES = 256;
/** The newest of these games are not learnt from, and show how well the rest were. */
const HELD_OUT = { oneIn: 16, most: 1500 };
/** The network that is tried once there are so many games. */
const NETWORK = { games: 1000, width: 32 };
/** From this width on, mobility costs more time than it is worth. */
const WIDTH_WITHOUT_MOBILITY = 128;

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

export interface ModelChoice {
  /** Of the network. Without it the start's network is kept, or else one is tried. */
  readonly width?: number;
  /** By default a network that is trained further stays as it is. Otherwise only a narrow one has it, or none. */
  readonly mobility?: boolean;
  /** By default as the start has them. Only a game of two armies can have them. */
  readonly pairs?: boolean;
  /** Unless this is false, a network for two armies comes with a policy. */
  readonly policy?: boolean;
}

export interface FitResult {
  /** A weights file. */
  readonly bytes: Uint8Array;
  readonly games: number;
  readonly positions: number;
  /** As `errorOf`, in the games held out: of the weights that training started from, and of these. */
  readonly errors?: readonly [number, number];
}

/** Only games with a result can calibrate, so those that were broken off must not crowd them out. */
function heldOut(games: readonly PackedGame[]): Set<PackedGame> {
  const candidates = games.filter(({ game }) => (game + 1) % HELD_OUT.oneIn === 0);
  const newest = (isBrokenOff: boolean): PackedGame[] =>
    candidates.filter((game) => game.isBrokenOff === isBrokenOff).slice(-HELD_OUT.most);
  return new Set([...newest(false), ...newest(true)]);
}

/** Every table that training fills, with what the start already has in it. */
export function priorOf(
  start: Position,
  from: WeightsChoice,
  withMobility = true,
  withPairs?: boolean,
): TrainedWeights {
  const weights = weightsFor(start, from);
  const { learnt = { bonuses: new Int32Array(Pieces.Count), seeValues: weights.values, trust: 100, tempo: 0 } } =
    weights;
  const tableOf = (piece: number): Int32Array => weights.learnt?.mobility.get(piece) ?? new Int32Array(Mobility.Size);
  const mobility = new Map((withMobility ? mobilePieces(start.variant) : []).map((piece) => [piece, tableOf(piece)]));
  const known = weights.learnt?.pairs;
  const pairs = (withPairs ?? known) ? (known ?? blankPairs(start.variant)) : undefined;
  return { ...weights, learnt: { ...learnt, mobility, pairs, policy: undefined, hasLinearTally: undefined } };
}

const hasMobility = ({ pieces }: StoredWeights): boolean => pieces.some(({ mobile }) => mobile);

/** The start, if it is this game's own network, and the choice leaves its width as it is. */
function continuedNetwork(variant: Variant, from: WeightsChoice, choice: ModelChoice): StoredWeights | undefined {
  const stored = from === 'shipped' ? shippedWeights(variant) : from;
  if (typeof stored !== 'object' || stored.game !== variant.id || stored.width === 0 || stored.positions === 0)
    return undefined;
  return (choice.width ?? stored.width) === stored.width ? stored : undefined;
}

/** Makes weights from games. Each fit begins again at the same start, so that no game is learnt by heart. */
export class Learner {
  private readonly start: Position;

  /** The pool's threads must have been told the game. */
  constructor(
    private readonly variant: Variant,
    private readonly from: WeightsChoice,
    private readonly pool: ThreadPool,
    private readonly chunkWords = CHUNK_WORDS,
  ) {
    this.start = parseFen(variant, variant.definition.start);
  }

  async learn(pack: GamePack, choice: ModelChoice = {}): Promise<FitResult> {
    const { variant, start } = this;
    const first = weightsFor(start, this.from);
    const heldGames = heldOut(pack.games);
    const held = { ...pack, games: [...heldGames] };
    const used = { ...pack, games: pack.games.filter((game) => !heldGames.has(game)) };
    const width = choice.width ?? first.learnt?.network?.width;
    const mayGainByNetwork = used.games.length >= NETWORK.games;
    const known = continuedNetwork(variant, this.from, choice);
    const usualMobility = known ? hasMobility(known) : (width ?? 0) < WIDTH_WITHOUT_MOBILITY;
    const prior = priorOf(start, this.from, choice.mobility ?? usualMobility, choice.pairs);
    await this.pool.each((call) => call('usePrior', prior));

    const fits = [];
    for (const each of width === undefined ? [0, ...(mayGainByNetwork ? [NETWORK.width] : [])] : [width]) {
      const positions = await this.fit(used, prior, each, known);
      const fit = await this.fitted(prior, each, held, known !== undefined);
      fits.push({ ...fit, positions, error: errorOf(fit.predictions, variant.seats) });
    }
    const [{ weights, positions, predictions, error }] = fits.sort((a, b) => a.error - b.error);
    const seeValues = measureSeeValues(start, weights, pack);
    const calibration = variant.seats === 2 ? (calibrate(predictions) ?? known?.calibration) : undefined;
    const hasPolicy = choice.policy !== false && weights.learnt.network !== undefined && hasTwoArmies(variant);
    const policy = hasPolicy ? fitPolicy(start, pack, first.learnt?.policy) : undefined;
    const games = used.games.length;
    return {
      bytes: storeWeights(
        variant,
        { ...weights, learnt: { ...weights.learnt, seeValues, calibration, policy } },
        games + (known?.games ?? 0),
        positions + (known?.positions ?? 0),
      ),
      games,
      positions,
      errors: predictions.length > 0 ? [errorOf(predictionsOf(start, first, held), variant.seats), error] : undefined,
    };
  }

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
  private async fitted(
    prior: TrainedWeights,
    width: number,
    held: GamePack,
    mayShrink: boolean,
  ): Promise<{ weights: TrainedWeights; predictions: Prediction[] }> {
    const { pool, start } = this;
    const parts = await pool.each((call) => call('finishFit'));
    const linear = new LinearRows(start, prior).weightsOf(parts[0].linear as Float32Array);
    const network =
      width > 0
        ? new NetworkShape(start, width, prior.learnt.network).join(parts.flatMap(({ slices }) => slices))
        : undefined;
    const weights = { ...linear, learnt: { ...linear.learnt, pairs: parts[0].pairs, network } };
    const predictions = predictionsOf(start, weights, held);
    const share = mayShrink ? bestShare(predictionsOf(start, prior, held), predictions, this.variant.seats) : 1;
    if (share === 1) return { weights, predictions };
    await pool.each((call) => call('shrinkFit', share));
    return this.fitted(prior, width, held, false);
  }

  /** `known` is the network that the prior goes on from. Returns the number of positions. */
  private async fit(
    pack: GamePack,
    prior: TrainedWeights,
    width: number,
    known: StoredWeights | undefined,
  ): Promise<number> {
    const { pool } = this;
    const { games } = pack;
    const random = new Random(1);
    const progress = new Progress(1);
    const sum = (parts: readonly Samples[], of: (part: Samples) => number): number =>
      parts.reduce((total, part) => total + of(part), 0);
    const probed = random.shuffled(games).slice(0, PROBE_GAMES);
    const probe = await this.sample(pack, probed);
    const count = sum(probe, (part) => part.count);
    if (count === 0) throw new InputError(msg`these games of ${this.variant.id} have no quiet position to learn from`);
    const estimate = (count * games.length) / probed.length;
    const noise = Math.max(MIN_NOISE, sum(probe, (part) => part.noise) / Units.Target / count);
    const chunks = Math.ceil(
      (sum(probe, (part) => part.words.length) * games.length) / probed.length / this.chunkWords,
    );
    const batchSize = estimate >= BATCH.largeFrom ? BATCH.large : BATCH.small;
    const planned = estimate >= PASSES.fewFrom ? PASSES.few : PASSES.usual;
    const passes = Math.ceil(Math.max(planned, Math.min((LEAST.steps * batchSize) / estimate, LEAST.passes)));
    const weightDecay = (batchSize * noise) / (EVIDENCE * games.length);
    // At the full rate a few new games would wipe out what a network has learnt from many.
    const novelty = estimate / (estimate + (known?.positions ?? 0));
    const rate = RATE * Math.min(1, Math.cbrt((LEAST.steps * batchSize) / (passes * estimate)));
    const { mobility, pairs } = prior.learnt;
    const hasSameTerms = known && hasMobility(known) === mobility.size > 0 && !known.pairs === !pairs;
    const plan: FitPlan = {
      width,
      batchSize,
      rate: hasSameTerms ? novelty * rate : rate,
      networkRate: novelty * rate,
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
