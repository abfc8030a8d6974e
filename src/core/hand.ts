import type { Compiler } from './compiler.js';

/** The state slot for the piece in hand, which is 0 if there is none. */
export const HAND = (compiler: Compiler): { readonly slot: number } => ({ slot: compiler.slot() });
