import { once } from 'node:events';
import {
  closeSync,
  fstatSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { InputError, printable } from '../definition/errors.js';
import { fileError } from './record-files.js';

/** Text is gathered up to this length before it is written. */
const BATCH = 65_536;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Where converted records go. */
export interface RecordOutput {
  write(text: string): Promise<void>;
  /** Ends the output. A file takes its place only if `keep` is set, and otherwise stays as it was. */
  close(keep: boolean): Promise<void>;
}

/** Standard output if there is no path, or it is `-`. An output that is one of the inputs is refused. */
export function openOutput(path: string | undefined, inputs: readonly string[]): RecordOutput {
  const isStandard = path === undefined || path === '-';
  const action = `cannot write ${isStandard ? 'standard output' : `'${printable(path)}'`}`;
  const explained = <T>(work: () => T): T => {
    try {
      return work();
    } catch (error) {
      throw fileError(error, action);
    }
  };
  const existing = explained(() => (isStandard ? fstatSync(1) : statSync(path, { throwIfNoEntry: false })));
  if (existing?.isFile() && inputs.some((input) => isSameFile(input, existing))) {
    throw new InputError(`${action}: it is the file that is being read`);
  }
  if (isStandard) {
    return batched(async (text) => {
      if (!process.stdout.write(text)) await once(process.stdout, 'drain');
    });
  }
  const file = explained(() => new PendingFile(path, existing));
  return batched(
    (text) => explained(() => file.write(text)),
    (keep) => explained(() => file.close(keep)),
  );
}

function isSameFile(input: string, { dev, ino }: Stats): boolean {
  try {
    const stats = input === '-' ? fstatSync(0) : statSync(input);
    return stats.dev === dev && stats.ino === ino;
  } catch {
    // Reading it will say what is wrong.
    return false;
  }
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

/** A file that is written beside its path and then renamed, so that an interruption leaves the old one whole. */
class PendingFile {
  private readonly target: string;
  private readonly written: string;
  private readonly descriptor: number;
  private readonly interrupt = (signal: NodeJS.Signals): void => {
    this.close(false);
    process.kill(process.pid, signal);
  };

  constructor(path: string, existing: Stats | undefined) {
    // A device or a pipe cannot be replaced, and is written to directly.
    const isDirect = existing !== undefined && !existing.isFile();
    this.target = existing?.isFile() ? realpathSync(path) : path;
    this.written = isDirect ? path : `${this.target}.${process.pid}.part`;
    if (existing?.isFile()) closeSync(openSync(path, 'r+'));
    this.descriptor = openSync(this.written, isDirect ? 'w' : 'wx', existing?.mode);
    for (const signal of SIGNALS) process.once(signal, this.interrupt);
  }

  write(text: string): void {
    writeFileSync(this.descriptor, text);
  }

  close(keep: boolean): void {
    for (const signal of SIGNALS) process.off(signal, this.interrupt);
    const isDirect = this.written === this.target;
    try {
      if (keep && !isDirect) fsyncSync(this.descriptor);
      closeSync(this.descriptor);
      if (keep && !isDirect) renameSync(this.written, this.target);
    } finally {
      if (!isDirect) rmSync(this.written, { force: true });
    }
  }
}
