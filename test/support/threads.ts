import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Worker } from 'node:worker_threads';
import { onTestFinished } from 'vitest';
import { useBundledWorker } from '../../src/engine/workers.js';
import { ROOT } from './cli.js';

const BUILT_WORKER = `import(${JSON.stringify(pathToFileURL(join(ROOT, 'dist', 'worker.js')).href)})`;

/** A worker cannot start from the source, so this starts the build's, or the given script. Gives the living workers. */
export function useWorkers(script = BUILT_WORKER) {
  const living = new Set<Worker>();
  const note = (worker: Worker) => living.add(worker.once('exit', () => living.delete(worker)));
  useBundledWorker(script);
  process.on('worker', note);
  onTestFinished(() => void process.off('worker', note));
  return living;
}
