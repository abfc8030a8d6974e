import { outcomesOf } from '../core/chance.js';
import type { Position } from '../core/position.js';
import { atPly, InputError, quote, textOf } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { explainIllegalMove } from '../explain/why-illegal.js';
import { checkLength, type Game } from '../game/game.js';
import { asValue, LANGUAGES } from '../i18n/translate.js';
import { type FirstRank, type Played, parsePlayed } from '../notation/coordinates.js';
import { IllegalMove, MoveError } from '../notation/move-errors.js';
import { parseTyped } from '../notation/notations.js';

/** Plays moves in any notation, with or without their numbers. A reveal must be in coordinates, with its outcome. */
export function playTypedMoves(game: Game, words: readonly string[], firstRank: FirstRank = 1): Game {
  const moves = words.map((word) => word.replace(/^\d+\.+(?!\d$)/, '')).filter((word) => word !== '');
  checkLength(moves.length);
  for (const [index, text] of moves.entries()) {
    try {
      game.playParsed(readPly(game.position, text, firstRank));
    } catch (error) {
      throw atPly(error instanceof IllegalMove ? explained(game.position, error, firstRank) : error, index + 1);
    }
  }
  return game;
}

/** The reason is worded at once in every language, since the position may change before it is shown. */
function explained(position: Position, error: IllegalMove, firstRank: FirstRank): InputError {
  const reasons = LANGUAGES.map((language) => explainIllegalMove(position, error, language, firstRank));
  const reason = asValue((language) => reasons[LANGUAGES.indexOf(language)]);
  return new InputError(msg`${textOf(error)}: ${reason}`, { code: error.code });
}

function readPly(position: Position, text: string, firstRank: FirstRank): Played {
  try {
    return parsePlayed(position, text, firstRank);
  } catch (error) {
    // An error with a reason shows that the text is in coordinates, so no other notation need be tried.
    if (!(error instanceof MoveError) || error.reason) throw error;
  }
  const move = parseTyped(position, text, firstRank);
  if (outcomesOf(position, move).length === 0) return { move, outcome: 0 };
  const message = msg`${quote(text)} is a reveal: write it in coordinates, and then the letter of the piece shown`;
  throw new InputError(message, { code: 'missing-outcome' });
}
