import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { BIN } from './cli.js';

/** Generous, so that a busy machine fails no test. */
const PATIENCE_MS = 60_000;

/** A client's side of a protocol. */
export class Conversation {
  /** Every line that the engine has written. */
  readonly heard: string[] = [];
  /** Settles with the exit status. */
  readonly ended: Promise<number | null>;
  hasEnded = false;
  private readonly events = new EventEmitter();
  private read = 0;

  constructor(
    private readonly input: { write(text: string): void; end(): void },
    ended: Promise<number | null>,
  ) {
    this.ended = ended.finally(() => {
      this.hasEnded = true;
      this.events.emit('news');
    });
  }

  hear(line: string) {
    this.heard.push(line);
    this.events.emit('news');
  }

  send(...lines: string[]) {
    this.input.write(lines.map((line) => `${line}\n`).join(''));
  }

  close() {
    this.input.end();
  }

  /** The unread lines, up to the first that matches. */
  async until(pattern: RegExp, patience = PATIENCE_MS) {
    const signal = AbortSignal.timeout(patience);
    const first = this.read;
    for (;;) {
      while (this.read < this.heard.length) {
        if (pattern.test(this.heard[this.read++])) return this.heard.slice(first, this.read);
      }
      if (this.hasEnded || signal.aborted) {
        throw new Error(`no line matched ${pattern}; the last were:\n${this.heard.slice(-12).join('\n')}`);
      }
      await once(this.events, 'news', { signal }).catch(() => {});
    }
  }

  /** Sends lines, and gives the first that matches of what comes back. */
  async ask(pattern: RegExp, ...lines: string[]) {
    this.send(...lines);
    return (await this.until(pattern)).at(-1) as string;
  }

  /** The unread lines, once this long has passed. */
  async after(milliseconds: number) {
    await sleep(milliseconds);
    const first = this.read;
    this.read = this.heard.length;
    return this.heard.slice(first);
  }
}

/** Starts the built command, or another program. It is ended with the test. */
export function spawnEngine(args: string[] = [], program = [process.execPath, BIN]) {
  const child = spawn(program[0], [...program.slice(1), ...args]);
  const conversation = new Conversation(
    child.stdin.on('error', () => {}),
    once(child, 'close').then(([status]) => status),
  );
  const errors: string[] = [];
  createInterface(child.stdout).on('line', (line) => conversation.hear(line));
  createInterface(child.stderr).on('line', (line) => errors.push(line));
  onTestFinished(() => void child.kill());
  return Object.assign(conversation, { child, errors });
}
