import type { Random } from '../../core/random.js';
import type { FitMemory } from './fit-memory.js';
import { Tensor } from './memory-map.js';

/**
 * Something that several rows have in common, by name, such as "a horse on the third rank". Then how far it is expected
 * to move them: the even columns, and the odd ones if that differs.
 */
export type Factor = readonly [name: string, spread: number, oddSpread?: number];

/**
 * A table whose rows are each a prior plus some factors, and only the factors are learnt. So a row that few positions
 * use learns from its neighbours, and one that none uses stays near its prior.
 */
export class Factored {
  readonly address: number;
  readonly table: Float32Array;
  readonly gradients: Float32Array;
  /** Fill it in, then call `compose`. */
  readonly prior: Float32Array;
  private readonly values: Float32Array;

  /** `columns` is a multiple of four. */
  constructor(
    private readonly memory: FitMemory,
    rows: readonly (readonly Factor[])[],
    columns: number,
  ) {
    const factors = [...new Map(rows.flat().map((factor) => [factor[0], factor])).values()];
    const indices = new Map(factors.map(([name], index) => [name, index]));
    const spreads = memory.floats(4 * factors.length);
    for (const [index, [, even, odd = even]] of factors.entries()) spreads.set([even, odd, even, odd], 4 * index);
    const links = memory.words(rows.flat().length);
    const starts = memory.words(rows.length + 1).fill(links.byteOffset);
    let size = 0;
    for (const [row, own] of rows.entries()) {
      for (const [name] of own) links[size++] = indices.get(name) as number;
      starts[row + 1] += 4 * size;
    }
    const tensor = memory.words(Tensor.Size / 4);
    const claim = (word: Tensor, count: number): Float32Array => {
      const floats = memory.floats(count * columns);
      tensor[word / 4] = floats.byteOffset;
      return floats;
    };
    this.address = tensor.byteOffset;
    this.table = claim(Tensor.Table, rows.length);
    this.prior = claim(Tensor.Prior, rows.length);
    this.gradients = claim(Tensor.Gradients, rows.length);
    this.values = claim(Tensor.Values, factors.length);
    for (const word of [Tensor.Slopes, Tensor.Means, Tensor.Squares]) claim(word, factors.length);
    tensor[Tensor.Rows / 4] = rows.length;
    tensor[Tensor.Factors / 4] = factors.length;
    tensor[Tensor.RowSize / 4] = 4 * columns;
    tensor[Tensor.Links / 4] = starts.byteOffset;
    tensor[Tensor.Spreads / 4] = spreads.byteOffset;
  }

  /** Sets each factor at random, within this share of its spread. */
  scatter(random: Random, share: number): void {
    for (let i = 0; i < this.values.length; i++) this.values[i] = (share * random.int()) / 2 ** 31;
  }

  /** Keeps only this share of all that has been learnt. */
  shrink(share: number): void {
    for (let i = 0; i < this.values.length; i++) this.values[i] *= share;
    this.compose();
  }

  compose(): void {
    this.memory.exports.compose(this.address);
  }

  /** Follows the gradients, and clears them. `rate` is in spreads. */
  adamStep(rate: number, weightDecay: number): void {
    this.memory.exports.adamStep(this.address, rate, weightDecay);
    this.compose();
  }
}
