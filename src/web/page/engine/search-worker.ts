// The worker's side of a `WorkerEngine`.
import { Replay } from '../../../engine/replay.js';
import type { SearchResult } from '../../../search/request.js';
import { Searcher } from '../../../search/searcher.js';
import { loadVariant } from '../../../variants/registry.js';
import { FetchError } from '../fetch-file.js';
import { loadOnly } from '../variant-files.js';
import { fetchWeights } from './fetched-weights.js';
import type { Job, Reply } from './messages.js';

const searcher = new Searcher();
const replay = new Replay();
const reply = (message: Reply): void => postMessage(message);

async function run({ variant: id, variantFiles, weights, clears, search, stop }: Job): Promise<SearchResult> {
  loadOnly(variantFiles);
  if (weights) await fetchWeights(weights);
  const variant = loadVariant(id);
  searcher.prepare(variant);
  if (clears) searcher.clear();
  if (!search) return { lines: [], nodes: 0 };
  return searcher.search(replay.follow(variant, search.transcript), search.request, {
    onInfo: (line) => reply({ kind: 'line', line }),
    stopped: stop && (() => Atomics.load(stop, 0) !== 0),
  });
}

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  run(data).then(
    (result) => reply({ kind: 'done', result }),
    (error: Error) =>
      reply({
        kind: 'failed',
        message: error.message,
        missingFile: error instanceof FetchError ? error.path : undefined,
      }),
  );
});
