import { availableParallelism } from 'node:os';
import { MOST_PERFT_DEPTH } from '../core/perft.js';
import type { Variant } from '../core/variant.js';
import { InputError } from '../definition/errors.js';
import type { WeightsChoice } from '../eval/stored/choice.js';
import type { Game } from '../game/game.js';
import { HashTable } from '../search/hash-table.js';
import { checkRequest, DEFAULT_HASH_MB, type SearchInfo, type SearchResult } from '../search/request.js';
import { Answer, type EngineRequest, spareMove } from './answer.js';
import { type Branch, type Equipment, now, type Order, raise, type SearchOrder, Signal } from './messages.js';
import { transcriptOf } from './replay.js';
import { Dismissed, SearchThread } from './search-thread.js';

export type { Branch, EngineRequest };

export const MOST_THREADS = 1024;

/** How long a search may take to answer, however little is on its clock. */
const CLOCK_PATIENCE_MS = 30;
/** The share of the mover's clock after which the thread is waited for no longer. */
const CLOCK_SHARE = 0.9;

export interface EngineSettings {
  /** The size of the hash table in megabytes; 16 by default. */
  readonly hash?: number;
  /** How many threads search; 1 by default. No more are started than the machine can run at once. */
  readonly threads?: number;
  /** The evaluation; `shipped` by default. A search of a game that stored weights are not for is refused. */
  readonly weights?: WeightsChoice;
}

export interface EngineOptions extends EngineSettings {
  /** Told when a thread dies. Its search is answered all the same. By default the process emits a warning. */
  onFault?(error: Error): void;
}

/** Searches in worker threads, one search after another. An idle engine does not keep the process alive. */
export class Engine {
  private hash = DEFAULT_HASH_MB;
  private threadCount = 1;
  private weights: WeightsChoice = 'shipped';
  private table: ArrayBufferLike | undefined;
  private readonly threads: SearchThread[] = [];
  private readonly signals = new Int32Array(new SharedArrayBuffer(Signal.Count * Int32Array.BYTES_PER_ELEMENT));
  private readonly onFault: (error: Error) => void;
  private readonly owed = new Set<Answer>();
  private serial = 0;
  /** Settles when all the work asked for so far is done. */
  private queue: Promise<unknown> = Promise.resolve();
  /** The game that the threads are ready for, once the queue is done. */
  private prepared: Variant | undefined;
  /** The game of the last search that a thread finished. The next in that game will start at once. */
  private lastSearched: Variant | undefined;
  private hasLearnt = false;
  private isCounting = false;
  private closed = false;

  constructor({ onFault, ...settings }: EngineOptions = {}) {
    this.onFault = onFault ?? ((error) => process.emitWarning(error.message));
    this.configure(settings);
  }

  /** Changes the settings that are given, from the next search on. */
  configure({ hash = this.hash, threads = this.threadCount, weights = this.weights }: EngineSettings): void {
    checkRange('the number of threads', threads, 1, MOST_THREADS);
    if (hash !== this.hash) this.table = new HashTable(hash).buffer;
    if (hash !== this.hash || threads !== this.threadCount || weights !== this.weights) this.prepared = undefined;
    this.weights = weights;
    this.hash = hash;
    this.threadCount = threads;
  }

  /** Starts the first thread, which then loads while the caller does other work. */
  start(): void {
    if (this.threads.length === 0 && !this.closed) this.thread(0);
  }

  /** Starts the threads and builds a game's tables, so that its first search loses no time. */
  async prepare(variant: Variant): Promise<void> {
    if (this.prepared !== variant || this.threads.some(({ isUsable }) => !isUsable)) {
      this.prepared = variant;
      await this.inTurn(() => this.askAll({ kind: 'prepare', variant: variant.id }));
    }
    await this.queue;
  }

  /** Lets idle threads start on a game's tables while the caller is still building its own. */
  anticipate(variant: string): void {
    if (this.closed || this.owed.size > 0 || this.isCounting || this.prepared?.id === variant) return;
    this.prepared = undefined;
    // What fails here fails again in `prepare` or `search`, and is reported there.
    for (const thread of this.threads.filter(({ isUsable }) => isUsable)) {
      thread.ask({ kind: 'prepare', variant }, this.equipment()).catch(() => {});
    }
  }

  /** Searches the game as it stands now. Its clock runs from this call. */
  async search(game: Game, request: EngineRequest, onInfo?: (info: SearchInfo) => void): Promise<SearchResult> {
    if (this.closed) throw new Error('the engine is closed');
    checkRequest(request);
    const { infinite, ponder = false, ...limits } = request;
    const order: SearchOrder = {
      kind: 'search',
      variant: game.variant.id,
      transcript: transcriptOf(game),
      request: infinite ? { ...limits, clock: undefined, movetime: undefined } : limits,
      serial: ++this.serial,
      ponder,
      since: now(),
      signals: this.signals,
      helper: 0,
    };
    const spare = spareMove(game, request, this.lastSearched !== game.variant);
    const answer: Answer = new Answer(spare, request, onInfo, () => this.owed.delete(answer));
    this.owed.add(answer);
    if (!ponder) startClock(answer);
    if (this.prepared !== game.variant) this.prepared = undefined;
    this.hasLearnt = true;
    const { variant } = game;
    this.inTurn(async () => {
      if (await this.run(order, answer)) this.lastSearched = variant;
    }).catch((error) => answer.refuse(error));
    return answer.promise;
  }

  /** Counts the sequences of `depth` plies, and reports each move's share. Gives `undefined` if it is cut short. */
  async perft(game: Game, depth: number, onBranch?: (branch: Branch) => void): Promise<number | undefined> {
    checkRange('the perft depth', depth, 0, MOST_PERFT_DEPTH);
    const order = { kind: 'perft', variant: game.variant.id, transcript: transcriptOf(game), depth } as const;
    const serial = ++this.serial;
    return this.inTurn(async () => {
      if (this.signals[Signal.Stopped] >= serial) return undefined;
      this.isCounting = true;
      try {
        return await this.thread(0).ask(order, this.equipment(), onBranch);
      } catch (error) {
        this.noteDeath(error, 'perft');
        return undefined;
      } finally {
        this.isCounting = false;
      }
    });
  }

  /** Ends all that was asked for so far. Each search answers at once, with the best that it has. */
  stop(): void {
    raise(this.signals, Signal.Stopped, this.serial);
    for (const answer of this.owed) answer.stop();
    // Perft's loop is too tight to look at a signal.
    if (this.isCounting) void this.threads[0].dismiss();
  }

  /** The move that was pondered on has been played, and the clock starts. */
  ponderhit(): void {
    raise(this.signals, Signal.PonderHit, this.serial);
    for (const answer of this.owed) if (answer.ponderhit()) startClock(answer);
  }

  /** Forgets what earlier searches learnt. */
  newGame(): void {
    if (!this.hasLearnt) return;
    this.hasLearnt = false;
    this.inTurn(() => this.askAll({ kind: 'clear' })).catch(this.onFault);
  }

  /** Answers any search still owed, and ends the threads. */
  async close(): Promise<void> {
    this.closed = true;
    this.stop();
    for (const answer of this.owed) answer.improvise();
    await Promise.all(this.threads.map((thread) => thread.dismiss()));
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T | undefined> {
    const done = this.queue.then(() => (this.closed ? undefined : task()));
    this.queue = done.catch(() => {});
    return done;
  }

  /** Returns whether a thread saw the search through. */
  private async run(order: SearchOrder, answer: Answer): Promise<boolean> {
    if (answer.isGiven) return false;
    const [first, ...helpers] = this.crew();
    const helped = helpers.map(() => 0);
    const withHelp = (nodes: number): number => helped.reduce((sum, each) => sum + each, nodes);
    const { searchmoves, opponents } = order.request;
    for (const [index, helper] of helpers.entries()) {
      const count = ({ nodes }: SearchInfo): void => {
        helped[index] = nodes;
      };
      const help = { ...order, request: { searchmoves, opponents }, helper: index + 1 };
      // What a helper refuses, the first thread refuses too.
      helper.ask(help, this.equipment(), count).catch((error) => error instanceof InputError || this.noteDeath(error));
    }
    try {
      const result = await first.ask(order, this.equipment(), (info) => {
        const nodes = withHelp(info.nodes);
        answer.report({ ...info, nodes, nps: Math.round((info.nps * nodes) / Math.max(1, info.nodes)) });
        // The answer was given without the thread, which need not go on.
        if (answer.isGiven) raise(this.signals, Signal.Finished, order.serial);
      });
      answer.complete({ ...result, nodes: withHelp(result.nodes) });
      return true;
    } catch (error) {
      this.noteDeath(error);
      answer.improvise();
      return false;
    } finally {
      raise(this.signals, Signal.Finished, order.serial);
    }
  }

  private async askAll(order: Order): Promise<void> {
    try {
      await Promise.all(this.crew().map((thread) => thread.ask(order, this.equipment())));
    } catch (error) {
      this.prepared = undefined;
      this.noteDeath(error);
    }
  }

  /** A refusal is no death, and is thrown on. */
  private noteDeath(error: unknown, work = 'the search'): void {
    if (error instanceof InputError) throw error;
    if (error instanceof Dismissed) return;
    this.onFault(new Error(`${work} failed: ${error instanceof Error ? error.message : error}`, { cause: error }));
  }

  private crew(): SearchThread[] {
    const size = Math.min(this.threadCount, Math.max(2, availableParallelism()));
    for (const spare of this.threads.splice(size)) void spare.dismiss();
    return Array.from({ length: size }, (_, index) => this.thread(index));
  }

  private thread(index: number): SearchThread {
    if (!this.threads[index]?.isUsable) {
      void this.threads[index]?.dismiss();
      this.threads[index] = new SearchThread();
    }
    return this.threads[index];
  }

  private equipment(): Equipment {
    this.table ??= new HashTable(this.hash).buffer;
    return { buffer: this.table, weights: this.weights };
  }
}

/** The thread keeps its own time. This is for when it cannot: it is still starting, or the machine has starved it. */
function startClock(answer: Answer): void {
  const { clock, overhead = 0, infinite } = answer.request;
  if (clock && !infinite) answer.dueIn(Math.max(CLOCK_PATIENCE_MS, CLOCK_SHARE * clock.time - overhead));
}

function checkRange(what: string, value: number, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most) {
    throw new InputError(`${what} must be a whole number from ${least} to ${most}, not ${value}`);
  }
}
