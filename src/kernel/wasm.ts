import { specialised } from './specialise.js';

/** The little of the WebAssembly API that is used. Its types come only with those of the DOM. */
interface Api {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (limits: { initial: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: unknown };
}

const api = (globalThis as { WebAssembly?: Api }).WebAssembly as Api;
export const PAGE_BYTES = 65_536;

export function fromBase64(text: string): Uint8Array {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

export interface RunningAssembly<Exports> {
  readonly exports: Exports;
  readonly buffer: ArrayBuffer;
  /** Faster exports on the same memory. The words at these addresses must never change again. */
  specialise(addresses: readonly number[]): Exports;
}

/** One of our WebAssembly programs, compiled on first use. */
export class Assembly<Exports> {
  private module: object | null | undefined;
  private program: Uint8Array = new Uint8Array();

  constructor(private readonly base64: string) {}

  /** False where there is no WebAssembly, no SIMD, or a page's policy forbids them. */
  get runs(): boolean {
    if (this.module === undefined) {
      try {
        this.program = fromBase64(this.base64);
        this.module = new api.Module(this.program);
      } catch {
        this.module = null;
      }
    }
    return this.module !== null;
  }

  /** A copy of the program, with a memory of its own of at least so many bytes. */
  start(bytes: number, imports: object = {}): RunningAssembly<Exports> {
    if (!this.runs) throw new Error('WebAssembly with SIMD cannot run here');
    const memory = new api.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
    const { buffer } = memory;
    const exportsOf = (module: object): Exports =>
      new api.Instance(module, { ...imports, env: { memory } }).exports as Exports;
    const specialise = (addresses: readonly number[]): Exports => {
      const words = new Int32Array(buffer);
      const known = new Map(addresses.map((address) => [address, words[address >> 2]]));
      return exportsOf(new api.Module(specialised(this.program, known)));
    };
    return { exports: exportsOf(this.module as object), buffer, specialise };
  }
}
