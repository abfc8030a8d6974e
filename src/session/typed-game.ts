import { outcomesOf } from '../core/chance.js';
import type { Variant } from '../core/variant.js';
import { InputError, quote } from '../definition/errors.js';
import { explainIllegalMove } from '../explain/why-illegal.js';
import { Game, MOST_PLIES } from '../game/game.js';
import { type Played, parsePlayed } from '../notation/coordinates.js';
import { IllegalMove, parseTyped } from '../notation/notations.js';

/** A game after moves in any notation, with or without their numbers. A reveal is in coordinates, with what it showed. */
export function typedGame(variant: Variant, fen: string | undefined, words: readonly string[]): Game {
  const game = new Game(variant, { fen });
  const moves = words.map((word) => word.replace(/^\d+\.+(?!\d$)/, '')).filter((word) => word !== '');
  if (moves.length > MOST_PLIES) throw new InputError(`a game may have at most ${MOST_PLIES} plies`);
  for (const [index, text] of moves.entries()) {
    try {
      game.playParsed(readPly(game, text));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const why = error instanceof IllegalMove ? `: ${explainIllegalMove(game.position, error)}` : '';
      throw new InputError(`${error.message}${why} (ply ${index + 1})`);
    }
  }
  return game;
}

function readPly({ position }: Game, text: string): Played {
  try {
    return parsePlayed(position, text);
  } catch (error) {
    // If it gives a cause, it has understood the move.
    if (!(error instanceof InputError) || error.message.includes("': ")) throw error;
  }
  const move = parseTyped(position, text);
  if (outcomesOf(position, move).length === 0) return { move, outcome: 0 };
  throw new InputError(`${quote(text)} is a reveal: write it in coordinates, and then the letter of the piece shown`);
}
