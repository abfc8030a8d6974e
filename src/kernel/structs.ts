// The structures that the kernel and its host keep many of, or place where there is room. Both compilers read this file.
// The fields are byte offsets, and each holds a 32-bit word unless its comment says otherwise.

/** What is saved for each ply played: the move, then the state before it. */
export const enum Frame {
  Move = 0,
  Outcome = 4,
  Mover = 8,
  Victim = 12,
  Key = 16,
  SearchKey = 24,
  Clock = 28,
  MoveNumber = 32,
  Turn = 36,
  CheckFlags = 40,
  Verdict = 44,
  Triggers = 48,
  JournalSize = 52,
  VictimOffset = 56,
  Size = 64,
}

/** One `put` or `set`, kept so that it can be undone, and so that the evaluation can follow it. */
export const enum JournalEntry {
  /** A cell, or the complement of a slot's index. */
  Place = 0,
  Old = 4,
  New = 8,
  OldOffset = 12,
  Size = 16,
}

/**
 * A piece's moves from a cell are a *program*: a row of groups, each a header and its entries.
 * A move is allowed to end on a piece by a *landing table*: 256 bytes that hold
 * 4, the size of a move, for each piece that it may end on, and 0 for the rest.
 */
export const enum Group {
  /** A byte. */
  Op = 0,
  /** Two bytes: the `Ends` of its lines, or the number of its gates. */
  Detail = 2,
  /** The offset of its landing table. */
  Landing = 4,
  /** The address of the next group. */
  Next = 8,
  Size = 12,
}

export const enum Op {
  End = 0,
  /** Moves that have no gates and share a landing table, a word apiece. */
  Steps = 1,
  /** An even number of `Leap`s. */
  Leaps = 2,
  /** `Ray`s that end at the first piece. */
  Slides = 3,
  /** `Ray`s that move up to the first piece, and capture the second. */
  Cannons = 4,
  /** Any other `Ray`s. */
  Hops = 5,
  /** The moves of one line that is too long to be a `Ray`, up to the wall. */
  LongLine = 6,
  /** Moves, each followed by the cells that must be empty, a word apiece. */
  Gated = 7,
  /** Drops the moves that the piece has listed twice. */
  Unique = 8,
  /** Lists the piece's quiet moves even when only noisy ones are wanted, since they may promote. */
  MayPromote = 9,
  /** Replaces the piece's moves that promote. */
  Promote = 10,
}

export const enum Leap {
  Move = 0,
  /** Each leap has its own landing table, so that all of a piece's leaps are one group. */
  Landing = 4,
  /** Two bytes each. */
  To = 8,
  Gate = 10,
  Size = 12,
}

/** A stretch of a line. Each line has a word with a bit for each of its cells that is occupied. */
export const enum Ray {
  Line = 0,
  /** The index of its first cell in the line. */
  Start = 4,
  /** The bits past its end, once the word is shifted to its start. They count as occupied. */
  Beyond = 8,
  /** The address of its first cell, as a move from cell 0. Walls follow the last. */
  Cells = 12,
  Size = 16,
  /** The most cells in a ray, which leaves bits for two walls. */
  MaxLength = 30,
}

export const enum Promotion {
  /** A byte for each cell. */
  Zone = 0,
  Optional = 512,
  Count = 516,
  /** A word each, in the bits of a move. */
  Kinds = 520,
}

/**
 * One way to attack a cell. The cell's *attack row* holds the bitset of the cells that such paths start from; for each
 * cell, the bitset of those whose paths pass through it; and for each piece-square index, the address of its first path.
 */
export const enum AttackPath {
  /** The next path from the same piece and cell, or 0. */
  Next = 0,
  /** Two bytes each: its `PathKind`, and the size of `Between`. */
  Kind = 4,
  Bytes = 6,
  /** Two bytes for each cell between, padded with `Cells.Nowhere` to a multiple of four cells. */
  Between = 8,
}

/** The tables of the evaluation of a game in which pieces take by rank. */
export const enum Hierarchy {
  /** By piece: a 64-bit float, the share of the enemy's strength that it may take. */
  Power = 0,
  /** By piece: its value in the position last worked out. */
  Values = 768,
  /** By piece: a byte, 1 if it captures without a screen. */
  Chases = 1152,
  /** The pieces of the two armies, a byte each, up to a 0. */
  Pieces = 1280,
  /** A signed byte at `first army's kind << 5 | second army's kind`: 1 if only the first hunts the other, or -1. */
  Hunter = 1408,
  /** A byte for each tropism: the bonus for a hunter that is so near its prey. */
  Closeness = 2432,
  /** 4,096 pairs of a signature of the material and its score. */
  Cache = 2560,
  Size = 35328,
}

/** The tables of a game with hands. A state slot counts each piece that a hand can hold. */
export const enum Hands {
  /** Two bytes for each piece: the slot that it is dropped from, and the one that its capture adds to, or 0. */
  DropSlots = 0,
  CaptureSlots = 512,
  /** A byte for each slot: the piece that it counts, or 0. */
  Pieces = 1024,
  /** By piece: the tapered bonus for having it in hand. */
  Scores = 1536,
  /** For each seat: the address of its first `Drop`. The next seat's first is the end. */
  Drops = 2560,
  /** The hands' slots follow one another. */
  FirstSlot = 2592,
  EndSlot = 2596,
  FileCount = 2600,
  /** Bitsets: the empty cells, the cells that are open to one drop, and then each file. */
  Empty = 2624,
  Open = 2688,
  Files = 2752,
  /** A byte for each file, for counting. */
  FileTally = 4416,
  Size = 4448,
}

/** One way to drop a piece. */
export const enum Drop {
  /** The move, without its cell. */
  Move = 0,
  Piece = 4,
  Slot = 8,
  /** A file that has so many of the piece is closed to it; 0 for no limit. */
  PerFile = 12,
  /** The bitset of the cells that it may be dropped on. */
  Cells = 16,
  Size = 80,
}

/** The running sums of mobility's pressure along the rays of a piece on a cell, for one target. It is cleared when full. */
export const enum RayCache {
  SlotBits = 12,
  SlotBytes = 12,
  // A slot holds the piece's list entry, the target's tropism row, and the address of the sums.
  Entry = 0,
  Row = 4,
  Address = 8,
  /** After the slots: how many bytes of sums are in use, and the sums. */
  Used = 49152,
  Sums = 49156,
  SumsBytes = 1048576,
  MaxRayBytes = 132,
  Size = 1097732,
}

/** The search's state at one ply. */
export const enum Node {
  /** The evaluation's `Sum`s for the root's side, then for its enemies. */
  Sums = 0,
  EnemyShare = 32,
  /** A hash of where the leaders and the cheap pieces stand. */
  StructureKey = 36,
  /** A byte for each army: the offset of its side's sums. */
  Sides = 40,
  /** The sums of allies and neutrals, which count for nothing. */
  OtherSums = 48,
  HasAccumulator = 64,
  InCheck = 68,
  StaticEval = 72,
  /** In best-reply search: whether one of the opponents has already chosen its move freely in this round. */
  Replied = 76,
  /** Two moves. */
  Killers = 80,
  PvLength = 88,
  /** The best score of the moves searched so far. */
  Best = 92,

  // The move picker.
  Stage = 96,
  Flags = 100,
  TtMove = 104,
  /** The killers that were handed out before the quiet moves were generated. */
  PlayedKillers = 112,
  /** The history score of the quiet move last handed out. */
  History = 108,
  /** The addresses of the node's lists, which start with the noisy moves. */
  Moves = 120,
  NoisyEnd = 124,
  QuietEnd = 128,
  Keys = 132,
  KeysEnd = 136,
  /** How many moves of the current stage are still to be handed out. */
  Left = 140,
  BadStart = 144,
  BadEnd = 148,
  /** Where the next ply's lists may start. */
  ListsEnd = 152,
  Quiets = 156,
  /** Eight bytes: the sum of the pair terms. */
  Pairs = 160,
  /** Eight bytes: a bit for each quiet move that is not to be skipped. */
  Spared = 168,
  /** How many moves have been skipped since the search last counted them. */
  Skipped = 176,
  /** The plies by which the other side's last move was reduced, or -1 if that move was this side's own. */
  PriorReduction = 180,
  /** The quiet moves that failed to cause a cut-off. */
  Tried = 256,
  MaxTried = 32,
  Size = 512,
}

export const enum Sum {
  Material = 0,
  Bonus = 4,
  /** Piece-square and tropism scores, tapered. */
  Psqt = 8,
  /** The address of the tropism row of the leader or the goal that this side is after. */
  Target = 12,
  Size = 16,
}

/** The policy as one army sees it. */
export const enum PolicyView {
  /** A byte for each cell: the board that the logits were last worked out for. */
  Board = 0,
  /** Two bytes for each column of the weights. */
  Logits = 512,
  /** For each piece-square index, two words: the address of its row, and the offset of its logits for arriving and leaving. */
  Features = 2560,
}

/** An entry in a thread's cache of the transposition table, which has 2 to the power `Bits` of them, and then a tag byte for each. */
export const enum CachedEntry {
  /** Eight bytes. */
  Key = 0,
  Move = 8,
  /** A `TtData` word, with no age. */
  Data = 12,
  Size = 16,
  Bits = 16,
}
