import { Cells, fromOf, type Move, toOf } from '../core/encoding.js';
import { Frame, type Position } from '../core/position.js';
import { Plies } from './scores.js';

const enum Size {
  /** Scores stay within plus and minus this. */
  LimitBits = 14,
  /** The rows of all the moves that can come before share a table of this size, so that it suits any board. */
  FollowBits = 19,
  Killer = 1 << 20,
}

/** Which quiet moves have caused cut-offs: anywhere, at the same ply, and after the same two moves. */
export class History {
  /** Two for each ply. */
  readonly killers = new Int32Array(2 * (Plies.Most + 2));
  /** By the spot on which a move ends. */
  private readonly plain: Int16Array;
  private readonly following: Int16Array;
  private readonly rows: Int32Array;

  constructor(private readonly position: Position) {
    const { spots, rows } = position.variant.layout;
    this.rows = rows;
    this.plain = new Int16Array(spots + Cells.Count);
    this.following = new Int16Array((1 << Size.FollowBits) + this.plain.length);
  }

  clear(): void {
    this.plain.fill(0);
    this.following.fill(0);
  }

  /** The row for the moves that follow the one made so many plies ago. */
  private rowAfter(back: number): number {
    const { frames, ply } = this.position;
    if (ply < back) return 0;
    const frame = (ply - back) * Frame.Size;
    const spot = this.rows[frames[frame + Frame.Mover]] + toOf(frames[frame + Frame.Move]);
    return Math.imul(2 * spot + back, 0x9e3779b1) >>> (32 - Size.FollowBits);
  }

  /** Scores the quiet moves from `first` to `end` of a list. */
  score(moves: Int32Array, scores: Int32Array, first: number, end: number, ply: number): void {
    const { rows, plain, following } = this;
    const { board } = this.position;
    const last = this.rowAfter(1);
    const earlier = this.rowAfter(2);
    const killer = this.killers[2 * ply];
    const older = this.killers[2 * ply + 1];
    for (let i = first; i < end; i++) {
      const move = moves[i];
      const spot = (rows[board[move & Cells.Mask]] + ((move >> Cells.Bits) & Cells.Mask)) | 0;
      const merit = (plain[spot] + following[(last + spot) | 0] + following[(earlier + spot) | 0]) | 0;
      scores[i] = move === killer ? Size.Killer + 1 : move === older ? Size.Killer : merit;
    }
  }

  /** Credits the move that caused a cut-off, and debits those tried before it. */
  reward(best: Move, tried: Int32Array, count: number, depth: number, ply: number): void {
    const { killers } = this;
    if (killers[2 * ply] !== best) {
      killers[2 * ply + 1] = killers[2 * ply];
      killers[2 * ply] = best;
    }
    const bonus = Math.min(1800, 180 * depth - 90);
    const last = this.rowAfter(1);
    const earlier = this.rowAfter(2);
    this.add(best, bonus, last, earlier);
    for (let i = 0; i < count; i++) this.add(tried[i], -bonus, last, earlier);
  }

  private add(move: Move, bonus: number, last: number, earlier: number): void {
    const spot = this.rows[this.position.board[fromOf(move)]] + toOf(move);
    nudge(this.plain, spot, bonus);
    nudge(this.following, last + spot, bonus);
    nudge(this.following, earlier + spot, bonus);
  }
}

/** The nearer a score is to its limit, the less a bonus adds. */
function nudge(table: Int16Array, index: number, bonus: number): void {
  table[index] += bonus - (Math.imul(table[index], Math.abs(bonus)) >> Size.LimitBits);
}
