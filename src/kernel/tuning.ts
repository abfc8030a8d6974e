// The numbers that shape the search. Margins are in the evaluation's units. Both compilers read this file.

export const enum Tuning {
  Tempo = 10,
  /** With three seats or more: how much worse than playing on a draw is taken to be. */
  SharedDraw = 300,
  /** The same with two, while pieces that are nobody's lie face down. */
  EarlyDraw = 300,
  AspirationDepth = 5,
  AspirationWindow = 18,

  ReverseFutilityDepth = 7,
  ReverseFutilityMargin = 65,
  NullDepth = 3,
  NullReduction = 3,
  /** With less material than this, zugzwang is likely, and the null move misleads. */
  NullMaterial = 600,
  /** Internal iterative reduction applies from this depth on. */
  IirDepth = 4,

  FutilityDepth = 6,
  FutilityBase = 70,
  FutilityMargin = 70,
  LateMoveBase = 4,
  SeeDepth = 6,
  CaptureSeeMargin = 90,
  /** A history score of this size takes a ply off a reduction. */
  HistoryPerPly = 9000,

  DeltaMargin = 130,
  /** So many plies into quiescence, only recaptures are tried. */
  RecaptureDepth = -5,
  /** Where captures are compulsory, quiescence follows them for so many plies. */
  ForcedDepth = -8,
  /** Checks that answer checks could go on for ever. */
  QuiescenceFloor = -16,

  /** Below this depth a reveal inside the tree is not played out, and something cheaper stands in for it. */
  RevealDepth = 5,
  RevealReduction = 1,
  /** The score at which a game counts as three parts won, when the outcomes of a reveal are averaged. */
  ExpectationScale = 600,
}
