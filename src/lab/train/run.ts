import { readFileSync } from 'node:fs';
import type { Variant } from '../../core/variant.js';
import { InputError, quote } from '../../definition/errors.js';
import { startWorker } from '../../engine/workers.js';
import { shippedWeights, type WeightsChoice } from '../../eval/stored/choice.js';
import { makeWeights, parseWeights, type StoredWeights } from '../../eval/stored/file.js';
import { misfit } from '../../eval/stored/kinship.js';
import { writeAtomically } from '../../io/atomic-write.js';
import { Progress } from '../../io/progress.js';
import { seedOf } from '../match/openings.js';
import { formatShard, owns, type Shard, WHOLE } from '../shards.js';
import { type NotedGame, TrainingFolder } from './folder.js';
import { Learner, type Lesson } from './learner.js';
import type { PlayedGame } from './self-play.js';
import type { Assignment } from './worker.js';
import { checkWorkshop } from './workshop.js';

export interface Course {
  readonly folder: string;
  readonly out: string;
  /** What the run starts from. By default a new one takes the shipped weights, and one that is resumed its own start. */
  readonly from?: WeightsChoice;
  readonly seed: number;
  readonly generations: number;
  /** In each generation. */
  readonly games: number;
  readonly nodes: number;
  /** Of the network. Without one, the learner chooses. */
  readonly width?: number;
  readonly threads: number;
  /** Only play this part of the next generation's games. */
  readonly shard?: Shard;
}

/** The oldest generations played worst, and their games are dropped: this share of them is kept. */
const KEPT_GENERATIONS = 0.75;

/** Trains generation after generation, from wherever the folder shows that an earlier run stopped. */
export class Training {
  private readonly folder: TrainingFolder;
  /** By generation. */
  private readonly games: NotedGame[][] = [];

  constructor(
    private readonly variant: Variant,
    private readonly course: Course,
    private readonly say: (line: string) => void,
  ) {
    checkWorkshop();
    this.folder = new TrainingFolder(course.folder, { variant: variant.id, seed: course.seed });
  }

  async run(): Promise<void> {
    const { variant, course, folder, say } = this;
    const start = this.start();
    let learner: Learner | undefined;
    let weights: WeightsChoice = start;
    for (let generation = 1; generation <= course.generations; generation++) {
      const done = this.stored(generation);
      if (done) {
        weights = done;
        continue;
      }
      await this.play(generation, weights);
      if (course.shard) return say(`Generation ${generation}: shard ${formatShard(course.shard)} is played.`);
      learner ??= new Learner(variant, start);
      const lesson = learner.learn(this.window(generation), course.width);
      writeAtomically(folder.weightsPath(generation), lesson.bytes);
      writeAtomically(course.out, lesson.bytes);
      weights = parseWeights(lesson.bytes);
      say(reportOf(generation, lesson, weights.width));
    }
    if (course.shard) return say(`All ${course.generations} generations are done, and no game is left to play.`);
    writeAtomically(course.out, readFileSync(folder.weightsPath(course.generations)));
    say(`The weights are in ${course.out}`);
  }

  private start(): WeightsChoice {
    const { folder, course, variant } = this;
    const { from = 'shipped' } = course;
    const wanted = from === 'shipped' ? shippedWeights(variant) : from === 'derived' ? undefined : from;
    if (wanted && !this.stored(0) && !this.stored(1) && folder.games(1).length === 0) {
      const { checksum: _, numbers, ...header } = wanted;
      writeAtomically(folder.weightsPath(0), makeWeights(header, numbers));
    }
    const start = this.stored(0);
    if (course.from && start?.checksum !== wanted?.checksum) {
      throw new InputError(
        `the run in ${quote(folder.path)} started from other weights: leave out --from, or use a new --folder`,
      );
    }
    return start ?? 'derived';
  }

  private stored(generation: number): StoredWeights | undefined {
    const stored = this.folder.weights(generation);
    const cause = stored && misfit(stored, this.variant);
    if (cause) throw new InputError(`${quote(this.folder.weightsPath(generation))} ${cause}`);
    return stored;
  }

  private window(generation: number): NotedGame[] {
    const kept = Math.ceil(KEPT_GENERATIONS * generation);
    return Array.from({ length: kept }, (_, index) => generation - kept + 1 + index).flatMap((each) => {
      this.games[each] ??= this.folder.games(each);
      return this.games[each];
    });
  }

  /** Plays the games that no journal has. */
  private async play(generation: number, weights: WeightsChoice): Promise<void> {
    const { folder, variant } = this;
    const { shard = WHOLE, nodes, seed, threads } = this.course;
    const played = new Set(folder.games(generation).map(({ game }) => game));
    const own = [...new Array(this.course.games).keys()].filter((game) => owns(shard, game));
    const games = own
      .filter((game) => !played.has(game))
      .map((game) => ({ game, seed: seedOf(seedOf(seed, generation), game) }));
    if (games.length === 0) return;
    const note = folder.journal(generation, shard, nodes);
    let done = own.length - games.length;
    const progress = new Progress(own.length, done);
    const next = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    await playOnThreads(
      { variant: variant.id, weights, nodes, games, next },
      Math.min(threads, games.length),
      (game) => {
        note(game);
        progress.update(++done, () => `generation ${generation}, game ${done} of ${own.length}`);
      },
    );
    progress.clear();
  }
}

async function playOnThreads(
  assignment: Assignment,
  threads: number,
  onGame: (game: PlayedGame) => void,
): Promise<void> {
  const workers = Array.from({ length: threads }, () => startWorker('train'));
  try {
    await Promise.all(
      workers.map(
        (worker) =>
          new Promise<void>((resolve, reject) => {
            worker.on('error', reject);
            worker.on('message', (game?: PlayedGame) => {
              try {
                if (game) onGame(game);
                else resolve();
              } catch (error) {
                reject(error);
              }
            });
            worker.postMessage(assignment);
          }),
      ),
    );
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

function reportOf(generation: number, { games, positions, errors }: Lesson, width: number): string {
  const what = width > 0 ? `a network of width ${width}` : 'linear terms';
  const [before, after] = (errors ?? []).map((error) => (100 * error).toFixed(2));
  const gain = errors ? `; error in other games ${after}%, from ${before}% at the start` : '';
  return `Generation ${generation}: fitted ${what} to ${positions} positions of ${games} games${gain}.`;
}
