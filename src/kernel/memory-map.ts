// Where the kernel and its host find each thing in their one memory. Both compilers read this file. All values are byte
// addresses or offsets, and each holds a 32-bit word unless its comment says otherwise.

/** The position. It starts at address 0, and is copied whole to and from a `Position` that has memory of its own. */
export const enum State {
  /** A byte for each cell. */
  Board = 0,
  /** The 64-bit Zobrist key that decides repetition. */
  Key = 512,
  /** The hash of the state that matters to the search but not to repetition. */
  SearchKey = 520,
  Clock = 524,
  MoveNumber = 528,
  Turn = 532,
  /** The check flags of the seat to move, or `Cache.Unknown`. */
  CheckFlags = 536,
  /** The verdict of the mechanics' endings, or `Cache.Unknown`. */
  Verdict = 540,
  /** `Trigger.Always`, and the bit of each watched slot that is not 0. */
  Triggers = 544,
  /** In bytes. */
  JournalSize = 548,
  Ply = 552,
  /** A word for each army. */
  ListSizes = 576,
  Royals = 608,
  /** A bitset of 64 bytes for each army. */
  Occupancy = 640,
  /** A word for each piece. */
  Counts = 1152,
  /** Two bytes for each occupied cell: the offset of its entry in `Lists`. */
  ListOffsets = 2176,
  Slots = 3200,
  /** 512 words for each army: its pieces, each as its piece-square index above its cell. */
  Lists = 5248,
  ListBytes = 2048,
}

export const enum Cache {
  Unknown = -3,
}

/** What the host sets once for a game. */
export const enum Game {
  Places = 21632,
  /** The size of a bitset of cells: a multiple of 16, with at least one bit to spare. */
  BitsetBytes = 21636,
  Seats = 21640,
  Armies = 21644,
  /** The check flags that a legal move must not leave. */
  Forbidden = 21648,
  CaptureTags = 21652,
  /** A set of `Feature`s. */
  Features = 21656,
  /** A set of `Trigger`s for each group of hooks. */
  PlyTriggers = 21660,
  /** Two words each: for noisy moves, and for the others. */
  AddTriggers = 21664,
  ExpandTriggers = 21672,
  FilterTriggers = 21680,
  /** How many masks of victims there are. */
  MaskCount = 21684,
  /** The bytes that the longest list of moves can take. */
  ListBytes = 21688,
  /** The kind of a face-down piece, or 0. */
  HiddenKind = 21692,
  /** The slot that holds a piece in hand, in a game with a pool. */
  HeldSlot = 21696,

  // The addresses of the tables whose size depends on the game.
  /** By piece-square index: the address of its move program, or 0 until the host has compiled it. */
  Programs = 21700,
  /** By piece-square index: a 64-bit Zobrist key. */
  Keys = 21704,
  /** By piece-square index: a byte for moves from there and one for moves to there. A shared bit triggers the hooks. */
  MoveTriggers = 21708,
  Masks = 21712,
  Landings = 21716,
  /** A list for each level of nested generation, where the host's hooks can see it. */
  HostLists = 21720,
  /** Room for the moves of one piece. */
  PieceMoves = 21724,
  MoveStack = 21728,
  /** A node whose lists would start past this address has no room. */
  MoveStackLimit = 21732,
  /** Pairs of a piece and the slot that counts it in the pool. */
  Pool = 21736,
  PoolEnd = 21740,
  /** The offset, in an attack row, of the addresses of the paths. */
  RowHeads = 21744,
  /** A `Hands`, in a game that has them. */
  Hands = 21748,
  /** By piece-square index: the bitset of the cells on which it can never capture. It is empty until its program is compiled. */
  OutOfReach = 21752,
  End = 21756,
}

export const enum Feature {
  PlyHooks = 1,
  SettleHooks = 2,
  CapturesTrigger = 4,
  AttackHooks = 8,
  FallbackHooks = 16,
  KnownLegalHooks = 32,
  Endings = 64,
  /** An ending depends on more than the slots and the numbers of pieces. */
  PositionalEndings = 128,
  VolatilePieces = 256,
  PromotionIsProgress = 512,
  ForcedCaptures = 1024,
  WinsByLosing = 2048,
  /** The seat that is not to move never has a check flag, so a move's own cells tell what check it gives. */
  SimpleChecks = 4096,
  Pool = 8192,
  /** A repeated move may lose even though the position is new. */
  ShuttleRule = 16384,
  Hands = 32768,
  CapturesToHand = 65536,
  DropsMayNotCheck = 131072,
  /** Captures are compulsory, and no other rule changes the list of moves, so the kernel applies that rule itself. */
  CapturesFirst = 262144,
  /** A seat that has pieces may own more than one army, or face more than one. Otherwise a loop over armies runs once. */
  ManyArmies = 524288,
}

/** The kernel's own variables. */
export const enum Scratch {
  /** How many generations are under way. */
  Level = 21760,
  /** A cell is marked while its entry in `Table.Marks` equals this, so nothing needs clearing. */
  Stamp = 21764,
  /** Not 0 if some marked cell is empty or an enemy's, so that any piece's move may touch it. */
  MarksAreWide = 21768,
  SuspectsEnd = 21772,
  PerftLeaves = 21776,
  PerftIsCached = 21780,
  /** Bitsets: the enemies, and the cells that were occupied when the lines were last brought up to date. */
  Enemies = 21824,
  LineOccupancy = 21888,
}

/** Set by the host's `Evaluator`. */
export const enum Eval {
  /** The seat that scores are for. */
  Seat = 21952,
  /** A set of `Term`s. */
  Terms = 21956,
  /** What the enemies' material counts for at the root, in 256ths. */
  EnemyShare = 21960,
  /** Added to the score, so that an even game against several enemies scores about 0. */
  Odds = 21964,
  /** Two 64-bit floats: the material of each side at the start. */
  FullMaterial = 21968,
  Trust = 21984,
  Tempo = 21988,
  /** For each side: the cell that it aims for, or -1 for the enemy's leader. */
  Targets = 21992,
  /** Eight bytes: the enemy armies, the weakest first, up to a 0. */
  EnemyOrder = 22000,
  // Addresses.
  Psqt = 22008,
  Tropism = 22012,
  /** For each piece-square index, and for each slot: the addresses of its network rows in the two views. */
  FeatureRows = 22016,
  SlotRows = 22020,
  /** The two views' biases, one after the other. */
  Bias = 22024,
  Accumulators = 22028,
  /** The size of one view's accumulator. */
  ViewBytes = 22032,
  OutputShift = 22036,
  /** A `Hierarchy`. */
  Hierarchy = 22040,
  /** Keeps the cached scores of one search apart from those of others. */
  CacheSalt = 22044,
  /** The address of a `RayCache`. */
  RayCache = 22048,
  /** How many slots have an entry in `SlotRows`. */
  SlotCount = 22052,
  /** For each of two armies: the address of its `PolicyView`, or 0. */
  PolicyViews = 22056,
  /** The size of a row of the policy's weights. */
  PolicyRowBytes = 22064,
  /** The address of a word for each seat and cell: the same cell as that seat sees the board. */
  SeenCells = 22068,
  /** The address of two words for each piece-square index: its parts of the address of a pair's entry, as first and as second. */
  PairAddresses = 22072,
}

export const enum Term {
  Trained = 1,
  Mobility = 2,
  Network = 4,
  Unseen = 8,
  Hierarchy = 16,
  /** The host scores what the mechanics add. */
  Mechanics = 32,
  /** Check does not bind the leaders, so they must be looked for. */
  VitalLeaders = 64,
  InheritedArmies = 128,
  /** The network of a game with more than two armies. */
  SeatNetwork = 256,
  Pairs = 512,
}

export const enum Search {
  /** The position's ply at the root. */
  RootPly = 22080,
  /** The nodes that are left until the host is asked whether to go on. */
  Countdown = 22084,
  Aborted = 22088,
  SelDepth = 22092,
  /** Keeps this game's TT entries apart from other games'. */
  Salt = 22096,
  BestReply = 22100,
  /** How many verdicts that depend on the path have been given. */
  Rulings = 22104,
  NoProgressPlies = 22108,
  /** Where the host puts the move of the TT entry that it found. */
  TtMove = 22112,
  /** The addresses of the history tables. */
  History = 22116,
  CorrectionHistory = 22120,
  /** The address of this thread's cache of the TT. */
  TtCache = 22124,
}

/** The tables whose size is the same in every game. */
export const enum Table {
  // A byte for each piece.
  Flags = 22528,
  Thickness = 22784,
  Volatile = 23040,
  /** 4, the size of a move, for an empty cell, so that it can let a move through by `and`. */
  Vacant = 23296,
  /** 4 for a piece that is a screen. */
  Screens = 23552,
  Leaders = 23808,
  /** The pieces of which one is enough to keep a position from being dead, up to a 0. */
  SufficientPieces = 24064,
  /** A byte for each cell, used to find repeated moves. */
  Seen = 24320,
  /** Two bytes for each piece: its `Blocker` weight. */
  Blockers = 24832,

  // A word for each piece.
  /** The mask of the kinds that it may capture. */
  Victims = 25344,
  /** Its piece-square index on cell 0. */
  Rows = 26368,
  /** The address of its `Promotion`. */
  Promotions = 27392,
  SeeValues = 28416,
  Material = 29440,
  Bonuses = 30464,
  /** What it is worth while it is unseen. */
  UnseenValues = 31488,
  /** The address of its `Mobility` weights, or 0. */
  Mobility = 32512,

  // A word for each cell.
  Marks = 33536,
  /** The address of its attack row, or 0 until the host has compiled it. */
  AttackRows = 35584,
  /** The address of the tropism of every cell to this one, or 0 until the host has worked it out. */
  TropismRows = 37632,
  /** Where its pairs of a line's word and a bit start, in groups of four; the next cell's start is their end. */
  Crossings = 39680,
  /** Two lists of pieces, for whoever needs them. Neither lasts across a call to the host's hooks. */
  Attackers = 41792,
  Lifted = 43840,
  /** Pairs of addresses: the moves of each piece that stands on a marked cell. */
  Suspects = 45888,

  /** For each state slot: two odd multipliers for its hash. The second is 0 if it enters only the search's key. */
  SlotKeys = 49984,
  SlotTriggers = 54080,
  /** For each mask of enemies and each `Want`: the address of its landing tables, or 0 until they are filled in. */
  Landings = 56128,
  /** By the number of pieces on the board: the address of the network's output weights. */
  Outputs = 58176,
  /** A row of zeros, as wide as the widest network. */
  ZeroRow = 60224,
  /** A byte at `depth << 6 | moves tried`: the sixteenths of a ply by which a late move is reduced. */
  Reductions = 61440,
  /** A `Node` for each ply of a search. */
  Nodes = 66560,
  /** For each ply, 128 moves: its principal variation. */
  Pv = 133120,
  /** 8,192 two-byte counts of the positions on the path, by their key. */
  KeyCounts = 198656,
  /** 32,768 pairs of a key and a static score. A larger table finds few more, and leaves the processor's cache. */
  EvalCache = 215040,
  /** A `Frame` for each ply of the longest game, and of a search from its end. */
  Frames = 477184,
  Journal = 1777664,
  JournalEnd = 12255232,
}
