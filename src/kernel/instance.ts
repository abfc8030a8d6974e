import { BINARY } from './binary.js';
import type { KernelExports, KernelImports } from './interface.js';
import { instantiate } from './scalar.binary.js';
import { Assembly, PAGE_BYTES, type RunningAssembly } from './wasm.js';

const KERNEL = new Assembly<KernelExports>(BINARY);

export interface KernelInstance extends RunningAssembly<KernelExports> {
  readonly isWebAssembly: boolean;
}

/** The same source, built without SIMD and translated to JavaScript. It gives the same numbers, more slowly. */
export function startJavaScriptKernel(bytes: number, host: KernelImports): KernelInstance {
  const buffer = new ArrayBuffer(PAGE_BYTES * Math.ceil(bytes / PAGE_BYTES));
  const exports = instantiate({ host, env: { memory: { buffer } } }) as KernelExports;
  return { exports, buffer, specialise: () => exports, isWebAssembly: false };
}

/** A kernel with a memory of its own. It is in JavaScript if WebAssembly cannot run, or cannot reserve that memory. */
export function startKernel(bytes: number, host: KernelImports): KernelInstance {
  try {
    if (KERNEL.runs) return { ...KERNEL.start(bytes, { host }), isWebAssembly: true };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return startJavaScriptKernel(bytes, host);
}
