// How the fitter describes a table of weights to its WebAssembly. Both compilers read this file.

/** The byte offsets of the words that describe one `Factored` table. All but the sizes are addresses. */
export const enum Sheet {
  Rows = 0,
  Factors = 4,
  /** The bytes in a row, a multiple of 16. */
  RowSize = 8,
  // A row of floats for each row of the table.
  Table = 12,
  Prior = 16,
  Gradients = 20,
  /** For each row, the address of its first link; the next row's is its end. A link is a factor's index. */
  Links = 24,
  // A row of floats for each factor.
  Values = 28,
  Slopes = 32,
  Means = 36,
  Squares = 40,
  /** Four floats for each factor, repeated along its row. */
  Spreads = 44,
  Size = 48,
}
