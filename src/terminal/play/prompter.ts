import { createInterface, type Interface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { printable } from '../../definition/errors.js';

export const TIME_UP = Symbol('time up');

export interface Prompt {
  /** Called repeatedly, since the prompt may show a clock. */
  prompt(): string;
  /** The whole lines that what has been typed might become. */
  complete?(typed: string): string[];
  /** Milliseconds until the question times out. */
  timeLeft?(): number;
}

export interface Streams {
  readonly input: Readable & { isTTY?: boolean };
  readonly output: Writable & { isTTY?: boolean; columns?: number; rows?: number };
}

const HISTORY = 500;
const MAX_QUEUED_LINES = 1000;
const TICK = 100;
const CLEAR_LINE = '\r\x1b[K';

/** Line-based input and output. Lines that arrive early, as all piped lines do, are queued until they are asked for. */
export class Prompter {
  /** A person is typing at a screen that can be redrawn. */
  readonly isLive: boolean;
  private readonly lines: Interface;
  private readonly waiting: { text: string; isShown: boolean }[] = [];
  private hasEnded = false;
  private question: Prompt | undefined;
  private wake: (() => void) | undefined;

  constructor(
    private readonly streams: Streams,
    onInterrupt: () => void,
  ) {
    const { input, output } = streams;
    this.isLive = Boolean(input.isTTY && output.isTTY) && process.env.TERM !== 'dumb';
    this.lines = createInterface({
      input,
      output: this.isLive ? output : undefined,
      terminal: this.isLive,
      prompt: '',
      historySize: HISTORY,
      removeHistoryDuplicates: true,
      crlfDelay: Number.POSITIVE_INFINITY,
      completer: (typed: string) => this.complete(typed),
    });
    this.lines.on('line', (text) => this.receive(text));
    this.lines.on('SIGINT', onInterrupt);
    // After Ctrl-Z and `fg`, readline leaves its input paused.
    this.lines.on('SIGCONT', () => this.lines.prompt(true));
    // A terminal that has been closed cannot be read.
    this.lines.on('error', () => this.end());
    this.lines.on('close', () => this.end());
  }

  get columns(): number {
    return this.streams.output.columns || 80;
  }

  get rows(): number | undefined {
    return this.streams.output.rows || undefined;
  }

  /** Whether `ask` would answer at once. */
  get hasAnswer(): boolean {
    return this.waiting.length > 0 || this.hasEnded;
  }

  print(text: string): void {
    this.streams.output.write(`${this.isLive ? CLEAR_LINE : ''}${text}\n`);
  }

  /** Shows a temporary line, which the next output replaces. Anything typed meanwhile appears after it. */
  status(text: string): void {
    if (!this.isLive || this.hasEnded) return;
    this.lines.setPrompt(text);
    this.lines.prompt(true);
  }

  /** Shows the open question again, with what has been typed, after other output has replaced it. */
  repeatQuestion(): void {
    if (this.question) this.status(this.question.prompt());
  }

  /** Ends the line of a question that will not be answered. */
  leaveLine(): void {
    if (this.question) this.streams.output.write('\n');
    else if (this.isLive) this.streams.output.write(CLEAR_LINE);
  }

  /** Clears the screen and the scrollback. */
  wipe(): void {
    if (this.isLive) this.streams.output.write('\x1b[H\x1b[2J\x1b[3J');
  }

  /** The next line, or `undefined` at the end of the input. */
  async ask(question: Prompt): Promise<string | typeof TIME_UP | undefined> {
    const isEarly = this.waiting.length > 0;
    if (!this.isLive) this.streams.output.write(question.prompt());
    if (!this.hasAnswer) await this.waitFor(question);
    const line = this.waiting.shift();
    if (!line) {
      this.streams.output.write('\n');
      return this.hasEnded ? undefined : TIME_UP;
    }
    // The echo makes a transcript of piped input read as the screen would.
    if (this.isLive && !line.isShown) this.print(question.prompt() + printable(line.text));
    else if (!this.isLive && (isEarly || !this.streams.input.isTTY)) this.print(printable(line.text));
    return line.text.trim();
  }

  /** Keeps a line as the answer to the next question. */
  unread(text: string): void {
    this.waiting.unshift({ text, isShown: false });
  }

  close(): void {
    if (!this.hasEnded) this.lines.close();
  }

  private async waitFor(question: Prompt): Promise<void> {
    this.question = question;
    this.lines.resume();
    this.status(question.prompt());
    const tick = (): void => {
      if (question.timeLeft?.() === 0) this.wake?.();
      else if (question.prompt() !== this.lines.getPrompt()) this.status(question.prompt());
    };
    const timer = question.timeLeft && setInterval(tick, TICK);
    await new Promise<void>((resolve) => {
      this.wake = resolve;
    });
    clearInterval(timer);
    this.question = undefined;
    this.lines.setPrompt('');
  }

  private receive(text: string): void {
    this.waiting.push({ text, isShown: this.question !== undefined && this.waiting.length === 0 });
    if (this.waiting.length > MAX_QUEUED_LINES) this.lines.pause();
    this.wake?.();
  }

  private end(): void {
    this.hasEnded = true;
    this.wake?.();
  }

  /** Only the last word is offered, so that a list of choices does not repeat the command. */
  private complete(typed: string): [string[], string] {
    const start = typed.lastIndexOf(' ') + 1;
    const found = this.question?.complete?.(typed).filter((line) => line.startsWith(typed)) ?? [];
    return [[...new Set(found)].map((line) => line.slice(start)), typed.slice(start)];
  }
}
