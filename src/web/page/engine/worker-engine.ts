import type { Variant } from '../../../core/variant.js';
import { transcriptOf } from '../../../engine/replay.js';
import { usualKinOf } from '../../../eval/stored/kinship.js';
import type { Game } from '../../../game/game.js';
import type { SearchInfo, SearchRequest, SearchResult } from '../../../search/request.js';
import type { SearchEngine } from '../../../session/opponent.js';
import { FetchError } from '../fetch-file.js';
import { filesFor } from '../variant-files.js';
import type { Job, Reply } from './messages.js';

const SCRIPT = 'search-worker.js';

type OnLines = (lines: readonly SearchInfo[]) => void;

/**
 * The engine in a Web Worker. A worker reads no message while it searches, so it is stopped through shared memory. Most
 * static hosts allow none: there the worker is ended, its last lines are the result, and the next job starts another.
 */
export class WorkerEngine implements SearchEngine {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private mustClear = false;
  private stopRunning: (() => void) | undefined;

  /** `weights` are the ids of the site's weights files. */
  constructor(private readonly weights: readonly string[]) {}

  async prepare(variant: Variant): Promise<void> {
    await this.enqueue(variant);
  }

  newGame(): void {
    this.mustClear = true;
  }

  /** A search whose signal is aborted before its turn comes is rejected. */
  search(game: Game, { signal, ...request }: SearchRequest, onLines?: OnLines): Promise<SearchResult> {
    return this.enqueue(game.variant, { transcript: transcriptOf(game), request }, signal, onLines);
  }

  /** Makes the running search answer now. */
  stop(): void {
    this.stopRunning?.();
  }

  /** This engine, with every search tied to the signal that is current when it is asked for. */
  until(signal: () => AbortSignal): SearchEngine {
    return {
      search: (game, request) => this.search(game, { ...request, signal: signal() }),
      prepare: (variant) => this.prepare(variant),
      newGame: () => this.newGame(),
    };
  }

  private enqueue(
    variant: Variant,
    search?: Job['search'],
    signal?: AbortSignal,
    onLines?: OnLines,
  ): Promise<SearchResult> {
    const job: Job = {
      variant: variant.id,
      variantFiles: filesFor(variant.id),
      weights: usualKinOf(variant).find((id) => this.weights.includes(id)),
      clears: this.mustClear,
      search,
      stop: crossOriginIsolated ? new Int32Array(new SharedArrayBuffer(4)) : undefined,
    };
    this.mustClear = false;
    const stop = (): void => this.stop();
    const done = this.queue
      .then(() => {
        signal?.throwIfAborted();
        signal?.addEventListener('abort', stop);
        return this.run(job, onLines);
      })
      .finally(() => {
        signal?.removeEventListener('abort', stop);
        this.stopRunning = undefined;
      });
    this.queue = done.catch(() => {});
    return done;
  }

  private run(job: Job, onLines?: OnLines): Promise<SearchResult> {
    this.worker ??= new Worker(SCRIPT, { type: 'module' });
    const { worker } = this;
    const lines: SearchInfo[] = [];
    let isStopped = false;
    return new Promise((resolve, reject) => {
      const discard = (): void => {
        worker.onmessage = null;
        worker.terminate();
        this.worker = undefined;
      };
      const stop = (): void => {
        isStopped = true;
        if (job.stop) Atomics.store(job.stop, 0, 1);
        else if (lines.length > 0) {
          discard();
          resolve({ move: lines[0].pv[0], lines, nodes: lines[0].nodes });
        }
      };
      this.stopRunning = stop;
      worker.onerror = ({ message }) => {
        discard();
        reject(message ? new Error(message) : new FetchError(SCRIPT));
      };
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (data.kind === 'done') resolve(data.result);
        else if (data.kind === 'failed') {
          discard();
          reject(data.missingFile ? new FetchError(data.missingFile) : new Error(data.message));
        } else {
          lines[data.line.multipv - 1] = data.line;
          if (isStopped) stop();
          else onLines?.([...lines]);
        }
      };
      worker.postMessage(job);
    });
  }
}
