import { InputError } from '../definition/errors.js';
import { variantFiles } from '../variants/shelf.js';
import type { Equipment, Order, ProgressOf, Report, ResultOf } from './messages.js';
import { startWorker } from './workers.js';

interface Pending {
  onProgress?(value: unknown): void;
  resolve(value: unknown): void;
  reject(error: Error): void;
}

/** The thread was ended on purpose. */
export class Dismissed extends Error {}

/** One worker, which carries out orders in turn. It keeps the process alive only while it has some. */
export class SearchThread {
  private alive = true;
  private readonly worker = startWorker('search');
  private readonly pending: Pending[] = [];
  private readonly files = variantFiles();
  private equipment: Equipment | undefined;

  constructor() {
    this.worker.on('message', (report: Report) => this.receive(report));
    this.worker.on('error', (error) => this.fail(error));
    this.worker.on('exit', (status) => this.fail(new Error(`its thread ended with status ${status}`)));
    this.worker.unref();
  }

  /** False once it has died, or users' games are no longer those that it started with. */
  get isUsable(): boolean {
    const files = variantFiles();
    return this.alive && files.length === this.files.length && files.every((file, i) => file === this.files[i]);
  }

  /** Rejects with an `InputError` if the order is refused, and with another error if the thread dies. */
  ask<O extends Order>(
    order: O,
    equipment: Equipment,
    onProgress?: (value: ProgressOf<O>) => void,
  ): Promise<ResultOf<O>> {
    // If this fails, so does the order after it, which tells the caller.
    const isEquipped = equipment.buffer === this.equipment?.buffer && equipment.weights === this.equipment.weights;
    if (!isEquipped) this.post({ kind: 'equip', ...equipment }).catch(() => {});
    this.equipment = equipment;
    return this.post(order, onProgress as Pending['onProgress']) as Promise<ResultOf<O>>;
  }

  /** Ends the thread, whatever it is doing. */
  async dismiss(): Promise<void> {
    this.fail(new Dismissed());
    this.worker.ref();
    await this.worker.terminate();
  }

  private post(order: Order, onProgress?: Pending['onProgress']): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.worker.postMessage(order);
      this.worker.ref();
      this.pending.push({ onProgress, resolve, reject });
    });
  }

  private receive(report: Report): void {
    if (!this.alive) return;
    const [first] = this.pending;
    if (report.kind === 'progress') {
      first.onProgress?.(report.value);
      return;
    }
    this.pending.shift();
    if (this.pending.length === 0) this.worker.unref();
    if (report.kind === 'done') first.resolve(report.value);
    else first.reject(new InputError(report.message));
  }

  private fail(error: Error): void {
    this.alive = false;
    for (const { reject } of this.pending.splice(0)) reject(error);
  }
}
