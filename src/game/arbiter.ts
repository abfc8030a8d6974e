import { type Piece, type Seat, type Verdict, Verdicts } from '../core/encoding.js';
import { drawnVerdict, verdictFor } from '../core/endings.js';
import { doubled } from '../core/int-buffer.js';
import { Frame, type Position, Turn } from '../core/position.js';
import type { Adjudication } from '../definition/game.js';
import { ChaseFinder } from './chase.js';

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
  private readonly rules: Adjudication;
  private readonly repetitions: number;
  private readonly chase: ChaseFinder | undefined;
  /** The pieces of which one is enough to keep a position alive. */
  private readonly lively: Piece[];
  /** The same seat moves again this many plies later at the earliest, and always a multiple of it. */
  private readonly stride: number;
  /** By ply: 1 if the seat to move was in check. */
  private checked = new Int32Array(256);

  constructor(
    private readonly position: Position,
    options: ArbiterOptions = {},
  ) {
    const { definition, layout, traits, seats } = position.variant;
    this.rules = definition.adjudication;
    this.noProgressPlies = options.noProgressPlies || this.rules.noProgressPlies;
    this.repetitions = options.repetitions ?? this.rules.repetitions ?? 3;
    const { chase, dead } = this.rules;
    this.chase = chase && options.repetition !== 'simple' ? new ChaseFinder(position, chase) : undefined;
    this.lively = layout.pieces.filter((piece) => !dead?.among.includes(layout.nameOf(piece)));
    this.stride = traits.extraPlies || seats > 2 ? 1 : 2;
    this.note();
  }

  /** Records the position just reached, and returns whether the seat to move is in check. Call it after every ply. */
  note(): boolean {
    const { ply, survey } = this.position;
    if (ply === this.checked.length) this.checked = doubled(this.checked);
    const inCheck = survey.inCheck();
    this.checked[ply] = inCheck ? 1 : 0;
    return inCheck;
  }

  /**
   * The verdict on the current position, if it has a legal move. A search passes the ply of its root: a position that
   * has stood since then is judged on that one cycle, and material is looked at only when it has just changed.
   */
  judge(root = -1): Verdict {
    const { position } = this;
    if ((position.clock === 0 || root < 0) && this.isDead()) return this.give(Verdicts.Draw, 'a dead position');
    if (position.clock >= 2 && this.rules.repetition !== 'none') {
      const verdict = this.repetition(root < 0 ? position.ply : root);
      if (verdict !== Verdicts.None) return verdict;
    }
    if (position.clock >= this.noProgressPlies && position.clock - 2 * this.excessChecks() >= this.noProgressPlies) {
      return this.give(drawnVerdict(position), 'no progress');
    }
    return Verdicts.None;
  }

  private give(verdict: Verdict, reason: string): Verdict {
    this.reason = reason;
    return verdict;
  }

  private isDead(): boolean {
    const { dead } = this.rules;
    if (!dead) return false;
    const { counts, board, variant } = this.position;
    const { lively } = this;
    for (let i = lively.length - 1; i >= 0; i--) if (counts[lively[i]] > 0) return false;
    const { layout } = variant;
    const occupied = dead.when ? layout.cells.filter((cell) => board[cell] !== 0) : [];
    return (
      dead.when?.(occupied.map((cell) => ({ piece: layout.nameOf(board[cell]), point: layout.pointOf(cell) }))) ?? true
    );
  }

  private repetition(root: number): Verdict {
    const { position, stride } = this;
    const { repetition } = this.rules;
    if (repetition === 'must-vary' || repetition === 'checker-must-vary') return this.repeatedMove();
    if (position.midTurn) return Verdicts.None;
    const { frames, keyLow, keyHigh } = position;
    const oldest = Math.max(0, position.ply - position.clock);
    let times = 1;
    for (let ply = position.ply - 2; ply >= oldest; ply -= stride) {
      if (frames[ply * Frame.Size + Frame.KeyLow] !== keyLow || frames[ply * Frame.Size + Frame.KeyHigh] !== keyHigh)
        continue;
      if (++times >= this.repetitions || ply > root) return this.cycleVerdict(ply);
    }
    return Verdicts.None;
  }

  /** The verdict on a repetition that began at ply `first`. */
  private cycleVerdict(first: number): Verdict {
    if (this.rules.repetition === 'perpetual-check') {
      const firstChecks = this.checksThroughout(0, first);
      if (firstChecks !== this.checksThroughout(1, first)) return this.give(firstChecks ? 1 : 0, 'perpetual check');
      if (this.chase && this.checksBy(0, first) + this.checksBy(1, first) === 0) {
        const chases = this.chase.chasers(first);
        if (chases[0] !== chases[1]) return this.give(chases[0] ? 1 : 0, 'perpetual chase');
      }
    }
    const mover = this.turnAt(this.position.ply - 1) & Turn.SeatMask;
    return this.give(verdictFor(this.position, mover, this.rules.repeater ?? 'draws'), 'repetition');
  }

  /** Whoever has just played the same move in the same position once too often loses. */
  private repeatedMove(): Verdict {
    const { frames, ply: now, clock } = this.position;
    const last = (now - 1) * Frame.Size;
    let times = 1;
    for (let ply = now - 1 - this.stride; ply >= Math.max(0, now - clock); ply -= this.stride) {
      const frame = ply * Frame.Size;
      const same =
        frames[frame + Frame.Move] === frames[last + Frame.Move] &&
        frames[frame + Frame.KeyLow] === frames[last + Frame.KeyLow] &&
        frames[frame + Frame.KeyHigh] === frames[last + Frame.KeyHigh];
      if (!same || ++times < this.repetitions) continue;
      const mover = this.turnAt(now - 1) & Turn.SeatMask;
      const excused =
        this.rules.repetition === 'checker-must-vary' &&
        this.checksThroughout(1 - mover, ply) &&
        !this.checksThroughout(mover, ply);
      return excused ? Verdicts.None : this.give(1 - mover, 'a move repeated');
    }
    return Verdicts.None;
  }

  private excessChecks(): number {
    const { countedChecks } = this.rules;
    if (countedChecks === undefined) return 0;
    const first = Math.max(0, this.position.ply - this.position.clock);
    return Math.max(0, this.checksBy(0, first) - countedChecks, this.checksBy(1, first) - countedChecks);
  }

  /** Whether each of the seat's turns since ply `first` gave check. */
  private checksThroughout(seat: Seat, first: number): boolean {
    for (let ply = first + 1; ply <= this.position.ply; ply++) {
      if (this.turnAt(ply) === 1 - seat && this.checked[ply] === 0) return false;
    }
    return true;
  }

  private checksBy(seat: Seat, first: number): number {
    let checks = 0;
    for (let ply = first + 1; ply <= this.position.ply; ply++)
      if (this.turnAt(ply) === 1 - seat) checks += this.checked[ply];
    return checks;
  }

  /** The seat to move at a ply, with `Turn.Mid` if its turn had begun already. */
  private turnAt(ply: number): number {
    const { position } = this;
    if (ply < position.ply) return position.frames[ply * Frame.Size + Frame.Turn];
    return position.midTurn ? position.seat | Turn.Mid : position.seat;
  }
}
