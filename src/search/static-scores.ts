import type { Position } from '../core/position.js';
import { scramble } from '../core/random.js';
import type { Evaluator } from '../eval/evaluator.js';

/** A larger table finds few more positions, and no longer fits in the processor's cache. */
const enum Size {
  Bits = 15,
}

/** The evaluator's scores, kept for a while: each new depth asks again for about a third of them. */
export class StaticScores {
  /** Pairs of a key's high half and a score. */
  private readonly entries = new Int32Array(2 << Size.Bits);
  private searches = 0;
  private salt = 0;

  constructor(
    private readonly position: Position,
    private readonly evaluator: Evaluator,
  ) {}

  /** Call it when the evaluator is reset, since its scores depend on the root. */
  forget(): void {
    this.salt = scramble(++this.searches);
  }

  score(): number {
    const { entries, evaluator } = this;
    if (evaluator.isCheap) return evaluator.score();
    const { keyLow, keyHigh, searchKey } = this.position;
    const at = ((keyLow ^ searchKey) >>> (32 - Size.Bits)) << 1;
    const check = keyHigh ^ searchKey ^ this.salt;
    if (entries[at] !== check) {
      entries[at] = check;
      entries[at + 1] = evaluator.score();
    }
    return entries[at + 1];
  }
}
