// The entry point of the single executable. It has no files beside it, so the worker's source is compiled in.
import { main } from '../dist/cli/main.js';
import { useBundledWorker } from '../dist/engine/workers.js';

useBundledWorker(BUNDLED_WORKER);
main(process.argv.slice(2));
