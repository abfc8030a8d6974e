import { Exchange } from '../core/captures.js';
import { POOL, type Pool, revealedCell } from '../core/chance.js';
import { Cells, fromOf, homeArmy, type Move, Moves, toOf, Want } from '../core/encoding.js';
import { Hazard, hazardsOf } from '../core/lanes.js';
import type { Position } from '../core/position.js';
import { Budget } from './budget.js';
import { expected } from './expectation.js';
import type { HashTable } from './hash-table.js';
import { History } from './history.js';
import type { Line } from './line.js';
import { MovePicker, Stage } from './move-picker.js';
import { quiesce } from './quiescence.js';
import { isDecisive, Plies, Scores } from './scores.js';
import { boundOf, Transpositions } from './transpositions.js';
import { REDUCTIONS, Tuning } from './tuning.js';
import { Variations } from './variations.js';

const REPLIED_KEY = 0x5bd1e995;

/** The one search: principal-variation alpha-beta, in which a score changes sign only when the side to move changes. */
export class Tree {
  nodes = 0;
  deepest = 0;
  aborted = false;
  readonly pickers: MovePicker[] = [];
  readonly exchange: Exchange;
  readonly history: History;
  readonly variations = new Variations();
  private readonly known: Transpositions;
  private readonly position: Position;
  private readonly pool: Pool | undefined;
  private readonly mayGiveUpTurn: boolean;
  /** Whether the static score is a fair guess at what a quiet move will bring. */
  private readonly isSteady: boolean;
  /** By ply: the static score, and whether one of the opponents has already chosen its move freely in this round. */
  private readonly statics = new Int32Array(Plies.Most + 1);
  private readonly replied = new Uint8Array(Plies.Most + 2);
  private budget = new Budget({}, {});
  private nextLook = 0;
  private bestReply = false;

  constructor(
    readonly line: Line,
    table: HashTable,
  ) {
    const { position, evaluator } = line;
    const { traits, seats } = position.variant;
    this.position = position;
    this.pool = position.variant.find(POOL);
    this.isSteady = !traits.forcedCaptures && !traits.winsByLosing;
    this.mayGiveUpTurn = this.isSteady && seats === 2;
    this.exchange = new Exchange(position, evaluator.values);
    this.known = new Transpositions(line, table);
    this.history = new History(position);
    for (let ply = 0; ply <= Plies.Most; ply++) {
      this.pickers.push(new MovePicker(position, ply, this.history, this.exchange, evaluator.values));
    }
  }

  /** Readies the tree for a search from the line's root. The salt parts its hash entries from those of other games. */
  begin(budget: Budget, salt: number, bestReply: boolean): void {
    this.budget = budget;
    this.known.salt = salt;
    this.bestReply = bestReply;
    this.nodes = 0;
    this.nextLook = budget.nextLook(0);
    this.aborted = false;
    this.history.killers.fill(0);
    this.statics[0] = this.line.evaluate();
  }

  /**
   * The score of one move from a node of this depth. Unless it is the `first`, it is tried with a null window, and
   * less deep by `reduction`, before it gets a full search.
   */
  tryMove(
    move: Move,
    alpha: number,
    beta: number,
    depth: number,
    reduction: number,
    first: boolean,
    pv: boolean,
  ): number {
    const { line, position } = this;
    const cell = this.pool === undefined ? -1 : revealedCell(position, move);
    if (cell >= 0 && (line.ply === 0 || depth >= Tuning.RevealDepth)) {
      const isWaiting = line.ply > 0 && (move & Moves.Manual) !== 0;
      const full = Math.max(0, isWaiting ? (depth - 1) >> 1 : depth - 1 - Tuning.RevealReduction);
      let score = alpha + 1;
      if (reduction > 0 && full > 0) {
        score = expected(this, this.pool as Pool, move, cell, alpha, alpha + 1, Math.max(0, full - reduction));
      }
      if (score > alpha) score = expected(this, this.pool as Pool, move, cell, alpha, beta, full);
      this.variations.end(line.ply + 1);
      return score;
    }

    // Near the leaves a reveal that is the whole move is just a way to wait, and a piece that moves stays face down.
    const ours = line.isOurs();
    const checks = this.play(cell >= 0 && move & Moves.Manual ? Moves.Null : move, 0);
    let next = checks && line.ply < 4 * depth + 8 ? depth : depth - 1;
    if (this.bestReply && !ours) next = this.replyDepth(depth, first);
    else this.replied[line.ply] = 0;
    const reduced = checks ? next : Math.max(Math.min(next, 1), next - reduction);
    let score = first ? alpha + 1 : this.child(ours, alpha, alpha + 1, reduced, false);
    if (score > alpha && reduced < next && !first) score = this.child(ours, alpha, alpha + 1, next, false);
    if (first || (score > alpha && score < beta)) score = this.child(ours, alpha, beta, next, pv);
    if (cell >= 0) this.variations.end(line.ply);
    line.takeBack();
    return score;
  }

  /** The score of a move with a given outcome, searched off the principal variation. */
  after(move: Move, outcome: number, alpha: number, beta: number, depth: number): number {
    const { line } = this;
    const ours = line.isOurs();
    this.play(move, outcome);
    this.replied[line.ply] = this.bestReply && !ours && !line.isOurs() ? 1 : 0;
    const score = this.child(ours, alpha, beta, depth, false);
    line.takeBack();
    return score;
  }

  /** Whether the piece would attack the enemy's royal piece from where it lands. Uncovered checks are missed. */
  mayCheck(move: Move): boolean {
    const { board, variant, royals, seat } = this.position;
    const royal = royals[homeArmy(seat === this.line.rootSeat ? (seat + 1) % variant.seats : this.line.rootSeat)];
    if (royal === Cells.Nowhere || move & Moves.Manual) return false;
    const mover = board[fromOf(move)];
    const head = variant.threats.heads[royal * variant.layout.spots + variant.layout.rows[mover] + toOf(move)];
    if (head === 0) return false;
    return (hazardsOf(variant, board, head, mover, board[royal], this.position.commands(seat)) & Hazard.Check) !== 0;
  }

  private play(move: Move, outcome: number): boolean {
    this.countNode();
    return this.line.play(move, outcome);
  }

  /** A node is a move made. */
  private countNode(): void {
    if (++this.nodes < this.nextLook) return;
    this.aborted ||= this.budget.isSpent(this.nodes);
    this.nextLook = this.budget.nextLook(this.nodes);
  }

  /** In best-reply search one opponent a round chooses freely, at the cost of a ply. The rest play their first move. */
  private replyDepth(depth: number, first: boolean): number {
    const { line, replied } = this;
    const before = replied[line.ply - 1] === 1;
    replied[line.ply] = !line.isOurs() && (before || !first) ? 1 : 0;
    return !before && (!first || line.isOurs()) ? depth - 1 : depth;
  }

  /** Searches the position just reached, and scores it for the side that moved: the root's if `ours`. */
  private child(ours: boolean, alpha: number, beta: number, depth: number, pv: boolean): number {
    const { line } = this;
    const turned = line.isOurs() !== ours;
    this.variations.end(line.ply);
    if (this.aborted) return 0;
    if (line.ply > this.deepest) this.deepest = line.ply;
    let score = line.outcome();
    if (score === Scores.None) {
      const low = turned ? 0 - beta : alpha;
      const high = turned ? 0 - alpha : beta;
      score = depth > 0 ? this.search(low, high, depth, pv) : quiesce(this, low, high, depth);
    }
    return turned ? 0 - score : score;
  }

  private search(floor: number, ceiling: number, plannedDepth: number, pv: boolean): number {
    const { line, known } = this;
    const { ply } = line;
    if (ply >= Plies.Most) return line.evaluate();

    // Mate distance
    const alpha = Math.max(floor, ply - Scores.Mate);
    const beta = Math.min(ceiling, Scores.Mate - ply - 1);
    if (alpha >= beta) return alpha;

    // Hash table
    const context = Math.imul(this.replied[ply], REPLIED_KEY);
    known.recall(context);
    if (!pv && known.settles(alpha, beta, plannedDepth)) return known.score;
    const hashMove = known.move;

    const inCheck = line.checks[ply] === 1;
    const plain = inCheck ? Scores.None : line.evaluate();
    this.statics[ply] = plain;
    const improving = !inCheck && (ply < 2 || plain > this.statics[ply - 2]);
    if (!pv && !inCheck && this.isSteady && !isDecisive(beta)) {
      const guess = known.improve(plain);
      const score = guess >= beta ? this.earlyCutOff(guess, beta, plannedDepth, improving) : Scores.None;
      if (score !== Scores.None) return score;
    }

    // Without a hash move to guide it, a node gets a shallower search, which finds one for next time.
    const depth = hashMove === Moves.None && plannedDepth >= Tuning.UnguidedDepth ? plannedDepth - 1 : plannedDepth;
    if (!this.pickers[ply].start(Want.All, hashMove)) return line.stuck();
    const rulings = line.rulings;
    const best = this.searchMoves(alpha, beta, depth, pv, improving);
    if (this.aborted) return 0;
    known.remember(context, this.pickers[ply].best, best, depth, boundOf(best, alpha, beta), rulings);
    return best;
  }

  /** A score at or above beta that needs no move to prove it, or `Scores.None`. */
  private earlyCutOff(guess: number, beta: number, depth: number, improving: boolean): number {
    const { line, position } = this;

    // Reverse futility
    const margin = Tuning.ReverseFutilityMargin * (improving ? depth : depth + 1);
    if (depth <= Tuning.ReverseFutilityDepth && guess - margin >= beta) return (guess + beta) >> 1;

    // Null move
    if (
      this.mayGiveUpTurn &&
      depth >= Tuning.NullDepth &&
      !position.midTurn &&
      line.lastMove() !== Moves.Null &&
      line.evaluator.force(line.isOurs()) >= Tuning.NullForce &&
      position.survey.take() === 0
    ) {
      const reduction = Tuning.NullReduction + (depth >> 2) + Math.min(2, (guess - beta) >> 8);
      const score = this.after(Moves.Null, 0, beta - 1, beta, Math.max(0, depth - 1 - reduction));
      if (score >= beta) return isDecisive(score) ? beta : score;
    }
    return Scores.None;
  }

  private searchMoves(floor: number, beta: number, depth: number, pv: boolean, improving: boolean): number {
    const { line, position } = this;
    const { ply } = line;
    const picker = this.pickers[ply];
    const prunes = this.isSteady && line.checks[ply] === 0;
    const extension = !this.isSteady && picker.isForced() && ply < Plies.Most / 2 ? 1 : 0;
    let alpha = floor;
    let best: number = -Scores.Infinite;
    let count = 0;
    let hasWaited = false;
    for (let move = picker.next(); move !== Moves.None; move = picker.next()) {
      const { noisy, merit } = picker;
      if (
        this.pool !== undefined &&
        depth < Tuning.RevealDepth &&
        move & Moves.Manual &&
        revealedCell(position, move) >= 0
      ) {
        if (hasWaited || noisy) continue;
        hasWaited = true;
      }
      let reduction = count === 0 ? 0 : REDUCTIONS[(Math.min(depth, 63) << 6) | Math.min(count + 1, 63)];
      if (prunes && best > -Scores.LeastWin && this.isFutile(move, alpha, depth, reduction, count, improving)) {
        count++;
        continue;
      }

      // Late-move reductions
      if (noisy || depth < 2) reduction = 0;
      else if (count > 0) reduction += (improving ? 0 : 1) - (pv ? 1 : 0) - ((merit / Tuning.HistoryPerPly) | 0);
      const score = this.tryMove(move, alpha, beta, depth + extension, Math.max(0, reduction), count++ === 0, pv);
      if (this.aborted) return 0;

      best = Math.max(best, score);
      if (score > alpha) {
        picker.best = move;
        if (pv) this.variations.extend(ply, move);
        if (score >= beta) {
          if (!noisy) this.history.reward(move, picker.tried, picker.triedCount, depth, ply);
          break;
        }
        alpha = score;
      }
      if (!noisy) picker.noteTried(move);
      if (this.replied[ply] === 1) break;
    }
    return count === 0 ? line.evaluate() : best;
  }

  /** Whether a move is so unlikely to raise alpha that it is not searched at all. */
  private isFutile(
    move: Move,
    alpha: number,
    depth: number,
    reduction: number,
    count: number,
    improving: boolean,
  ): boolean {
    const { ply, position } = this.line;
    const picker = this.pickers[ply];
    if (picker.noisy) {
      return (
        picker.stage === Stage.BadCaptures &&
        depth <= Tuning.ExchangeDepth &&
        !this.exchange.wins(move, -Tuning.CaptureExchangeMargin * depth) &&
        !this.mayCheck(move)
      );
    }

    // Late moves
    if (count >= (Tuning.LateMoveBase + depth * depth) >> (improving ? 0 : 1)) picker.skipQuiets = true;

    // Futility
    const left = Math.max(0, depth - 1 - reduction);
    if (left > Tuning.FutilityDepth || move & Moves.Special) return false;
    if (this.statics[ply] + Tuning.FutilityBase + Tuning.FutilityMargin * left > alpha) return false;
    // Only making the move tells whether it uncovers a check, or gives one by becoming a screen.
    this.countNode();
    position.make(move, 0);
    const checks = position.survey.inCheck();
    position.unmake();
    return !checks;
  }
}
