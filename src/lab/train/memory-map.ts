// How the fitter describes a table of weights to its WebAssembly. Both compilers read this file.

/** The byte offsets of the words that describe one `Factored` table. All but the sizes are addresses. */
export const enum Tensor {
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

export const enum Slice {
  Neurons = 16,
  RowBytes = 64,
}

/** The byte offsets of the words of one view of a sample, in a batch. */
export const enum BatchWord {
  /** The address of the next view. */
  Next = 0,
  /** The sample's place in the batch. */
  Sample = 4,
  /** The offset of the view's output weights. */
  Output = 8,
  /** A float: what the view's score counts for. */
  Share = 12,
  /** For each input: the offset of its row. */
  Inputs = 16,
}
