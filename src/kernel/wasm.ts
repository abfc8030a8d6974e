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

/** One of our WebAssembly programs, compiled on first use. */
export class Assembly<Exports> {
  private module: object | null | undefined;

  constructor(private readonly base64: string) {}

  /** False where there is no WebAssembly, no SIMD, or a page's policy forbids them. */
  get runs(): boolean {
    if (this.module === undefined) {
      try {
        this.module = new api.Module(fromBase64(this.base64));
      } catch {
        this.module = null;
      }
    }
    return this.module !== null;
  }

  /** A copy of the program, with a memory of its own of at least so many bytes. */
  start(bytes: number, imports: object = {}): { exports: Exports; buffer: ArrayBuffer } {
    if (!this.runs) throw new Error('WebAssembly with SIMD cannot run here');
    const memory = new api.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
    const { exports } = new api.Instance(this.module as object, { ...imports, env: { memory } });
    return { exports: exports as Exports, buffer: memory.buffer };
  }
}
