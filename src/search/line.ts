import { type Move, Moves, NOBODY, Pieces, type Seat, type Verdict, Verdicts } from '../core/encoding.js';
import { ending, isIn, stuckVerdict } from '../core/endings.js';
import { legalMoves } from '../core/generate.js';
import { Frame, type Position } from '../core/position.js';
import type { Evaluator } from '../eval/evaluator.js';
import { Arbiter } from '../game/arbiter.js';
import type { Game } from '../game/game.js';
import { parseFen } from '../notation/fen.js';
import { Plies, Scores } from './scores.js';
import { StaticScores } from './static-scores.js';
import { Tuning } from './tuning.js';

const GRACE_PLIES = 20;

/**
 * The line of play that the search is on: a position with its evaluation and its arbiter, kept in step. Scores are for
 * two sides, the root's seat and all the rest, and always for the side to move.
 */
export class Line {
  /** Plies from the root. */
  ply = 0;
  rootSeat: Seat = 0;
  /** How many verdicts that depend on the path have been given. */
  rulings = 0;
  /** By ply: 1 if the seat to move is in check. */
  readonly checks = new Uint8Array(Plies.Most + 2);
  /** By ply: room for the outcomes of a reveal. */
  readonly outcomes: Int32Array[] = [];
  private readonly statics: StaticScores;
  private arbiter: Arbiter;
  private rootPly = 0;
  private setUp = '';
  private readonly many: boolean;
  private readonly hasEndings: boolean;

  constructor(
    readonly position: Position,
    readonly evaluator: Evaluator,
  ) {
    this.statics = new StaticScores(position, evaluator);
    this.arbiter = new Arbiter(position);
    this.many = position.variant.seats > 2;
    this.hasEndings = position.variant.hooks.ending.length > 0;
    for (let ply = 0; ply <= Plies.Most; ply++) this.outcomes.push(new Int32Array(Pieces.Count));
  }

  /** Makes a game's current position the root, with its history behind it. */
  follow(game: Game): void {
    const { position } = this;
    // A client whose limit is longer than ours plays on past it, and then not every move is as good as a draw.
    const { clock } = game.position;
    const isPast = clock >= game.arbiter.noProgressPlies && game.arbiter.judge() !== Verdicts.None;
    const limits = isPast ? { ...game.limits, noProgressPlies: clock + GRACE_PLIES } : game.limits;
    const setUp = JSON.stringify([game.startFen, limits]);
    if (setUp !== this.setUp) {
      position.copy(parseFen(position.variant, game.startFen));
      this.arbiter = new Arbiter(position, limits);
      this.setUp = setUp;
    }
    while (position.ply > 0) position.unmake();
    const { frames, ply } = game.position;
    for (let frame = 0; frame < ply * Frame.Size; frame += Frame.Size) {
      position.make(frames[frame + Frame.Move], frames[frame + Frame.Outcome]);
      this.arbiter.note();
    }
    this.ply = 0;
    this.rootPly = ply;
    this.rootSeat = position.seat;
    this.checks[0] = position.survey.inCheck() ? 1 : 0;
    this.evaluator.reset(position.seat);
    this.statics.forget();
  }

  /** Whether the root's seat is to move. */
  isOurs(): boolean {
    return this.position.seat === this.rootSeat;
  }

  /** Plays a move, and returns whether the seat that is then to move is in check. */
  play(move: Move, outcome: number): boolean {
    const { position } = this;
    position.make(move, outcome);
    // Nothing repeats across a turn that was given up.
    if (move === Moves.Null) position.clock = 0;
    this.evaluator.push();
    const inCheck = this.arbiter.note();
    this.checks[++this.ply] = inCheck ? 1 : 0;
    return inCheck;
  }

  takeBack(): void {
    this.position.unmake();
    this.evaluator.pop();
    this.ply--;
  }

  lastMove(): Move {
    const { frames, ply } = this.position;
    return ply === 0 ? Moves.None : frames[(ply - 1) * Frame.Size + Frame.Move];
  }

  /** The static score. It wears away as the no-progress count runs, so that the side ahead gets on with it. */
  evaluate(): number {
    const limit = this.arbiter.noProgressPlies;
    const waited = Math.min(this.position.clock, limit) / limit;
    const plain = this.statics.score();
    const worn =
      (this.many ? plain - Tuning.SharedDraw * waited : plain - ((plain + this.contempt()) * waited) / 2) | 0;
    const score = (this.isOurs() ? worn : 0 - worn) + Tuning.Tempo;
    return Math.max(1 - Scores.MostEvaluation, Math.min(Scores.MostEvaluation - 1, score));
  }

  /** The score if the game is over for the root's seat, a want of moves aside; otherwise `Scores.None`. */
  outcome(): number {
    const { position } = this;
    if (this.hasEndings) {
      const verdict = ending(position);
      if (verdict !== Verdicts.None) return this.scoreOf(verdict, Scores.Mate);
      if (this.many && !isIn(position, this.rootSeat)) return Scores.Mate - this.ply;
    }
    // The first ply is judged in full, since the root may be a dead position already.
    const verdict = this.arbiter.judge(this.ply === 1 ? -1 : this.rootPly);
    if (verdict === Verdicts.None) return Scores.None;
    // Mate or stalemate on the last ply stands.
    if (position.clock >= this.arbiter.noProgressPlies && legalMoves(position).length === 0) return this.stuck();
    this.rulings++;
    return this.scoreOf(verdict, Scores.Ruling);
  }

  /** What the root's seat gives up by a draw. While pieces lie face down the game is too open to settle for one. */
  contempt(): number {
    return this.position.listSizes[NOBODY] > 0 ? Tuning.EarlyDraw : 0;
  }

  /** The score when the seat to move has no legal move. */
  stuck(): number {
    return this.scoreOf(stuckVerdict(this.position, this.checks[this.ply] === 1), Scores.Mate);
  }

  private scoreOf(verdict: Verdict, win: number): number {
    if (verdict !== Verdicts.Draw) {
      return (verdict === this.rootSeat) === this.isOurs() ? win - this.ply : this.ply - win;
    }
    // Against several seats 0 is no fixed point of the scale, so a draw is measured from the position.
    const loss = this.many ? Tuning.SharedDraw : this.contempt();
    return (this.many ? this.evaluate() : 0) + (this.isOurs() ? 0 - loss : loss);
  }
}
