import { InputError } from '../../definition/errors.js';
import { Assembly } from '../../kernel/wasm.js';
import { BINARY } from './binary.js';

/** The functions of `assembly/`. */
interface Exports {
  compose(sheet: number): void;
  descend(sheet: number, rate: number, pull: number): void;
  forward(inputs: number, outputs: number, list: number, end: number, view: number, sums: number): number;
  backward(inputs: number, outputs: number, list: number, end: number, view: number, sums: number, slope: number): void;
}

const PROGRAM = new Assembly<Exports>(BINARY);
/** Enough for the widest network on the largest board. What is never touched takes up no real memory. */
const BYTES = 2 ** 29;

export function checkWorkshop(): void {
  if (!PROGRAM.runs) throw new InputError('training needs WebAssembly with SIMD, which cannot run here');
}

/** The fitter's WebAssembly, and its memory. */
export class Workshop {
  readonly run: Exports;
  private readonly buffer: ArrayBuffer;
  private used = 0;

  constructor() {
    const { exports, buffer } = PROGRAM.start(BYTES);
    this.run = exports;
    this.buffer = buffer;
  }

  /** An array's address is its `byteOffset`. */
  floats(count: number): Float32Array {
    return new Float32Array(this.buffer, this.reserve(count), count);
  }

  words(count: number): Int32Array {
    return new Int32Array(this.buffer, this.reserve(count), count);
  }

  private reserve(words: number): number {
    const address = this.used;
    this.used += 64 * Math.ceil(words / 16);
    if (this.used > BYTES) throw new InputError('this game is too large for a network of this width');
    return address;
  }
}
