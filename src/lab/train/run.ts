import type { Variant } from '../../core/variant.js';
import { InputError } from '../../definition/errors.js';
import { msg } from '../../definition/phrase.js';
import { shippedWeights, type WeightsChoice } from '../../eval/stored/choice.js';
import { makeWeights, parseWeights, type StoredWeights } from '../../eval/stored/file.js';
import { incompatibility } from '../../eval/stored/kinship.js';
import { storeWeights } from '../../eval/stored/tables.js';
import { writeAtomically } from '../../io/atomic-write.js';
import { quotePath } from '../../io/errors.js';
import { lockPath } from '../../io/lock.js';
import { Progress } from '../../io/progress.js';
import { parseFen } from '../../notation/fen.js';
import { seedOf } from '../match/openings.js';
import { formatShard, owns, type Shard, WHOLE } from '../shards.js';
import { checkFitCanRun } from './fit-memory.js';
import { TrainingFolder } from './folder.js';
import { withPack } from './game-pack.js';
import { type FitResult, Learner, type ModelChoice, priorOf } from './learner.js';
import { ThreadPool } from './thread-pool.js';

export interface TrainingPlan extends ModelChoice {
  readonly folder: string;
  readonly out: string;
  /** What the run starts from. By default a new one takes the shipped weights, and one that is resumed its own start. */
  readonly from?: WeightsChoice;
  readonly seed: number;
  readonly generations: number;
  /** In each generation. */
  readonly games: number;
  readonly nodes: number;
  /** The percentage of games that start from a random ending. */
  readonly endings: number;
  /** The percentage of the others that are broken off after the middlegame. */
  readonly middlegames: number;
  /** Whether the random moves of an opening must be playable. */
  readonly soundOpenings?: boolean;
  /** Only train the network for endings of up to so many pieces, on such endings. */
  readonly endingNetwork?: number;
  /** The games of the match in which new weights must not lose to the last; 0 for no match. */
  readonly testGames?: number;
  readonly threads: number;
  /** Only play this part of the next generation's games. */
  readonly shard?: Shard;
}

/** The oldest generations played worst, and their games are dropped: this share of them is kept. */
const KEPT_GENERATIONS = 0.75;
/** An ending network is fitted to so many. */
const KEPT_FOR_ENDINGS = 2;
/** By default the match has this share of a generation's games, up to so many. One of fewer than the least would say nothing. */
const TEST_GAMES = { share: 0.2, least: 50, most: 1000 };

const checksumOf = (weights: StoredWeights | 'derived'): number => (weights === 'derived' ? 0 : weights.checksum);

function bytesOf({ checksum: _, numbers, ...header }: StoredWeights): Uint8Array {
  return makeWeights(header, numbers);
}

/** Trains generation after generation, from wherever the folder shows that an earlier run stopped. */
export class Training {
  private readonly folder: TrainingFolder;
  private readonly pool: ThreadPool;

  constructor(
    private readonly variant: Variant,
    private readonly plan: TrainingPlan,
    private readonly say: (line: string) => void,
  ) {
    checkFitCanRun();
    this.folder = new TrainingFolder(plan.folder, variant, plan.seed, plan.endingNetwork);
    this.pool = new ThreadPool(plan.threads);
  }

  async run(): Promise<void> {
    let unlock: (() => void) | undefined;
    try {
      // Shards may share a folder, and lock only their own journals.
      if (!this.plan.shard) unlock = await lockPath(this.folder.path);
      await this.pool.each((call) => call('useGame', this.variant.id));
      await this.train();
    } finally {
      unlock?.();
      await this.pool.close();
    }
  }

  private async train(): Promise<void> {
    const { variant, plan, folder, say } = this;
    const start = this.start();
    let champion = start;
    for (let generation = 1; generation <= plan.generations; generation++) {
      const done = this.stored(generation);
      if (done) {
        // One journal shows whether the rules are still those of the run.
        for (const path of generation === 1 ? folder.journals(1).slice(0, 1) : []) folder.gameNumbers(path);
        champion = done;
        continue;
      }
      await this.playSelf(generation, champion);
      if (plan.shard) return say(`Generation ${generation}: shard ${formatShard(plan.shard)} is played.`);
      const fit = await this.fit(generation, start, champion);
      const challenger = parseWeights(fit.bytes);
      const match = await this.playMatch(generation, champion, challenger);
      const isWorse = match !== undefined && match.score < 1 / variant.seats;
      if (isWorse) writeAtomically(folder.rejectedPath(generation), fit.bytes);
      const bytes = isWorse ? this.fileOf(champion) : fit.bytes;
      writeAtomically(folder.weightsPath(generation), bytes);
      writeAtomically(plan.out, bytes);
      champion = parseWeights(bytes);
      const verdict =
        match &&
        ` It scored ${(100 * match.score).toFixed(1)}% in ${match.games} games against the last weights, ${isWorse ? 'which stay' : 'and replaces them'}.`;
      say(reportOf(generation, fit, challenger.width, plan.endingNetwork !== undefined) + (verdict ?? ''));
    }
    if (plan.shard) return say(`All ${plan.generations} generations are done, and no game is left to play.`);
    writeAtomically(plan.out, this.fileOf(champion));
    say(`The weights are in ${plan.out}`);
  }

  /** An ending network learns a little more of each long win in every generation, so it goes on from the last. */
  private fit(generation: number, start: WeightsChoice, champion: WeightsChoice): Promise<FitResult> {
    const { variant, plan, folder, pool } = this;
    const { endingNetwork } = plan;
    const kept = endingNetwork ? Math.min(generation, KEPT_FOR_ENDINGS) : Math.ceil(KEPT_GENERATIONS * generation);
    const window = Array.from({ length: kept }, (_, index) => generation - kept + 1 + index);
    return withPack(folder, window, (pack) =>
      endingNetwork
        ? new Learner(variant, champion, pool).learnEndings(pack, endingNetwork)
        : new Learner(variant, start, pool).learn(pack, plan),
    );
  }

  /** The weights as they play. An ending network learns from its own units, since calibration blurs the small leads. */
  private player(weights: StoredWeights | 'derived'): WeightsChoice {
    if (!this.plan.endingNetwork || weights === 'derived') return weights;
    const ending = weights.ending && { ...weights.ending, calibration: undefined };
    return { ...weights, calibration: undefined, ending };
  }

  private fileOf(weights: StoredWeights | 'derived'): Uint8Array {
    const { variant } = this;
    if (weights !== 'derived') return bytesOf(weights);
    return storeWeights(variant, priorOf(parseFen(variant, variant.definition.start), 'derived', false), 0, 0);
  }

  private start(): StoredWeights | 'derived' {
    const { folder, plan, variant } = this;
    const { from = 'shipped' } = plan;
    const wanted = from === 'shipped' ? shippedWeights(variant) : from === 'derived' ? undefined : from;
    const isNew =
      !this.stored(0) && !this.stored(1) && folder.journals(1).every((path) => folder.gameNumbers(path).length === 0);
    if (plan.endingNetwork && !(isNew ? wanted : this.stored(0))?.width) {
      throw new InputError(
        msg`an ending network starts from a network for ${variant.id}: train one first, and give it with --from`,
      );
    }
    if (wanted && isNew) writeAtomically(folder.weightsPath(0), bytesOf(wanted));
    const start = this.stored(0);
    if (plan.from && start?.checksum !== wanted?.checksum) {
      throw new InputError(
        msg`the run in ${quotePath(folder.path)} started from other weights: leave out --from, or use a new --folder`,
      );
    }
    return start ?? 'derived';
  }

  private stored(generation: number): StoredWeights | undefined {
    const stored = this.folder.weights(generation);
    const cause = stored && incompatibility(stored, this.variant);
    if (cause) throw new InputError(msg`${quotePath(this.folder.weightsPath(generation))} ${cause}`);
    return stored;
  }

  /** Plays the games that no journal has. */
  private async playSelf(generation: number, weights: StoredWeights | 'derived'): Promise<void> {
    const { folder, pool } = this;
    const { shard = WHOLE, nodes, endings, middlegames, soundOpenings, endingNetwork, seed } = this.plan;
    const own = [...new Array(this.plan.games).keys()].filter((game) => owns(shard, game));
    const played = new Set(
      folder.journals(generation).flatMap((path) => folder.gameNumbers(path, checksumOf(weights))),
    );
    const games = own.filter((game) => !played.has(game));
    if (games.length === 0) return;
    const journal = await folder.openJournal(generation, shard, nodes, checksumOf(weights));
    let done = own.length - games.length;
    const progress = new Progress(own.length, done);
    try {
      await pool.each((call) => call('usePlayers', this.player(weights)));
      await pool.share(
        games,
        (call, game) =>
          call('playSelf', {
            seed: seedOf(seedOf(seed, generation), game),
            nodes,
            endings,
            middlegames,
            soundOpenings,
            endingNetwork,
          }),
        async (data, game) => {
          await journal.add({ game, data });
          progress.update(++done, () => `generation ${generation}, game ${done} of ${own.length}`);
        },
      );
    } finally {
      progress.clear();
      journal.close();
    }
  }

  /** The challenger's share of the points, at the nodes of self-play. */
  private async playMatch(
    generation: number,
    champion: StoredWeights | 'derived',
    challenger: StoredWeights,
  ): Promise<{ score: number; games: number } | undefined> {
    const { plan, pool, variant } = this;
    const usual = Math.min(TEST_GAMES.most, TEST_GAMES.share * plan.games);
    const rounds = Math.ceil((plan.testGames ?? (usual < TEST_GAMES.least ? 0 : usual)) / variant.seats);
    if (rounds === 0) return undefined;
    const progress = new Progress(rounds);
    const scores = new Array<number>(rounds);
    let done = 0;
    await pool.each((call) => call('usePlayers', this.player(champion), this.player(challenger)));
    await pool.share(
      [...scores.keys()],
      (call, round) =>
        call('playRound', {
          seed: seedOf(seedOf(~plan.seed, generation), round),
          nodes: plan.nodes,
          endings: 0,
          endingNetwork: plan.endingNetwork,
        }),
      (score, round) => {
        scores[round] = score;
        progress.update(++done, () => `generation ${generation}, the match against the last weights`);
      },
    );
    progress.clear();
    // Rounded, so that an even match is not lost to the last bit of a sum.
    const score = Math.ceil((1e9 * scores.reduce((sum, each) => sum + each)) / rounds) / 1e9;
    return { score, games: rounds * variant.seats };
  }
}

function reportOf(
  generation: number,
  { games, positions, errors }: FitResult,
  width: number,
  isEnding: boolean,
): string {
  const what = width > 0 ? `${isEnding ? 'an ending' : 'a'} network of width ${width}` : 'linear terms';
  const [before, after] = (errors ?? []).map((error) => (100 * error).toFixed(2));
  const gain = errors ? `; error in other games ${after}%, from ${before}% at the start` : '';
  return `Generation ${generation}: fitted ${what} to ${positions} positions of ${games} games${gain}.`;
}
