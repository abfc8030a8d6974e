/** Scrambles an integer, so that near inputs give unrelated outputs. It maps 0 to 0, and no two inputs to one output. */
export function scramble(value: number): number {
  let x = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
  return x ^ (x >>> 15);
}

/** A seeded generator that gives the same numbers on every platform. Saved deals depend on its sequence. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = scramble(seed | 0);
  }

  /** Any 32-bit integer. */
  int(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    return scramble(this.state);
  }

  /** From 0 up to, but not including, `bound`. */
  below(bound: number): number {
    return Math.floor(((this.int() >>> 0) / 2 ** 32) * bound);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let i = result.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [result[i], result[j]] = [result[j], result[i]];
    }
    return result;
  }
}
