import { once } from 'node:events';
import { msg, type Text } from '../definition/phrase.js';
import { AtomicFile, writeAtomically } from './atomic-write.js';
import { quotePath, withFileErrors } from './errors.js';
import { claimInput, claimOutput } from './overwrite-guard.js';

/** Text is gathered up to this length before it is written. */
const BATCH = 65_536;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Writes a whole output at once; `-` is standard output. */
export function writeOutput(path: string, text: string): void {
  if (path === '-') process.stdout.write(text);
  else withFileErrors(msg`cannot write ${quotePath(path)}`, () => writeAtomically(path, text));
}

/** Where converted records go: standard output, or a file that appears only when it is complete. */
export class RecordOutput {
  private readonly action: Text;
  private readonly file: AtomicFile | undefined;
  private batch = '';

  /** `-` is standard output. One of the inputs is refused. The text is written as UTF-8, unless `encode` is given. */
  constructor(
    path: string,
    inputs: readonly string[],
    private readonly encode = (text: string): string | Uint8Array => text,
  ) {
    for (const input of inputs) claimInput(input);
    claimOutput(path);
    this.action = msg`cannot write ${quotePath(path)}`;
    this.file = path === '-' ? undefined : withFileErrors(this.action, () => new AtomicFile(path));
    if (this.file) for (const signal of SIGNALS) process.once(signal, this.interrupt);
  }

  async write(text: string, isLast = false): Promise<void> {
    this.batch += text;
    if (this.batch.length < (isLast ? 1 : BATCH)) return;
    const content = this.encode(this.batch);
    this.batch = '';
    if (this.file) withFileErrors(this.action, () => this.file?.write(content));
    else if (!process.stdout.write(content)) await once(process.stdout, 'drain');
  }

  /** A file takes its place only if `keep` is set, and otherwise stays as it was. */
  async close(keep: boolean): Promise<void> {
    for (const signal of SIGNALS) process.off(signal, this.interrupt);
    await this.write('', true).catch((error) => {
      this.file?.close(false);
      throw error;
    });
    withFileErrors(this.action, () => this.file?.close(keep));
  }

  private readonly interrupt = (signal: NodeJS.Signals): void => {
    this.file?.close(false);
    process.kill(process.pid, signal);
  };
}
