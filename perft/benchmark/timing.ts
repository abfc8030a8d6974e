import { existsSync, readFileSync } from 'node:fs';

const TICKS_PER_SECOND = 100;

/** The CPU seconds that a process and its finished children have used; where the system does not say, the time of day. */
export function cpuSeconds(pid: number = process.pid): number {
  const path = `/proc/${pid}/stat`;
  if (!existsSync(path)) return performance.now() / 1000;
  const fields = readFileSync(path, 'utf8')
    .replace(/^.*\) /, '')
    .split(' ');
  return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / TICKS_PER_SECOND;
}

/** Does some work that returns a count, and keeps the best rate of its runs. */
export class Stopwatch {
  count = 0;
  /** For each CPU second. */
  rate = 0;

  constructor(
    private readonly work: () => number | Promise<number>,
    /** Shorter work is repeated, since the system counts in hundredths of a second. */
    private readonly leastSeconds: number,
    private readonly pid?: number,
  ) {}

  async run(): Promise<void> {
    const before = cpuSeconds(this.pid);
    let total = 0;
    do {
      this.count = await this.work();
      total += this.count;
    } while (cpuSeconds(this.pid) - before < this.leastSeconds);
    this.rate = Math.max(this.rate, total / (cpuSeconds(this.pid) - before));
  }
}

export function printRow(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function printHead(...names: string[]): void {
  printRow(...names);
  printRow(...names.map((_, index) => (index === 0 ? '---' : '--:')));
}
