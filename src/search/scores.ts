export const enum Plies {
  /** The longest line that a search follows. */
  Most = 126,
}

/** A win is its band's top score less the plies to it. */
export const enum Scores {
  Infinite = 32001,
  Mate = 32000,
  LeastMate = 31500,
  /** A win by repetition or at a limit. It depends on the path, so it is no mate, and stays out of the hash table. */
  Ruling = 31000,
  LeastWin = 30500,
  MostEvaluation = 30000,
  None = -32002,
}

export const isDecisive = (score: number): boolean => score >= Scores.LeastWin || score <= -Scores.LeastWin;
export const isMate = (score: number): boolean => score >= Scores.LeastMate || score <= -Scores.LeastMate;
