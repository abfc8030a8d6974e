import { Arena } from '../../core/arena.js';
import { InputError } from '../../definition/errors.js';
import { msg } from '../../definition/phrase.js';
import { Assembly } from '../../kernel/wasm.js';
import { BINARY } from './binary.js';

/** The functions of `assembly/`. All arguments but the numbers of a step are addresses. */
interface FitExports {
  compose(tensor: number): void;
  adamStep(tensor: number, rate: number, weightDecay: number): void;
  forward(inputs: number, outputs: number, batch: number, end: number, activations: number, scores: number): void;
  backward(inputs: number, outputs: number, batch: number, end: number, activations: number, slopes: number): void;
}

const PROGRAM = new Assembly<FitExports>(BINARY);
/** Enough for the widest network on a large board. What is never touched takes up no real memory. */
const BYTES = 2 ** 30;

export function checkFitCanRun(): void {
  if (!PROGRAM.runs) throw new InputError(msg`training needs WebAssembly with SIMD, which cannot run here`);
}

/** The fitter's WebAssembly, and its memory. An array's address is its `byteOffset`. */
export class FitMemory {
  readonly exports: FitExports;
  private readonly arena: Arena;

  constructor() {
    const { exports, buffer } = PROGRAM.start(BYTES);
    this.exports = exports;
    this.arena = new Arena(buffer, 0);
  }

  floats(count: number): Float32Array {
    return new Float32Array(this.arena.buffer, this.allocate(count), count);
  }

  words(count: number): Int32Array {
    return this.arena.view(this.allocate(count), count);
  }

  private allocate(words: number): number {
    if (this.arena.allocate(0, 64) + 4 * words > BYTES)
      throw new InputError(msg`this game is too large for a network of this width`);
    return this.arena.allocate(4 * words, 64);
  }
}
