import type { Compiler } from './compiler.js';

/** The state slot for the one piece that the seat to move holds and must drop at once. It is 0 if there is none. */
export const HELD = (compiler: Compiler): { readonly slot: number } => ({ slot: compiler.slot() });
