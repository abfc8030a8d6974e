const QUIET_MS = 2000;
const TERMINAL_EVERY_MS = 250;
const LOG_EVERY_MS = 15_000;

export function duration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  if (seconds < 120) return `${seconds} s`;
  return seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** Shows on stderr how far long work has come, and the time left. Short work shows nothing. */
export class Progress {
  private readonly began = performance.now();
  private due = this.began + QUIET_MS;
  private isShown = false;

  /** `before` is what an earlier run did, and says nothing of the pace. */
  constructor(
    private readonly total: number,
    private readonly before = 0,
  ) {}

  update(done: number, detail?: () => string): void {
    const now = performance.now();
    if (now < this.due || done <= this.before) return;
    const left = ((now - this.began) * (this.total - done)) / (done - this.before);
    const share = `${Math.floor((100 * done) / this.total)}%, ${duration(left)} left`;
    const text = detail ? `${share}; ${detail()}` : share;
    this.isShown = process.stderr.isTTY;
    this.due = now + (this.isShown ? TERMINAL_EVERY_MS : LOG_EVERY_MS);
    process.stderr.write(this.isShown ? `\r${text.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K` : `${text}\n`);
  }

  /** Takes the line off a terminal, before something else is written. */
  clear(): void {
    if (this.isShown) process.stderr.write('\r\x1b[K');
    this.isShown = false;
  }
}
