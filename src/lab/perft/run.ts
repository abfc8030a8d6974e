import { InputError } from '../../definition/errors.js';
import { msg } from '../../definition/phrase.js';
import { startWorker } from '../../engine/workers.js';
import type { Game } from '../../game/game.js';
import { Progress } from '../../io/progress.js';
import { formatPlayed } from '../../notation/coordinates.js';
import { owns, type Shard, WHOLE } from '../shards.js';
import { added, historyOf, pliesOf, type Question, split, type Tally } from './tasks.js';
import { type Assignment, type TaskResult, takeTasks } from './worker.js';

export const MAX_PERFT_HASH_MB = 4095;
/** With this many subtrees, the threads stay evenly busy and the progress line moves smoothly. */
const MIN_TASKS = 400;
const TASKS_PER_SHARD = 16;

export interface PerftRunOptions {
  readonly mode?: Question['mode'];
  readonly threads?: number;
  /** Megabytes; none by default. */
  readonly hash?: number;
  readonly shard?: Shard;
  /** Shows no progress. */
  readonly quiet?: boolean;
}

export interface Count {
  readonly tally: Tally;
  /** The leaves under each first ply, by its text. */
  readonly divide: Map<string, bigint>;
}

/** Counts the sequences of `depth` plies from a game's current position, or one shard's share of them. */
export async function runPerft(game: Game, depth: number, options: PerftRunOptions = {}): Promise<Count> {
  const { mode = 'bulk', threads = 1, hash = 0, shard = WHOLE } = options;
  const { position, variant, startFen: fen } = game;
  const question = { variant: variant.id, fen, history: historyOf(position), depth, mode, table: allocate(hash) };
  const all = split(position, depth, Math.max(MIN_TASKS, TASKS_PER_SHARD * shard.count));
  const tasks = all.filter((_, index) => owns(shard, index));
  const plies = depth > 0 ? pliesOf(position) : [];
  const names = new Map(plies.map((ply) => [`${ply.move} ${ply.outcome}`, formatPlayed(position, ply)]));
  const divide = new Map([...names.values()].sort().map((name) => [name, 0n]));
  const progress = new Progress(tasks.length);
  let tally: Tally = [0n];
  let done = 0;
  await share({ question, tasks, next: new Int32Array(new SharedArrayBuffer(4)) }, threads, (report) => {
    const [first] = tasks[report.index];
    const name = first && (names.get(`${first.move} ${first.outcome}`) as string);
    if (name) divide.set(name, (divide.get(name) ?? 0n) + report.tally[0]);
    tally = added(tally, report.tally);
    if (!options.quiet) progress.update(++done);
  });
  progress.clear();
  return { tally, divide };
}

function allocate(megabytes: number): SharedArrayBuffer | undefined {
  try {
    return megabytes > 0 ? new SharedArrayBuffer(megabytes * 2 ** 20) : undefined;
  } catch {
    throw new InputError(msg`there is not enough memory for a hash table of ${megabytes} MB`);
  }
}

async function share(assignment: Assignment, threads: number, onReport: (report: TaskResult) => void): Promise<void> {
  let left = assignment.tasks.length;
  if (threads === 1 || left < 2) return takeTasks(assignment, onReport);
  const workers = Array.from({ length: Math.min(threads, left) }, () => startWorker('perft'));
  try {
    await new Promise<void>((resolve, reject) => {
      for (const worker of workers) {
        worker.on('error', reject).postMessage(assignment);
        worker.on('message', (report: TaskResult) => {
          onReport(report);
          if (--left === 0) resolve();
        });
      }
    });
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
