import { existsSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { type VariantFile, variantFiles } from '../variants/registry.js';

/** The kinds of work that run in threads of their own. */
export type Job = 'search' | 'perft' | 'train';

export interface WorkerData {
  readonly job: Job;
  /** Functions cannot be posted, so a worker builds users' games afresh from their text. */
  readonly files: readonly VariantFile[];
}

let bundledSource: string | undefined;

/** A single executable has no worker file, and gives the worker's bundled source here. */
export function useBundledWorker(source: string): void {
  bundledSource = source;
}

/** The one place where threads start. */
export function startWorker(job: Job): Worker {
  const workerData: WorkerData = { job, files: variantFiles() };
  // The hot loops allocate nothing, so a small nursery costs no time, and saves memory.
  const resourceLimits = { maxYoungGenerationSizeMb: 4 };
  // Some of the flags that Node itself was given, such as --input-type, would stop a worker from starting.
  const options = { workerData, resourceLimits, execArgv: [] };
  if (bundledSource !== undefined) return new Worker(bundledSource, { ...options, eval: true });
  // In an application's bundle this path leads to no file, or to a worker.js of the application's own.
  if (!import.meta.url?.startsWith('file:') || !existsSync(new URL('../engine/workers.js', import.meta.url))) {
    throw new Error("bianqi's worker file is missing: keep the package out of the bundle, or use a Searcher");
  }
  return new Worker(new URL('../worker.js', import.meta.url), options);
}
