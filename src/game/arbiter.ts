import { type Piece, type Seat, type Verdict, Verdicts } from '../core/encoding.js';
import { drawnVerdict, verdictFor } from '../core/endings.js';
import { HANDS } from '../core/hands.js';
import type { Position } from '../core/position.js';
import { type Adjudication, NO_LIMIT } from '../definition/game-definition.js';
import { Turn } from '../kernel/constants.js';
import { areBareRoyalsDead, mayHaveDeadRoyals } from './bare-royals.js';
import { ChaseFinder } from './chase.js';
import { isShuttle } from './shuttle.js';

/** Changes to a game's own limits. */
export interface ArbiterOptions {
  /** Plies without progress that end the game; 0 or absent for the game's own limit. */
  readonly noProgressPlies?: number;
  /** How many times a position must stand to end the game; the game's own number by default. */
  readonly repetitions?: number;
  /** `simple` leaves out the chase rule of the games that have one. */
  readonly repetition?: 'asian' | 'simple';
}

/** Judges the results that remove no moves: dead positions, repetition and no progress. */
export class Arbiter {
  /** Why the last verdict was given. */
  reason = '';
  readonly noProgressPlies: number;
  /** Sufficient material: any one of these pieces keeps a position from being dead. */
  readonly sufficientPieces: readonly Piece[];
  private readonly rules: Adjudication;
  private readonly repetitions: number;
  private readonly chase: ChaseFinder | undefined;

  constructor(
    private readonly position: Position,
    options: ArbiterOptions = {},
  ) {
    const { definition, layout } = position.variant;
    this.rules = definition.adjudication;
    this.noProgressPlies = options.noProgressPlies || this.rules.noProgressPlies;
    this.repetitions = options.repetitions ?? this.rules.repetitions ?? 3;
    const { chase, dead } = this.rules;
    this.chase = chase && options.repetition !== 'simple' ? new ChaseFinder(position, chase) : undefined;
    const unlisted = layout.pieces.filter((piece) => !dead?.among.includes(layout.nameOf(piece)));
    const mayBeBare = mayHaveDeadRoyals(position.variant);
    this.sufficientPieces = unlisted.filter((piece) => !(mayBeBare && layout.definitionOf(piece).royal));
  }

  /**
   * The verdict on the current position, if it has a legal move. A search passes the ply of its root: a position that
   * has stood since then is judged on that one cycle.
   */
  judge(root = this.position.ply): Verdict {
    const { position } = this;
    if (this.isDead()) return this.declare(Verdicts.Draw, 'a dead position');
    if (this.rules.shuttleLoses && isShuttle(position)) return this.declare(1 - this.lastMover(), 'a move repeated');
    const verdict = this.rules.repetition === 'none' ? Verdicts.None : this.repetition(root);
    if (verdict !== Verdicts.None) return verdict;
    if (position.clock >= this.noProgressPlies && position.clock - 2 * this.excessChecks() >= this.noProgressPlies) {
      return this.declare(drawnVerdict(position), position.clock >= NO_LIMIT ? 'the count ran out' : 'no progress');
    }
    return Verdicts.None;
  }

  private declare(verdict: Verdict, reason: string): Verdict {
    this.reason = reason;
    return verdict;
  }

  private isDead(): boolean {
    const { position, sufficientPieces } = this;
    const { counts, board, variant } = position;
    for (let i = sufficientPieces.length - 1; i >= 0; i--) if (counts[sufficientPieces[i]] > 0) return false;
    const hands = variant.find(HANDS);
    if (hands && (hands.takesCaptures || !hands.isEmpty(position))) return false;
    const { layout } = variant;
    const { dead } = this.rules;
    const present = layout.pieces.filter((piece) => counts[piece] > 0);
    if (dead && present.every((piece) => dead.among.includes(layout.nameOf(piece)))) {
      const occupied = dead.when ? layout.cells.filter((cell) => board[cell] !== 0) : [];
      const placed = occupied.map((cell) => ({ piece: layout.nameOf(board[cell]), point: layout.pointOf(cell) }));
      if (dead.when?.(placed) ?? true) return true;
    }
    return present.every((piece) => layout.definitionOf(piece).royal) && areBareRoyalsDead(position);
  }

  private repetition(root: number): Verdict {
    const { history, ply: now, midTurn } = this.position;
    const { repetition } = this.rules;
    if (repetition === 'must-vary' || repetition === 'checker-must-vary') return this.repeatedMove();
    if (midTurn) return Verdicts.None;
    let times = 1;
    for (let ply = history.previousOccurrence(now); ply >= 0; ply = history.previousOccurrence(ply)) {
      if (++times >= this.repetitions || ply > root) return this.cycleVerdict(ply);
    }
    return Verdicts.None;
  }

  /** The verdict on a repetition that began at ply `first`. */
  private cycleVerdict(first: number): Verdict {
    if (this.rules.repetition === 'perpetual-check') {
      const firstChecks = this.checksThroughout(0, first);
      if (firstChecks !== this.checksThroughout(1, first)) return this.declare(firstChecks ? 1 : 0, 'perpetual check');
      if (this.chase && this.checksBy(0, first) + this.checksBy(1, first) === 0) {
        const chaser = this.chase.soleChaser(first);
        if (chaser >= 0) return this.declare(1 - chaser, 'perpetual chase');
      }
    }
    const { repeater = 'draws', repetitionWinner } = this.rules;
    return this.declare(repetitionWinner ?? verdictFor(this.position, this.lastMover(), repeater), 'repetition');
  }

  /** Whoever has just played the same move in the same position once too often loses. */
  private repeatedMove(): Verdict {
    const { history, ply: now } = this.position;
    let times = 1;
    for (
      let ply = now > 0 ? history.previousOccurrence(now - 1) : -1;
      ply >= 0;
      ply = history.previousOccurrence(ply)
    ) {
      if (history.moveAt(ply) !== history.moveAt(now - 1) || ++times < this.repetitions) continue;
      const mover = this.lastMover();
      const excused =
        this.rules.repetition === 'checker-must-vary' &&
        this.checksThroughout(1 - mover, ply) &&
        !this.checksThroughout(mover, ply);
      return excused ? Verdicts.None : this.declare(1 - mover, 'a move repeated');
    }
    return Verdicts.None;
  }

  private lastMover(): Seat {
    const { history, ply } = this.position;
    return history.turnAt(ply - 1) & Turn.SeatMask;
  }

  private excessChecks(): number {
    const { countedChecks } = this.rules;
    if (countedChecks === undefined) return 0;
    const first = Math.max(0, this.position.ply - this.position.clock);
    return Math.max(0, this.checksBy(0, first) - countedChecks, this.checksBy(1, first) - countedChecks);
  }

  /** Whether each of the seat's turns since ply `first` gave check. */
  private checksThroughout(seat: Seat, first: number): boolean {
    const { history, ply: now } = this.position;
    for (let ply = first + 1; ply <= now; ply++)
      if (history.turnAt(ply) === 1 - seat && !this.isCheckAt(ply)) return false;
    return true;
  }

  private checksBy(seat: Seat, first: number): number {
    const { history, ply: now } = this.position;
    let checks = 0;
    for (let ply = first + 1; ply <= now; ply++) if (history.turnAt(ply) === 1 - seat && this.isCheckAt(ply)) checks++;
    return checks;
  }

  private isCheckAt(ply: number): boolean {
    const { position } = this;
    return ply < position.ply ? position.history.wasInCheck(ply) : position.inCheck();
  }
}
