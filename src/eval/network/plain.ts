import { Net } from './memory-map.js';

/** The network's arithmetic on one memory of 16-bit numbers. All arguments are byte addresses or sizes. */
export interface Arithmetic {
  /** Writes a row of sums: another row, plus one row of weights, less two. */
  update(to: number, from: number, added: number, removed: number, taken: number, size: number): void;
  /** The score from the two halves of a row of sums. The output weights lie at address 0. */
  output(mover: number, waiter: number, half: number): number;
}

/** For where WebAssembly cannot run. It gives the same numbers. */
export function plainArithmetic(memory: Int16Array): Arithmetic {
  const weighed = (sums: number, weights: number, count: number): number => {
    let total = 0;
    for (let i = 0; i < count; i++) {
      const activity = Math.min(Math.max(memory[sums + i], 0), Net.One);
      total += activity * activity * memory[weights + i];
    }
    return total;
  };
  return {
    update(to, from, added, removed, taken, size) {
      for (let i = 0; i < size; i += 2) {
        const gone = memory[(removed + i) >> 1] + memory[(taken + i) >> 1];
        memory[(to + i) >> 1] = memory[(from + i) >> 1] + memory[(added + i) >> 1] - gone;
      }
    },
    output: (mover, waiter, half) =>
      (weighed(mover >> 1, 0, half >> 1) + weighed(waiter >> 1, half >> 1, half >> 1)) >> Net.ScoreShift,
  };
}
