import type { Compiler } from './compiler.js';

/** The slot for a piece that is in the game but not yet on the board; 0 if there is none. */
export const HAND = (compiler: Compiler): { readonly slot: number } => ({ slot: compiler.slot() });
