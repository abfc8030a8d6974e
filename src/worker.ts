// The entry point of every worker thread.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type { Job, WorkerData } from './engine/workers.js';
import { addVariantFile } from './variants/user-games.js';

const JOBS: Readonly<Record<Job, () => Promise<{ work(port: MessagePort): void }>>> = {
  search: () => import('./engine/search-worker.js'),
  perft: () => import('./lab/perft-worker.js'),
};

const { job, files } = workerData as WorkerData;
for (const file of files) addVariantFile(file);
JOBS[job]().then(({ work }) => work(parentPort as MessagePort));
