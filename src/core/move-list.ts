import type { Move } from './encoding.js';
import type { Variant } from './variant.js';

/** A reusable list with room for the moves of any position of one game. */
export class MoveList {
  readonly moves: Int32Array;
  size = 0;

  constructor(variant: Variant, moves: Int32Array = new Int32Array(variant.maxMoves)) {
    this.moves = moves;
  }

  push(move: Move): void {
    this.moves[this.size++] = move;
  }

  includes(move: Move): boolean {
    for (let i = 0; i < this.size; i++) if (this.moves[i] === move) return true;
    return false;
  }

  /** Keeps the moves that pass the test, in their order. The context saves the caller a closure. */
  retain<T>(test: (context: T, move: Move) => boolean, context: T): void {
    const { moves, size } = this;
    let kept = 0;
    for (let i = 0; i < size; i++) if (test(context, moves[i])) moves[kept++] = moves[i];
    this.size = kept;
  }

  toArray(): Move[] {
    return Array.from(this.moves.subarray(0, this.size));
  }
}
