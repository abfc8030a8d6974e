import type { Pool } from '../core/chance.js';
import { armyOf, type Piece, pieceOf, type Seat } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { signOf, type Term } from './term.js';

/** A piece that is still face down cannot fight yet. */
const ASLEEP = 0.92;

/** The worth of the pieces that are face down, in the pool or in hand. */
export class Unseen implements Term {
  constructor(
    private readonly pool: Pool,
    private readonly values: Int32Array,
  ) {}

  score(position: Position, seat: Seat, enemyShare: number): number {
    const { layout } = position.variant;
    let score = 0;
    for (let army = 1; army <= layout.armies.length; army++) {
      const hidden = pieceOf(army, this.pool.hiddenKind);
      // An army's own face-down pieces may have been captured unseen, so the pool gives only their average.
      const worth =
        layout.rows[hidden] > 0 ? position.counts[hidden] * this.average(position, hidden) : this.total(position, army);
      score += Math.max(signOf(position, seat, army), -enemyShare) * worth;
    }
    return (score * ASLEEP) | 0;
  }

  revalue(position: Position, values: Int32Array): void {
    for (const piece of position.variant.layout.pieces) {
      if (this.pool.isHidden(piece)) values[piece] = this.average(position, piece);
    }
  }

  private average(position: Position, hidden: Piece): number {
    return this.total(position, armyOf(hidden)) / Math.max(1, this.pool.size(position, armyOf(hidden)));
  }

  private total(position: Position, army: number): number {
    const { pool, values } = this;
    let total = 0;
    for (let i = 0; i < pool.pieces.length; i++) {
      const piece = pool.pieces[i];
      if (armyOf(piece) === army) total += values[piece] * (pool.alive(position, piece) - position.counts[piece]);
    }
    return total;
  }
}
