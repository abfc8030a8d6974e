import { printable } from '../definition/errors.js';

const QUIET_MS = 1000;
const TERMINAL_EVERY_MS = 100;
const LOG_EVERY_MS = 15_000;

export function duration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  if (seconds < 120) return `${seconds} s`;
  return seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/**
 * Shows on stderr how far long work has come: on a terminal as one line that is rewritten, and elsewhere as a line now
 * and then. Short work shows nothing.
 */
export class Progress {
  private readonly began = performance.now();
  private due = this.began + (process.stderr.isTTY ? QUIET_MS : 2 * QUIET_MS);
  private isShown = false;

  /** `total` is needed only by `update`. `before` is what an earlier run did, and says nothing of the pace. */
  constructor(
    private readonly total = 0,
    private readonly before = 0,
  ) {}

  /** Shows the share of the total that is done, and the time left. */
  update(done: number, detail?: () => string): void {
    const now = performance.now();
    if (now < this.due || done <= this.before) return;
    const left = ((now - this.began) * (this.total - done)) / (done - this.before);
    const share = `${Math.floor((100 * done) / this.total)}%, ${duration(left)} left`;
    this.show(detail ? `${share}; ${detail()}` : share);
  }

  /** Shows any text, for work whose total is not known. */
  show(text: string): void {
    const now = performance.now();
    if (now < this.due) return;
    this.isShown = process.stderr.isTTY;
    this.due = now + (this.isShown ? TERMINAL_EVERY_MS : LOG_EVERY_MS);
    process.stderr.write(this.isShown ? `\r${text.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K` : `${text}\n`);
  }

  /** Writes a line that stays, such as a warning. */
  log(text: string): void {
    this.clear();
    process.stderr.write(`${printable(text)}\n`);
  }

  /** Takes the line off a terminal, before something else is written. */
  clear(): void {
    if (this.isShown) process.stderr.write('\r\x1b[K');
    this.isShown = false;
  }
}
