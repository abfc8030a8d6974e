import { InputError } from '../definition/errors.js';
import { variantFiles } from '../variants/registry.js';
import type { ProgressOf, ResultOf, ThreadConfig, ThreadReply, ThreadRequest } from './messages.js';
import { startWorker } from './workers.js';

interface Pending {
  onProgress?(value: unknown): void;
  resolve(value: unknown): void;
  reject(error: Error): void;
}

/** The thread was ended on purpose. */
export class Terminated extends Error {}

/** One worker, which handles requests in turn. It keeps the process alive only while it has some. */
export class SearchThread {
  private alive = true;
  private readonly worker = startWorker('search');
  private readonly pending: Pending[] = [];
  private readonly files = variantFiles();
  private config: ThreadConfig | undefined;

  constructor() {
    this.worker.on('message', (reply: ThreadReply) => this.receive(reply));
    this.worker.on('error', (error) => this.fail(error));
    this.worker.on('exit', (status) => this.fail(new Error(`its thread ended with status ${status}`)));
    this.worker.unref();
  }

  /** False once it has died, or users' games are no longer those that it started with. */
  get isUsable(): boolean {
    const files = variantFiles();
    return this.alive && files.length === this.files.length && files.every((file, i) => file === this.files[i]);
  }

  /** Rejects with an `InputError` if the request is refused, and with another error if the thread dies. */
  ask<R extends ThreadRequest>(
    message: R,
    config: ThreadConfig,
    onProgress?: (value: ProgressOf<R>) => void,
  ): Promise<ResultOf<R>> {
    this.configure(config);
    return this.post(message, onProgress as Pending['onProgress']) as Promise<ResultOf<R>>;
  }

  configure(config: ThreadConfig): void {
    const isConfigured = config.buffer === this.config?.buffer && config.weights === this.config.weights;
    this.config = config;
    // If this fails, so does the request after it, which tells the caller.
    if (!isConfigured && this.alive) this.post({ kind: 'configure', ...config }).catch(() => {});
  }

  /** Ends the thread, whatever it is doing. */
  async terminate(): Promise<void> {
    this.fail(new Terminated());
    this.worker.ref();
    await this.worker.terminate();
  }

  private post(message: ThreadRequest, onProgress?: Pending['onProgress']): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.worker.postMessage(message);
      this.worker.ref();
      this.pending.push({ onProgress, resolve, reject });
    });
  }

  private receive(reply: ThreadReply): void {
    if (!this.alive) return;
    const [first] = this.pending;
    if (reply.kind === 'progress') {
      first.onProgress?.(reply.value);
      return;
    }
    this.pending.shift();
    if (this.pending.length === 0) this.worker.unref();
    if (reply.kind === 'done') first.resolve(reply.value);
    else first.reject(new InputError(reply.message, { code: reply.code }));
  }

  private fail(error: Error): void {
    this.alive = false;
    for (const { reject } of this.pending.splice(0)) reject(error);
  }
}
