/** So many of a row's weights make up its hash. */
const HASHED = 16;

/** For each row of a table: the first that is equal to it. The two views of a network have most of their rows in common. */
export function firstEqualRows(table: Int16Array, width: number): Int32Array {
  const firstWithHash = new Map<number, number>();
  return new Int32Array(table.length / width).map((_, row) => {
    let hash = 0;
    for (let i = 0; i < HASHED; i++) hash = (Math.imul(hash, 0x2c1b3c6d) + table[row * width + i]) | 0;
    const other = firstWithHash.get(hash) ?? row;
    firstWithHash.set(hash, other);
    let same = other === row ? width : 0;
    while (same < width && table[row * width + same] === table[other * width + same]) same++;
    return same === width ? other : row;
  });
}

/** A table's distinct rows, one after another, and for each of its own rows the number of that row among them. */
export interface DistinctRows {
  readonly rows: Int16Array;
  readonly indices: Uint16Array;
}

export function distinctRowsOf(table: Int16Array, width: number): DistinctRows {
  const firsts = firstEqualRows(table, width);
  const indices = new Uint16Array(firsts.length);
  const rows = new Int16Array(table.length);
  let count = 0;
  for (const [row, first] of firsts.entries()) {
    indices[row] = first === row ? count++ : indices[first];
    rows.set(table.subarray(row * width, (row + 1) * width), indices[row] * width);
  }
  return { rows: rows.subarray(0, count * width), indices };
}

/** Room for so many distinct rows of a table. A row whose number is left as it is, past the last, stands for zeros. */
export const blankRowsFor = (table: Int16Array, width: number, count: number): DistinctRows => ({
  rows: new Int16Array(count * width),
  indices: new Uint16Array(table.length / width).fill(count),
});

/** Writes out the rows of a table that is blank. */
export function expandRows(table: Int16Array, width: number, { rows, indices }: DistinctRows): void {
  for (const [row, index] of indices.entries())
    table.set(rows.subarray(index * width, (index + 1) * width), row * width);
}
