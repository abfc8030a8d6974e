import type { Move } from '../core/encoding.js';
import { Plies } from './scores.js';

const ROW = Plies.Most + 2;

/** For each ply, the best line found from it. */
export class Variations {
  private readonly moves = new Int32Array(ROW * ROW);
  private readonly lengths = new Int32Array(ROW);

  end(ply: number): void {
    this.lengths[ply] = 0;
  }

  /** The line from this ply becomes the move, then the line from the next. */
  extend(ply: number, move: Move): void {
    const { moves, lengths } = this;
    moves[ply * ROW] = move;
    for (let i = 0; i < lengths[ply + 1]; i++) moves[ply * ROW + 1 + i] = moves[(ply + 1) * ROW + i];
    lengths[ply] = lengths[ply + 1] + 1;
  }

  from(ply: number): Move[] {
    return Array.from(this.moves.subarray(ply * ROW, ply * ROW + this.lengths[ply]));
  }
}
