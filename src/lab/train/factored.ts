import type { Random } from '../../core/random.js';
import { Sheet } from './memory-map.js';
import type { Workshop } from './workshop.js';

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
    private readonly workshop: Workshop,
    rows: readonly (readonly Factor[])[],
    columns: number,
  ) {
    const factors = [...new Map(rows.flat().map((factor) => [factor[0], factor])).values()];
    const indices = new Map(factors.map(([name], index) => [name, index]));
    const spreads = workshop.floats(4 * factors.length);
    for (const [index, [, even, odd = even]] of factors.entries()) spreads.set([even, odd, even, odd], 4 * index);
    const links = workshop.words(rows.flat().length);
    const starts = workshop.words(rows.length + 1).fill(links.byteOffset);
    let size = 0;
    for (const [row, own] of rows.entries()) {
      for (const [name] of own) links[size++] = indices.get(name) as number;
      starts[row + 1] += 4 * size;
    }
    const sheet = workshop.words(Sheet.Size / 4);
    const claim = (word: Sheet, count: number): Float32Array => {
      const floats = workshop.floats(count * columns);
      sheet[word / 4] = floats.byteOffset;
      return floats;
    };
    this.address = sheet.byteOffset;
    this.table = claim(Sheet.Table, rows.length);
    this.prior = claim(Sheet.Prior, rows.length);
    this.gradients = claim(Sheet.Gradients, rows.length);
    this.values = claim(Sheet.Values, factors.length);
    for (const word of [Sheet.Slopes, Sheet.Means, Sheet.Squares]) claim(word, factors.length);
    sheet[Sheet.Rows / 4] = rows.length;
    sheet[Sheet.Factors / 4] = factors.length;
    sheet[Sheet.RowSize / 4] = 4 * columns;
    sheet[Sheet.Links / 4] = starts.byteOffset;
    sheet[Sheet.Spreads / 4] = spreads.byteOffset;
  }

  /** Sets each factor at random, within this share of its spread. */
  scatter(random: Random, share: number): void {
    for (let i = 0; i < this.values.length; i++) this.values[i] = (share * random.int()) / 2 ** 31;
  }

  compose(): void {
    this.workshop.run.compose(this.address);
  }

  /** Follows the gradients, and clears them. `rate` is in spreads. */
  descend(rate: number, pull: number): void {
    this.workshop.run.descend(this.address, rate, pull);
    this.compose();
  }
}
