// The encodings that the kernel and TypeScript share. Both compilers read this file. The constants are `const enum`s
// because both inline those, whereas V8 loads an imported constant afresh at every use.

export const enum Cells {
  Bits = 9,
  Mask = 511,
  /** Always holds a piece that nothing takes or hops. It ends every line in the tables. */
  Wall = 510,
  /** Always empty. Drops come from here. */
  Nowhere = 511,
  Count = 512,
}

export const enum Pieces {
  KindBits = 5,
  KindMask = 31,
  Wall = 31,
  Count = 256,
  Armies = 8,
}

export const enum Moves {
  None = 0,
  /** From and to together. */
  PathMask = 0x3ffff,
  BecomesShift = 18,
  BecomesMask = 0x7c0000,
  TagShift = 23,
  TagBits = 7,
  /** The kernel moves nothing; a mechanic does. */
  Manual = 0x40000000,
  /** Tagged or manual. */
  Special = 0x7f800000,
  /** With a cell to go to, and a kind in the bits of a promotion: a drop from the hand, which the kernel plays itself. */
  Drop = 0x400001ff,
  /** Gives up the turn. Only the search plays it. */
  Null = 0x4003ffff,
}

export const enum Verdicts {
  Draw = -1,
  None = -2,
}

/** Which moves to generate. */
export const enum Want {
  /** Captures and compulsory promotions. */
  Noisy = 0,
  All = 1,
  /** All but the noisy ones. Only the move picker asks for these. */
  Quiet = 2,
}

/** What an open attack path means for its target. */
export const enum CheckFlag {
  Check = 1,
  Facing = 2,
}

/** What must lie on an attack path. The first two are the sum of `Blocker` weights that the path needs. */
export const enum PathKind {
  /** Nothing. */
  Open = 0,
  /** Exactly one screen. */
  Screened = 2,
  /** Nothing, and both ends are royal. This is no attack. */
  Facing = 4,
  /** Empty cells, then an unbroken run of the target's side up to the target. */
  Run = 8,
}

/** The weights of the pieces that stand on an attack path. */
export const enum Blocker {
  /** One whole piece. A piece that fills two cells of the path adds half from each. */
  Piece = 2,
  /** Added by a piece that is no screen. */
  Barrier = 1024,
  PiecesMask = 1023,
}

/** How a move may end on a path. */
export const enum Ends {
  Move = 1,
  Capture = 2,
  MoveOverScreen = 4,
  CaptureOverScreen = 8,
  MoveOverEnemy = 16,
  Quiet = 21,
  Capturing = 10,
  Beyond = 28,
}

/** The state slots that every game has. */
export const enum Slots {
  /** For each seat, the mask of the armies that it moves. */
  OwnArmies = 0,
  /** For each seat, the mask of the armies that it may capture, and that attack it. */
  Enemies = 7,
  /** Not 0 while any move at all may remove pieces, so that each must be played in full to be judged. */
  Volatile = 14,
  FirstFree = 15,
  Count = 512,
}

/** A turn is the seat to move, plus `Mid` if that seat has already played a ply of the turn. */
export const enum Turn {
  SeatMask = 7,
  Mid = 8,
}

export const enum PieceFlag {
  Royal = 1,
  MakesProgress = 2,
}

/** The conditions under which a hook is called. Each further bit stands for a state slot that is not 0. */
export const enum Trigger {
  /** The lower two bits are the check flags of the seat to move. */
  Always = 4,
  FirstSlot = 8,
}

export const enum Plies {
  /** The longest line that a search follows. */
  Max = 126,
  /** The longest game that may be played or read. */
  MaxInGame = 20000,
}

/** A win is its band's top score less the plies to it. */
export const enum Scores {
  Infinite = 32001,
  Mate = 32000,
  MinMate = 31500,
  /** A win by repetition or at a limit. It depends on the path, so it is no mate, and stays out of the hash table. */
  Ruling = 31000,
  MinWin = 30500,
  MaxEvaluation = 30000,
  None = -32002,
}

/** What the search by checks alone gives when it has found no mate. */
export const enum Checks {
  /** More effort would not find one. */
  Never = -1,
  Unknown = 0,
  /** The effort must fit in a TT entry's depth. */
  MaxEffort = 120,
}

export const enum Bound {
  /** The entry holds only a move. */
  None = 0,
  Upper = 1,
  Lower = 2,
  Exact = 3,
}

/** The data word of a transposition table entry. It is never 0. */
export const enum TtData {
  BoundMask = 3,
  /** The depth is stored plus one. */
  DepthShift = 2,
  DepthMask = 127,
  AgeShift = 9,
  AgeMask = 127,
  ScoreShift = 16,
}

/** King tropism: how a cell lies to a target. It is the distance, plus `InLine` if they share a rank or a file. */
export const enum Tropism {
  DistanceMask = 31,
  InLine = 32,
  Count = 64,
  Bits = 6,
}

/** The indices of one piece's mobility weights. */
export const enum Mobility {
  /** By what stands on the cell reached, when the piece's side is to move, and when it is not. */
  Moving = 0,
  Waiting = 256,
  /** By the tropism of that cell. */
  Pressure = 512,
  /** By the number of empty cells reached. */
  Freedom = 576,
  MaxFree = 31,
  Size = 608,
  /** A weight is added many times over, so it is in quarters of a point. */
  UnitBits = 2,
  Units = 4,
}

/** A position has hundreds of pair terms, so each is in quarters of a point. */
export const enum Pair {
  UnitBits = 2,
  Units = 4,
}

/** The network's fixed-point scales. */
export const enum Net {
  /** An input weight or an accumulator value of 1.0, which is also where a neuron's activation is clipped. */
  One = 256,
  /** An output weight is in units of so many points, and at most `MaxOutput` of them, so that no sum overflows. */
  OutputUnit = 4,
  MaxOutput = 127,
  /** Takes a sum of squared activations times output weights to points. */
  ScoreShift = 14,
  /** A width is a multiple of this. */
  Step = 16,
  MaxWidth = 512,
  /** A network's output unit may be halved up to so many times. */
  MaxOutputBits = 4,
  MaxBuckets = 32,
}

/** The policy's scale and limits. */
export const enum Policy {
  /** A logit of 1 is 2 to this power. */
  UnitBits = 5,
  /** A row has two bytes for each feature that can move, and is no longer than `Table.ZeroRow`. */
  MaxMovers = 512,
  MaxFeatures = 1024,
}

/** The search's history tables have 2 to these powers of entries, of two bytes each. */
export const enum HistoryBits {
  Moves = 19,
  Correction = 16,
}

/** What perft does at the last ply. */
export const enum Leaves {
  Count = 0,
  Make = 1,
  /** Makes each move, and calls the host. */
  Visit = 2,
}
