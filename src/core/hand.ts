import type { Compiler } from './compiler.js';
import type { Position } from './position.js';

/** The word for a piece that is in the game but not yet on the board; 0 if there is none. */
export const HAND = (compiler: Compiler): { readonly word: number } => ({ word: compiler.word() });

/** Tells whether a piece is held, in which case dropping it is the only move. For rules that run after the hand's own. */
export function holding(compiler: Compiler): (position: Position) => boolean {
  const word = compiler.services.has(HAND) ? compiler.use(HAND).word : -1;
  return (position) => word >= 0 && position.words[word] !== 0;
}
