// The kernel's functions, and those that it needs from its host. Lists are byte addresses, and a `Flag` is 0 or 1.
import type { Bound, Leaves, Want } from './constants.js';

type Flag = number;

export interface KernelExports {
  // The position
  makeMove(move: number, outcome: number): void;
  attemptMove(move: number): void;
  unmakeMove(): void;
  put(cell: number, piece: number): void;
  capture(cell: number): void;
  setSlot(slot: number, value: number): void;
  changeTurn(turn: number): void;
  currentVerdict(): number;

  // Attacks and legality
  currentCheckFlags(): number;
  royalCheckFlags(seat: number): number;
  checkFlagsAt(cell: number, piece: number, seat: number): number;
  checkFlagsAfter(move: number): number;
  flagsBetween(from: number, to: number, attacker: number, target: number, attackers: number): number;
  flagsGiven(move: number, defender: number): number;
  isLegalByMake(move: number): Flag;
  markWide(cell: number): void;

  // Moves. The functions that write a list return its end.
  hostList(): number;
  generateLegal(list: number, want: Want): number;
  generatePieceMoves(list: number, cell: number, enemies: number): number;
  addPromotions(piece: number, want: Want, first: number, end: number): number;
  perft(depth: number, leaves: Leaves, isCached: Flag): number;
  seeGain(move: number): number;
  seeWins(move: number, threshold: number): Flag;

  // Evaluation
  resetEvaluation(): void;
  evaluate(): number;
  currentPhase(): number;
  currentBalance(sum: number): number;
  currentUnseenWeight(army: number, poolSize: number): number;
  specialTermsScore(): number;
  mobilityTurn(armies: number): number;
  hierarchyValues(): void;

  // Search
  play(move: number, outcome: number): Flag;
  takeBack(): void;
  countHistoryKeys(): void;
  startRoot(): number;
  startPicking(ttMove: number, killer: number): void;
  startFallbackPicking(): Flag;
  pickLegalMove(): number;
  baseReduction(depth: number, count: number): number;
  /** A mate's score, or one of `Checks`. */
  mateByChecks(move: number, effort: number): number;
  searchMove(
    move: number,
    alpha: number,
    beta: number,
    depth: number,
    reduction: number,
    first: Flag,
    pv: Flag,
  ): number;
}

/** Tables are compiled when the kernel first needs them. Each function returns the table's address. */
export interface TableImports {
  compileProgram(piece: number, cell: number): number;
  compileAttackRow(cell: number): number;
  /** Throws: the journal or the stack of moves is full. */
  overflow(): void;
}

/** The mechanics' hooks. A list is given by its level and its number of moves, and its new number is returned. */
export interface RuleImports {
  /** Completes the ply just begun, in a trial. */
  afterMove(): void;
  /** Completes a real ply, and returns the next turn. */
  finishPly(next: number): number;
  settlePly(): void;
  endingVerdict(): number;
  isAttackedByRule(cell: number, seat: number, marks: Flag): Flag;
  addMoves(level: number, size: number, want: Want): number;
  /** Runs the hooks `filter` and `expand`, and for a whole list `fallback`. */
  refineMoves(level: number, size: number, want: Want, isWhole: Flag): number;
  isKnownLegal(move: number): Flag;
  revealedByRule(move: number): number;
  isSeatIn(seat: number): Flag;
  countSeatsIn(): number;
  verdictWhenStuck(inCheck: Flag): number;
}

export interface EvaluationImports {
  compileTropismRow(cell: number): number;
  /** The terms that mechanics add, for the root's seat. */
  mechanicsScore(): number;
}

export interface SearchImports {
  /** Returns the entry's data word, or 0, and writes its move to `Search.TtMove`. */
  ttProbe(low: number, high: number): number;
  ttStore(low: number, high: number, move: number, score: number, depth: number, bound: Bound): void;
  /** Called when `Search.Countdown` runs out. It sets that again, and perhaps `Search.Aborted`. */
  poll(): void;
  /** The arbiter's verdict on the current position. */
  judge(): number;
}

export interface PerftImports {
  /** The current position's count, or -1 if it is not known. */
  perftProbe(depth: number): number;
  perftStore(depth: number, count: number): void;
  visitLeaf(): void;
}

export type KernelImports = TableImports & RuleImports & EvaluationImports & SearchImports & PerftImports;
