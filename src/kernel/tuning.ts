// The numbers that shape the search. Margins are in the evaluation's units. Both compilers read this file.

export const enum Tuning {
  Tempo = 10,
  /** With a policy the mover gets so much more. Training does not see this, or it would learn to take it off again. */
  GuidedTempo = 8,
  /** With three seats or more: how much worse than playing on a draw is taken to be. */
  SharedDraw = 300,
  /** The same with two, while pieces that are nobody's lie face down. */
  EarlyDraw = 300,
  /** With two seats: how much of a lead has worn away when the no-progress count reaches its limit. */
  WornPercent = 50,
  AspirationDepth = 5,
  AspirationWindow = 18,
  /** Each time that the score is above the window, the next try is a ply less deep, by up to so many. */
  AspirationReduction = 3,

  /** A node counts as improving if its static score is so far above beta, whatever it was two plies before. */
  ImprovingMargin = 30,
  ReverseFutilityDepth = 7,
  /** The margin is so much for each ply, plus the base, plus the last of these unless the node is improving. */
  ReverseFutilityMargin = 56,
  ReverseFutilityBase = -10,
  ReverseFutilityDoubt = 48,
  NullDepth = 3,
  NullReduction = 3,
  /** The static score must be so far above beta, less `NullSlope` for each ply of depth. */
  NullMargin = 60,
  NullSlope = 10,
  /** With less material than this, zugzwang is likely, and the null move misleads. */
  NullMaterial = 600,
  /** ProbCut trusts a capture that beats beta by this margin in a search so many plies shorter. */
  ProbCutMargin = 110,
  ProbCutReduction = 4,
  /** The same for a lower bound in the TT. */
  TtProbCutMargin = 200,
  TtProbCutReduction = 3,
  /** Internal iterative reduction applies from this depth on, without a TT move or with one from a search so many plies shorter. */
  IirDepth = 4,
  IirShortfall = 4,
  /** Nodes of less depth keep to their thread's cache of the TT. */
  SharedDepth = 3,
  SingularDepth = 5,
  /** For each ply of depth: by how much the TT move must beat all others to be extended. */
  SingularMargin = 2,
  /** A TT move that beats the others by so much more is extended by two plies. */
  DoubleMargin = 25,

  FutilityDepth = 6,
  FutilityBase = 45,
  FutilityMargin = 80,
  CaptureFutilityDepth = 5,
  CaptureFutilityMargin = 120,
  /** Quiet moves are pruned after so many moves, plus so many quarters of the depth's square. */
  LateMoveBase = 8,
  LateMoveQuarters = 7,
  /** The same with a policy, which puts the good moves earlier. */
  GuidedMoveBase = 3,
  GuidedMoveQuarters = 6,
  /** From this depth on, late move pruning spares checks. */
  LateCheckDepth = 2,
  SeeDepth = 6,
  CaptureSeeMargin = 155,
  QuietSeeMargin = 42,
  /** In sixteenths of a ply, added to the reductions: at every node, if it is not improving, on the PV, and if its TT move is noisy. */
  UsualReduction = 2,
  WorseningReduction = 10,
  PvReduction = -8,
  NoisyTtReduction = 16,
  /** A reduced move is searched again a ply deeper if it beat the best so far by more than this, plus two for each ply. */
  DeeperMargin = 35,
  /** It is searched a ply less deep if it beat it by less than this. */
  ShallowerMargin = 6,
  /** A move that was reduced by one ply gets it back if it raised the static score by more than this. After more plies, any rise will do. */
  HindsightMargin = 30,
  /** A history score of this size takes a ply off a reduction. */
  HistoryPerPly = 8500,
  /** For each ply of depth, up to ten: what a cut-off adds to a history score. */
  HistoryBonus = 360,
  /** In sixteenths of that bonus: what each move tried before it loses. */
  HistoryMalus = 19,
  /** What a logit of the policy counts for, against a history score. */
  PolicyWeight = 3200,
  /** With a policy the late moves are worse, and every move loses so much, which reduces it more. */
  PolicyHandicap = 6000,
  /** The most that one table of correction history adds to a static score, before any weight of its own. */
  MaxCorrection = 62,
  /** In sixteenths: the weight of the tables for each side's placement. */
  PlacementCorrection = 22,
  /** Pieces worth no more than this make up a position's structure, such as its pawns. */
  StructureValue = 150,

  DeltaMargin = 100,
  /** So many plies into quiescence, only recaptures are tried. */
  RecaptureDepth = -5,
  /** Checks that answer checks could go on for ever. */
  QuiescenceFloor = -16,

  /** Where captures are compulsory, quiescence follows the likeliest for so many plies. */
  ForcedDepth = -12,
  /** There, at a node with no capture: the margins of reverse futility and futility pruning, and where late move pruning starts. */
  FreeNodeMargin = 32,
  FreeMoveMargin = 60,
  FreeMoveBase = 4,
  /** A move that forces a capture is reduced by so many plies less. */
  OfferCredit = 2,

  /** Below this depth a reveal inside the tree is not played out, and something cheaper stands in for it. */
  RevealDepth = 5,
  RevealReduction = 1,
  /** The score at which a game counts as three parts won, when the outcomes of a reveal are averaged. */
  ExpectationScale = 600,
}
