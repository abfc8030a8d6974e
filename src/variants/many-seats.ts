// What the games for three seats or more have in common.
import type { Adjudication, SeatDefinition } from '../definition/game-definition.js';

/** Seats that a FEN calls `a`, `b` and so on. */
export function lettered(...names: string[]): SeatDefinition[] {
  return names.map((name, index) => ({ name, letters: String.fromCharCode(97 + index) }));
}

/** No rule on repetition or material: only this many plies without a capture end the game. */
export function untilNoProgress(plies: number): Adjudication {
  return {
    repetition: 'none',
    chase: undefined,
    noProgressPlies: plies,
    promotionIsProgress: false,
    countedChecks: undefined,
    dead: undefined,
  };
}
