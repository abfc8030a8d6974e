import { Random } from '../../src/core/random.js';
import type { Variant } from '../../src/core/variant.js';
import { Referee } from '../../src/game/referee.js';

/** A seeded game of random moves, with every outcome shown. */
export function randomGame(variant: Variant, seed: number, plies: number, fen?: string) {
  const referee = new Referee(variant, seed, { fen });
  const random = new Random(seed);
  for (let ply = 0; ply < plies; ply++) {
    const moves = referee.game.legalMoves();
    if (moves.length === 0) break;
    referee.play(random.pick(moves));
  }
  return referee.game;
}
