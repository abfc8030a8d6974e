// The network's fixed-point scales and its memory. Both compilers read this file.

export const enum Net {
  /** An input weight or a sum of 1.0, which is also where a neuron's activity is clipped. */
  One = 256,
  /** An output weight is in units of so many points, and at most `MostOutput` of them, so that no sum overflows. */
  OutputUnit = 4,
  MostOutput = 127,
  /** Takes a sum of squared activities times output weights to points. */
  ScoreShift = 14,
  /** A width is a multiple of this. */
  Step = 16,
  MostWidth = 128,
}
