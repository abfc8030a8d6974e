import type { Pool } from '../core/chance.js';
import { armyOf, type Piece, pieceOf, type Seat } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { signOf, type Term } from './term.js';

/** A piece that is still face down cannot fight yet. */
const ASLEEP = 0.92;

/** The worth of the pieces that are face down, in the pool or in hand. */
export class Unseen implements Term {
  /** `worths` are for `revalue`. */
  constructor(
    private readonly pool: Pool,
    private readonly values: Int32Array,
    private readonly worths: Int32Array = values,
  ) {}

  score(position: Position, seat: Seat, enemyShare: number): number {
    let score = 0;
    for (let army = 1; army <= position.variant.layout.armies.length; army++) {
      score += this.weightOf(position, seat, enemyShare, army) * this.total(position, army, this.values);
    }
    return score | 0;
  }

  /** How many times a piece's value counts in `score`. */
  countOf(position: Position, seat: Seat, enemyShare: number, piece: Piece): number {
    const unseen = this.pool.alive(position, piece) - position.counts[piece];
    return unseen * this.weightOf(position, seat, enemyShare, armyOf(piece));
  }

  revalue(position: Position, values: Int32Array): void {
    for (const piece of position.variant.layout.pieces) {
      const army = armyOf(piece);
      if (this.pool.isHidden(piece))
        values[piece] = this.total(position, army, this.worths) / this.size(position, army);
    }
  }

  private weightOf(position: Position, seat: Seat, enemyShare: number, army: number): number {
    const hidden = pieceOf(army, this.pool.hiddenKind);
    // An army's own face-down pieces may have been captured unseen, so only a share of the pool is still there.
    const left = position.variant.layout.rows[hidden] > 0 ? position.counts[hidden] / this.size(position, army) : 1;
    return ASLEEP * left * Math.max(signOf(position, seat, army), -enemyShare);
  }

  private size(position: Position, army: number): number {
    return Math.max(1, this.pool.size(position, army));
  }

  private total(position: Position, army: number, values: Int32Array): number {
    const { pool } = this;
    let total = 0;
    for (let i = 0; i < pool.pieces.length; i++) {
      const piece = pool.pieces[i];
      if (armyOf(piece) === army) total += values[piece] * (pool.alive(position, piece) - position.counts[piece]);
    }
    return total;
  }
}
