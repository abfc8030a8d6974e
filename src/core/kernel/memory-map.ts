// Where the kernel and its host find each thing in their one memory. Both compilers read this file.

/** Byte addresses. */
export const enum At {
  /** As in `Position`. */
  Board = 0,
  ListSizes = 512,
  /** A bit for each cell that was occupied when the lines were last brought up to date. */
  Occupied = 576,

  // Words that the host sets once.
  Places = 640,
  Spots = 644,
  Forbidden = 648,
  /** How many masks of victims there are. */
  MaskCount = 652,
  // The addresses of the tables whose size depends on the game.
  Starts = 656,
  Masks = 660,
  Landings = 664,
  Heads = 668,
  Nodes = 672,
  Between = 676,
  Charts = 680,
  Prices = 684,

  // What the last survey found.
  Hazards = 704,
  Wide = 708,
  Royal = 712,
  Enemies = 716,
  Stamp = 720,
  NearEnd = 724,
  /** How many bytes of `Suspects` the last walk filled. */
  SuspectsEnd = 728,
  AimersEnd = 732,

  // A byte for each piece.
  Thickness = 768,
  Volatile = 1024,
  /** 4 for an empty cell, so that it can let a move through by `and`. */
  Vacant = 1280,
  /** 4 for a piece that is a screen. */
  Screens = 1536,
  /** A byte for each mask of prey, with and without quiet moves: 1 if its landings are filled in. */
  LandingsReady = 1792,
  /** A byte for each cell. */
  Seen = 2048,

  // A word for each piece.
  Loads = 2560,
  Victims = 3584,
  Rows = 4608,
  /** The address of its `Promotion`. */
  Promotions = 5632,

  // A word for each cell.
  Marks = 6656,
  Near = 8704,
  /** Where its pairs of a line's word and a bit start; the next cell's start is their end. */
  Crossings = 10752,

  Lists = 12864,
  /** Pairs of addresses: the moves of each piece that stands on a marked cell. */
  Suspects = 29248,
  /** For an exchange: a word for each piece, and two lists of up to a word for each cell. */
  Values = 33408,
  Strikers = 34432,
  Lifted = 36480,
  /** A byte for each piece: 1 if its reach is priced. */
  Reaching = 38528,
  /** Those of `Near` that could strike the royal piece, where it stands, after one move. */
  Aimers = 38784,
  Free = 40832,
}

/** The indices of one piece's prices for what it reaches. */
export const enum Reach {
  /** By what stands on the cell reached, when the piece's side is to move, and when it is not. */
  Moving = 0,
  Waiting = 256,
  /** By the bearing of that cell. */
  Pressure = 512,
  /** By the number of empty cells reached. */
  Freedom = 576,
  MostFree = 31,
  Size = 608,
}

/**
 * A piece's program is a row of groups, each a header and its entries. A move is allowed to end on a piece by a
 * *landing*: 256 bytes that hold 4, the size of a move, for each piece that it may end on, and 0 for the rest.
 */
export const enum Group {
  /** A byte. */
  Op = 0,
  /** A byte: the `Ends` of its lines, or the number of its gates. */
  Detail = 1,
  /** Two bytes: its mask's index, times 256. */
  Landing = 2,
  /** The address of the next group. */
  Next = 4,
  Size = 8,
}

export const enum KernelOp {
  End = 0,
  /** Moves that have no gates and share a landing, a word apiece. */
  Steps = 1,
  /** An even number of `Leap`s. */
  Lame = 2,
  /** `Ray`s that end at the first piece. */
  Slides = 3,
  /** `Ray`s that move up to the first piece, and capture the second. */
  Pounces = 4,
  /** Any other `Ray`s. */
  Hops = 5,
  /** Moves, each followed by its gates, a word apiece. */
  Gated = 6,
  Unique = 7,
  MayPromote = 8,
  Promote = 9,
}

export const enum Leap {
  Move = 0,
  /** Two bytes each. Each leap has its own landing, so that all of a piece's leaps are one group. */
  Landing = 4,
  Gate = 6,
  Size = 8,
}

/** A stretch of a line. Each line has a word with a bit for each of its cells that is occupied. */
export const enum Ray {
  Line = 0,
  /** The index of its first cell in the line. */
  Start = 4,
  /** The bits past its end, once the word is shifted to its start. They count as full. */
  Beyond = 8,
  /** The address of its first cell, as a move from cell 0. Walls follow the last. */
  Cells = 12,
  Size = 16,
  /** The longest line, which leaves bits for two walls. */
  Longest = 30,
}

export const enum Promotion {
  /** A byte for each cell. */
  Zone = 0,
  Optional = 512,
  Count = 516,
  /** A word each, in the bits of a move. */
  Kinds = 520,
}
