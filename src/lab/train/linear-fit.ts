import { Factored } from './factored.js';
import type { FitMemory } from './fit-memory.js';
import { COLUMNS, type LinearRows } from './linear-rows.js';
import { SampleWord, Units } from './samples.js';

/** From -1 on a bare board to 1 on a full one. */
export const taperOf = (words: Int32Array, at: number): number => words[at + SampleWord.Phase] / 128 - 1;

/** The linear terms, while they are being fitted. A sample is the one that starts at `at`. */
export class LinearFit {
  readonly table: Factored;

  constructor(memory: FitMemory, rows: LinearRows) {
    this.table = new Factored(memory, rows.factors, COLUMNS);
    rows.writePrior(this.table.prior);
    this.table.compose();
  }

  score(words: Int32Array, at: number): number {
    const { table } = this.table;
    const end = at + words[at + SampleWord.Size];
    let mean = 0;
    let slope = 0;
    for (let i = at + words[at + SampleWord.Terms]; i < end; i++) {
      const row = (words[i] & Units.RowMask) << 2;
      const coefficient = words[i] >> Units.RowBits;
      mean += coefficient * table[row];
      slope += coefficient * table[row + 1];
    }
    return words[at + SampleWord.Fixed] + (mean + slope * taperOf(words, at)) / Units.Coefficient;
  }

  /** Adds to the gradients, given the slope of the loss by the sample's score. */
  backward(words: Int32Array, at: number, slope: number): void {
    const { gradients } = this.table;
    const even = slope / Units.Coefficient;
    const tapered = even * taperOf(words, at);
    const end = at + words[at + SampleWord.Size];
    for (let i = at + words[at + SampleWord.Terms]; i < end; i++) {
      const row = (words[i] & Units.RowMask) << 2;
      const coefficient = words[i] >> Units.RowBits;
      gradients[row] += coefficient * even;
      gradients[row + 1] += coefficient * tapered;
    }
  }
}
