// The entry point of every worker thread.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type { Job, WorkerData } from './engine/workers.js';

const JOBS: Readonly<Record<Job, () => Promise<{ work(port: MessagePort): void }>>> = {
  search: () => import('./engine/search-worker.js'),
  perft: () => import('./lab/perft/worker.js'),
  train: () => import('./lab/train/worker.js'),
};

async function start({ job, files }: WorkerData): Promise<void> {
  for (const file of files) (await import('./variants/user-games.js')).addVariantFile(file);
  (await JOBS[job]()).work(parentPort as MessagePort);
}

start(workerData as WorkerData);
