import type { Compiler } from './compiler.js';
import type { Position } from './position.js';

/** The slot for a piece that is in the game but not yet on the board; 0 if there is none. */
export const HAND = (compiler: Compiler): { readonly slot: number } => ({ slot: compiler.slot() });

/** Tells whether a piece is held, in which case dropping it is the only move. For rules that run after the hand's own. */
export function holding(compiler: Compiler): (position: Position) => boolean {
  const slot = compiler.services.has(HAND) ? compiler.use(HAND).slot : -1;
  return (position) => slot >= 0 && position.slots[slot] !== 0;
}
