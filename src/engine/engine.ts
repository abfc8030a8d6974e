import { availableParallelism } from 'node:os';
import { MAX_PERFT_DEPTH } from '../core/perft.js';
import type { Variant } from '../core/variant.js';
import { InputError } from '../definition/errors.js';
import { msg, type Text } from '../definition/phrase.js';
import type { WeightsChoice } from '../eval/stored/choice.js';
import type { Game } from '../game/game.js';
import { HashTable } from '../search/hash-table.js';
import { checkRequest, DEFAULT_HASH_MB, type SearchInfo, type SearchResult } from '../search/request.js';
import { collectGarbage } from './memory.js';
import { type Branch, Flag, now, type SearchMessage, type ThreadConfig, type ThreadRequest } from './messages.js';
import { type EngineRequest, PendingSearch } from './pending-search.js';
import { transcriptOf } from './replay.js';
import { SearchThread, Terminated } from './search-thread.js';

export type { Branch, EngineRequest };

export const MAX_THREADS = 1024;

/** A thread could not start, or died. */
export class ThreadError extends Error {}

export interface EngineSettings {
  /** The size of the hash table in megabytes; 16 by default. */
  readonly hash?: number;
  /** How many threads search; 1 by default. No more are started than the machine can run at once. */
  readonly threads?: number;
  /** The evaluation; `shipped` by default. A search of a game that stored weights are not for is refused. */
  readonly weights?: WeightsChoice;
}

export interface EngineOptions extends EngineSettings {
  /**
   * Called when a thread dies. Its search answers with the best move so far, or rejects if it has none. By default the
   * process emits a warning.
   */
  onFault?(error: Error): void;
}

/** Searches in worker threads, one search after another. An idle engine does not keep the process alive. */
export class Engine {
  private hash = DEFAULT_HASH_MB;
  private threadCount = 1;
  private weights: WeightsChoice = 'shipped';
  private table: ArrayBufferLike | undefined;
  private readonly threads: SearchThread[] = [];
  private readonly onFault: (error: Error) => void;
  private readonly pending = new Set<PendingSearch>();
  /** How often `stop` has been called. A perft that is still queued learns by this that it was stopped. */
  private stops = 0;
  /** Settles when all the work asked for so far is done. */
  private queue: Promise<unknown> = Promise.resolve();
  /** The game that the threads are ready for, once the queue is done. */
  private prepared: Variant | undefined;
  /** The search that the threads are working on. */
  private running: PendingSearch | undefined;
  /** A table takes no memory until it is written to. */
  private isTableUsed = false;
  private hasSearched = false;
  private isCounting = false;
  private closed = false;

  constructor({ onFault, ...settings }: EngineOptions = {}) {
    this.onFault = onFault ?? ((error) => process.emitWarning(error.message));
    this.configure(settings);
  }

  /** Changes the settings that are given, from the next search on. */
  configure({ hash = this.hash, threads = this.threadCount, weights = this.weights }: EngineSettings): void {
    checkRange(msg`the number of threads`, threads, 1, MAX_THREADS);
    if (hash !== this.hash) this.replaceTable(new HashTable(hash).buffer);
    if (hash !== this.hash || threads !== this.threadCount || weights !== this.weights) this.prepared = undefined;
    this.weights = weights;
    this.hash = hash;
    this.threadCount = threads;
  }

  /** Starts the first thread, which then loads while the caller does other work. */
  start(): void {
    try {
      if (this.threads.length === 0 && !this.closed) this.thread(0);
    } catch {
      // What fails here fails again in `prepare` or `search`, and is reported there.
    }
  }

  /** Starts the threads and builds a game's tables, so that its first search loses no time. */
  async prepare(variant: Variant): Promise<void> {
    if (this.prepared !== variant || this.threads.some(({ isUsable }) => !isUsable)) {
      this.prepared = variant;
      await this.enqueue(() => this.askAll({ kind: 'prepare', variant: variant.id }));
    }
    await this.queue;
  }

  /** Lets idle threads start on a game's tables while the caller is still building its own. */
  anticipate(variant: string): void {
    if (this.closed || this.pending.size > 0 || this.isCounting || this.prepared?.id === variant) return;
    this.prepared = undefined;
    // What fails here fails again in `prepare` or `search`, and is reported there.
    for (const thread of this.threads.filter(({ isUsable }) => isUsable)) {
      thread.ask({ kind: 'prepare', variant }, this.config()).catch(() => {});
    }
  }

  /** Searches the game as it stands now. Its clock runs from this call. It rejects if no thread can search. */
  async search(game: Game, request: EngineRequest, onInfo?: (info: SearchInfo) => void): Promise<SearchResult> {
    if (this.closed) throw new Error('the engine is closed');
    const { infinite, ponder = false, signal, fallback: _, ...limits } = request;
    checkRequest(limits);
    if (signal && typeof signal.addEventListener !== 'function') {
      throw new InputError(msg`a search's signal must be an AbortSignal`, { code: 'invalid-request' });
    }
    const since = now();
    const onOverdue = (): void => {
      // A thread that is working on the search will report a move soon.
      if (search !== this.running || this.closed) this.searchHere(message, search).catch((error) => search.fail(error));
    };
    const search: PendingSearch = new PendingSearch(request, onInfo, onOverdue, () => this.pending.delete(search));
    this.pending.add(search);
    const message: SearchMessage = {
      kind: 'search',
      variant: game.variant.id,
      transcript: transcriptOf(game),
      request: infinite ? { ...limits, clock: undefined, movetime: undefined } : limits,
      ponder,
      since,
      flags: search.flags,
    };
    if (this.prepared !== game.variant) this.prepared = undefined;
    this.hasSearched = true;
    this.enqueue(() => this.run(message, search)).catch((error) => search.fail(error));
    return search.promise;
  }

  /** Counts the sequences of `depth` plies, and reports each move's share. Gives `undefined` if it is cut short. */
  async perft(game: Game, depth: number, onBranch?: (branch: Branch) => void): Promise<number | undefined> {
    checkRange(msg`the perft depth`, depth, 0, MAX_PERFT_DEPTH);
    const message = { kind: 'perft', variant: game.variant.id, transcript: transcriptOf(game), depth } as const;
    const { stops } = this;
    return this.enqueue(async () => {
      if (this.stops > stops) return undefined;
      this.isCounting = true;
      try {
        return await this.thread(0).ask(message, this.config(), onBranch);
      } catch (error) {
        this.reportFailure(error, 'perft');
        return undefined;
      } finally {
        this.isCounting = false;
      }
    });
  }

  /** Ends every search and perft that was asked for so far. Each search answers with its best move so far. */
  stop(): void {
    this.stops++;
    for (const search of this.pending) search.stop();
    // Perft's loop is too tight to check a flag, so its thread is ended.
    if (this.isCounting) void this.threads[0].terminate();
  }

  /** The move that was pondered on has been played, and the clock starts. */
  ponderhit(): void {
    for (const search of this.pending) search.ponderhit();
  }

  /** Clears the transposition table and the history tables. */
  newGame(): void {
    if (!this.hasSearched) return;
    this.hasSearched = false;
    this.isTableUsed = true;
    this.enqueue(() => this.askAll({ kind: 'clear' })).catch(this.onFault);
  }

  /** Answers any search that is still pending, and ends the threads. */
  async close(): Promise<void> {
    this.closed = true;
    this.stop();
    for (const search of this.pending) search.finishEarly();
    await Promise.all(this.threads.map((thread) => thread.terminate()));
  }

  private enqueue<T>(task: () => Promise<T>): Promise<T | undefined> {
    const done = this.queue.then(() => (this.closed ? undefined : task()));
    this.queue = done.catch(() => {});
    return done;
  }

  private replaceTable(table: ArrayBufferLike): void {
    this.table = table;
    if (!this.isTableUsed) return;
    this.isTableUsed = false;
    for (const thread of this.threads) thread.configure(this.config());
    this.enqueue(() => this.askAll({ kind: 'collect' }).then(collectGarbage)).catch(this.onFault);
  }

  private async searchHere(message: SearchMessage, search: PendingSearch): Promise<void> {
    const { searchOnePly } = await import('./search-worker.js');
    if (!search.isSettled) search.complete(searchOnePly(message, this.weights));
  }

  private async run(message: SearchMessage, search: PendingSearch): Promise<void> {
    if (search.isSettled) return;
    this.running = search;
    this.isTableUsed = true;
    try {
      search.complete(await this.searchOnThreads(message, search));
    } catch (error) {
      if (!search.hasMove && !(error instanceof Terminated)) throw error instanceof InputError ? error : failure(error);
      this.reportFailure(error);
      this.running = undefined;
      search.finishEarly();
    } finally {
      this.running = undefined;
      Atomics.store(search.flags, Flag.Finished, 1);
    }
  }

  /** Lazy SMP: the helpers run the same search with no limit, and share only the transposition table. */
  private async searchOnThreads(message: SearchMessage, search: PendingSearch): Promise<SearchResult> {
    const [first, ...helpers] = this.threadPool();
    const helperNodes = helpers.map(() => 0);
    const totalNodes = (nodes: number): number => helperNodes.reduce((sum, each) => sum + each, nodes);
    const { searchmoves, opponents } = message.request;
    for (const [index, helper] of helpers.entries()) {
      const count = ({ nodes }: SearchInfo): void => {
        helperNodes[index] = nodes;
      };
      const help = { ...message, request: { searchmoves, opponents }, helper: index + 1 };
      // The main search thread gets the same input errors, and reports them.
      helper.ask(help, this.config(), count).catch((error) => error instanceof InputError || this.reportFailure(error));
    }
    const result = await first.ask(message, this.config(), (info) => {
      const nodes = totalNodes(info.nodes);
      search.report({ ...info, nodes, nps: Math.round((info.nps * nodes) / Math.max(1, info.nodes)) });
    });
    return { ...result, nodes: totalNodes(result.nodes) };
  }

  private async askAll(message: ThreadRequest): Promise<void> {
    try {
      await Promise.all(this.threadPool().map((thread) => thread.ask(message, this.config())));
    } catch (error) {
      this.prepared = undefined;
      this.reportFailure(error);
    }
  }

  /** Rethrows input errors, after which the worker is still alive. */
  private reportFailure(error: unknown, work?: string): void {
    if (error instanceof InputError) throw error;
    if (error instanceof Terminated) return;
    this.onFault(failure(error, work));
  }

  private threadPool(): SearchThread[] {
    const size = Math.min(this.threadCount, Math.max(2, availableParallelism()));
    for (const extra of this.threads.splice(size)) void extra.terminate();
    return Array.from({ length: size }, (_, index) => this.thread(index));
  }

  private thread(index: number): SearchThread {
    if (!this.threads[index]?.isUsable) {
      void this.threads[index]?.terminate();
      this.threads[index] = new SearchThread();
    }
    return this.threads[index];
  }

  private config(): ThreadConfig {
    this.table ??= new HashTable(this.hash).buffer;
    return { buffer: this.table, weights: this.weights };
  }
}

const failure = (cause: unknown, work = 'the search'): Error =>
  new ThreadError(`${work} failed: ${cause instanceof Error ? cause.message : cause}`, { cause });

function checkRange(what: Text, value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max) {
    throw new InputError(msg`${what} must be a whole number from ${min} to ${max}, not ${value}`, {
      code: 'invalid-argument',
    });
  }
}
