import { type ChildProcess, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { InputError, quote } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { LineSplitter } from '../protocol/lines.js';

const EXIT_TIMEOUT_MS = 1000;

/** A player has crashed, stalled, run out of time or moved illegally. The message follows its name: "stalled". */
export class Forfeit extends Error {}

/** A path, or words with spaces between them and quotes around any that hold one. No shell is involved. */
export function wordsOf(command: string): string[] {
  if (existsSync(command)) return [command];
  return [...command.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g)].map((match) => match[1] ?? match[2] ?? match[3]);
}

const running = new Set<ChildProcess>();
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
});

/** An engine in a child process, which reads and writes lines. */
export class EngineProcess {
  private readonly child: ChildProcess;
  private readonly ended: Promise<void>;
  private failure: Error | undefined;
  private listener: { line(text: string): void; fail(error: Error): void } | undefined;

  constructor(command: string) {
    const [file, ...args] = wordsOf(command);
    if (!file) throw new InputError(msg`the command for an engine is empty`);
    this.child = spawn(file, args, { stdio: ['pipe', 'pipe', 'ignore'] });
    running.add(this.child);
    // A write to a program that has gone is reported when its output closes.
    this.child.stdin?.on('error', () => {});
    const splitter = new LineSplitter();
    this.child.stdout?.setEncoding('utf8').on('data', (chunk: string) => {
      for (const line of splitter.push(chunk)) this.listener?.line(line.trim());
    });
    this.ended = new Promise((resolve) => {
      const end = (error: Error): void => {
        running.delete(this.child);
        this.failure ??= error;
        this.listener?.fail(this.failure);
        resolve();
      };
      this.child.on('error', ({ code }: NodeJS.ErrnoException) => {
        end(
          new InputError(msg`cannot start ${quote(file)}: ${code === 'ENOENT' ? msg`there is no such program` : code}`),
        );
      });
      this.child.on('exit', () => setImmediate(end, new Forfeit('crashed')));
    });
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  send(...lines: string[]): void {
    this.child.stdin?.write(lines.map((line) => `${line}\n`).join(''));
  }

  /** Sends lines, then gives each line of the answer to `read`, until that returns something. */
  ask<T>(lines: readonly string[], timeout: number, read: (line: string) => T | undefined): Promise<T> {
    if (this.failure) return Promise.reject(this.failure);
    return new Promise<T>((resolve, reject) => {
      const settle = (outcome: () => void): void => {
        clearTimeout(timer);
        this.listener = undefined;
        outcome();
      };
      const fail = (error: Error): void => settle(() => reject(error));
      const timer = setTimeout(fail, Math.min(timeout, 2 ** 31 - 1), new Forfeit('stalled'));
      const line = (text: string): void => {
        const found = read(text);
        if (found !== undefined) settle(() => resolve(found));
      };
      this.listener = { line, fail };
      this.send(...lines);
    });
  }

  /** Asks the program to quit, and ends it if it does not. */
  async close(): Promise<void> {
    this.child.stdin?.end('quit\n');
    const timer = setTimeout(() => this.child.kill('SIGKILL'), EXIT_TIMEOUT_MS);
    await this.ended;
    clearTimeout(timer);
    this.child.stdout?.destroy();
  }
}
