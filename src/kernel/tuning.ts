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
  ReverseFutilityMargin = 55,
  NullDepth = 3,
  NullReduction = 3,
  /** The static score must be so far above beta. */
  NullMargin = 20,
  /** With less material than this, zugzwang is likely, and the null move misleads. */
  NullMaterial = 600,
  /** Internal iterative reduction applies from this depth on. */
  IirDepth = 4,
  SingularDepth = 5,
  /** For each ply of depth: by how much the TT move must beat all others to be extended. */
  SingularMargin = 2,

  FutilityDepth = 6,
  FutilityBase = 45,
  FutilityMargin = 70,
  /** Quiet moves are pruned after so many moves, plus so many quarters of the depth's square. */
  LateMoveBase = 8,
  LateMoveQuarters = 7,
  /** From this depth on, late move pruning spares checks. */
  LateCheckDepth = 2,
  SeeDepth = 6,
  CaptureSeeMargin = 110,
  QuietSeeMargin = 25,
  /** A history score of this size takes a ply off a reduction. */
  HistoryPerPly = 6500,
  /** For each ply of depth, up to ten: what a cut-off adds to a history score. */
  HistoryBonus = 300,
  /** The most that one table of correction history adds to a static score. */
  MaxCorrection = 80,
  /** Pieces worth no more than this make up a position's structure, such as its pawns. */
  StructureValue = 150,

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
