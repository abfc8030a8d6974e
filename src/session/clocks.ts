import type { Seat } from '../core/encoding.js';

/** In milliseconds. */
export interface ClockState {
  /** What each seat started with. */
  readonly time: number;
  /** What each turn adds. */
  readonly increment: number;
  /** The time left, by seat. */
  readonly left: readonly number[];
}

/** A clock for each seat, of which at most one runs. */
export class SeatClocks {
  readonly time: number;
  readonly increment: number;
  private readonly remaining: number[];
  private running: { readonly seat: Seat; readonly since: number } | undefined;

  constructor({ time, increment, left }: ClockState) {
    this.time = time;
    this.increment = increment;
    this.remaining = [...left];
  }

  left(seat: Seat): number {
    const spent = this.running?.seat === seat ? performance.now() - this.running.since : 0;
    return Math.max(0, Math.round(this.remaining[seat] - spent));
  }

  start(seat: Seat): void {
    this.stop();
    this.running = { seat, since: performance.now() };
  }

  stop(): void {
    if (this.running) this.remaining[this.running.seat] = this.left(this.running.seat);
    this.running = undefined;
  }

  /** Gives a seat the increment for a turn that it has finished. */
  addIncrement(seat: Seat): void {
    this.remaining[seat] += this.increment;
  }

  state(): ClockState {
    return { time: this.time, increment: this.increment, left: this.remaining.map((_, seat) => this.left(seat)) };
  }
}

/** `4:05` or `1:04:05`. It rounds up, so that `0:00` means no time at all. */
export function formatTime(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const two = (count: number): string => String(count % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(seconds)}`;
}
