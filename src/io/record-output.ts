import { once } from 'node:events';
import { AtomicFile } from './atomic-write.js';
import { quotePath, withFileErrors } from './errors.js';
import { claimInput, claimOutput } from './overwrite-guard.js';

/** Text is gathered up to this length before it is written. */
const BATCH = 65_536;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Where converted records go. */
export interface RecordOutput {
  write(text: string): Promise<void>;
  /** Ends the output. A file takes its place only if `keep` is set, and otherwise stays as it was. */
  close(keep: boolean): Promise<void>;
}

/**
 * Standard output if there is no path, or it is `-`. An output that is one of the inputs is refused. The text is
 * written as UTF-8, unless `encode` is given.
 */
export function openOutput(
  path: string | undefined = '-',
  inputs: readonly string[],
  encode: (text: string) => string | Uint8Array = (text) => text,
): RecordOutput {
  for (const input of inputs) claimInput(input);
  claimOutput(path);
  if (path === '-') {
    return batched(async (text) => {
      if (!process.stdout.write(encode(text))) await once(process.stdout, 'drain');
    });
  }
  const action = `cannot write ${quotePath(path)}`;
  const file = withFileErrors(action, () => new AtomicFile(path));
  const close = (keep: boolean): void => {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    withFileErrors(action, () => file.close(keep));
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    close(false);
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  return batched((text) => withFileErrors(action, () => file.write(encode(text))), close);
}

function batched(send: (text: string) => Promise<void> | void, end?: (keep: boolean) => void): RecordOutput {
  let batch = '';
  const flush = async (): Promise<void> => {
    const text = batch;
    batch = '';
    if (text !== '') await send(text);
  };
  return {
    async write(text) {
      batch += text;
      if (batch.length >= BATCH) await flush();
    },
    async close(keep) {
      let isWhole = false;
      try {
        await flush();
        isWhole = true;
      } finally {
        end?.(keep && isWhole);
      }
    },
  };
}
