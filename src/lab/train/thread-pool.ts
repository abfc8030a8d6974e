import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { InputError } from '../../definition/errors.js';
import { startWorker } from '../../engine/workers.js';
import { invoke, type TrainerReply, TrainingThread } from './worker.js';

/** Calls a method of one `TrainingThread`. Wait for each call before the next. */
export type Call = <M extends keyof TrainingThread>(
  method: M,
  ...args: Parameters<TrainingThread[M]>
) => Promise<ReturnType<TrainingThread[M]>>;

function callHere(): Call {
  const thread = new TrainingThread();
  return async (method, ...args) => invoke(thread, { method, args }) as never;
}

function callIn(worker: Worker): Call {
  return async (method, ...args) => {
    worker.postMessage({ method, args });
    const [reply] = (await once(worker, 'message')) as [TrainerReply];
    if ('refusal' in reply) throw new InputError(reply.refusal);
    return reply.value as never;
  };
}

/** The threads of a training run. A single one is the caller's own. */
export class ThreadPool {
  private readonly workers: Worker[];
  private readonly calls: Call[];

  constructor(readonly size: number) {
    this.workers = Array.from({ length: size > 1 ? size : 0 }, () => startWorker('train'));
    this.calls = size > 1 ? this.workers.map(callIn) : [callHere()];
  }

  /** Has each thread do its part at the same time. */
  each<T>(work: (call: Call, thread: number) => Promise<T>): Promise<T[]> {
    return Promise.all(this.calls.map(work));
  }

  /** Gives the items one at a time to whichever thread is free, and their results one at a time to `onDone`. */
  async share<I, R>(
    items: readonly I[],
    work: (call: Call, item: I) => Promise<R>,
    onDone: (result: R, item: I) => void | Promise<void>,
  ): Promise<void> {
    let next = 0;
    let noted: Promise<void> = Promise.resolve();
    await this.each(async (call) => {
      while (next < items.length) {
        const item = items[next++];
        const result = await work(call, item);
        noted = noted.then(() => onDone(result, item));
        await noted;
      }
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }
}
