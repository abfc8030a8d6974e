// Moves in the players' notations, and perft.

import { outcomesOf } from '../core/chance.js';
import { perft as countSequences, MAX_PERFT_DEPTH } from '../core/perft.js';
import { atPly, InputError } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { explainIllegalMove } from '../explain/why-illegal.js';
import { Game } from '../game/game.js';
import { MOVE_TEXT } from '../i18n/move-text.js';
import { LANGUAGES, type Language, translate } from '../i18n/translate.js';
import { type FirstRank, formatMove, parsePlayed } from '../notation/coordinates.js';
import { IllegalMove, MoveError } from '../notation/move-errors.js';
import {
  formatNotated,
  NOTATIONS,
  type Notation,
  type NotationOptions,
  parseTyped,
  usualNotation,
} from '../notation/notations.js';
import { playTypedMoves } from '../session/typed-moves.js';
import { checkChoice, checkInteger } from './arguments.js';

/** The number of legal sequences of `depth` plies from the game's position. */
export function perft(game: Game, depth: number): number {
  checkInteger(msg`the perft depth`, depth, MAX_PERFT_DEPTH);
  return countSequences(game.position, depth);
}

/** A legal move, with or without its outcome, in a notation: in xiangqi, `h3e3` is `C2=5` or `炮二平五`. */
export function writeMove(
  game: Game,
  move: string,
  notation: Notation = usualNotation(game.variant),
  options?: NotationOptions,
): string {
  checkChoice('notation', notation, NOTATIONS);
  return formatNotated(game.position, game.parse(move), notation, options);
}

/** A game at the same position, on which a line can be tried without changing the caller's. */
const scratchCopy = (game: Game): Game => new Game(game.variant, { fen: game.fen(), firstRank: game.firstRank });

/** A line from the game's position, such as a search's `pv`, in a notation. A reveal with no outcome ends it. */
export function writeMoves(
  game: Game,
  moves: readonly string[],
  notation?: Notation,
  options?: NotationOptions,
): string[] {
  const copy = scratchCopy(game);
  const texts: string[] = [];
  for (const [index, move] of moves.entries()) {
    try {
      texts.push(writeMove(copy, move, notation, options));
      const played = copy.parse(move);
      if (played.outcome === 0 && outcomesOf(copy.position, played.move).length > 0) break;
      copy.playParsed(played);
    } catch (error) {
      throw atPly(error, index + 1);
    }
  }
  return texts;
}

export interface ReadMoveOptions {
  /** The number of the nearest rank in the typed text. It is 1 by default, whatever the game's own `firstRank`. */
  readonly firstRank?: FirstRank;
}

const firstRankOf = (options?: ReadMoveOptions): FirstRank =>
  checkChoice('first rank', options?.firstRank ?? 1, [0, 1]);

/** The legal move that a player typed in any notation, as the game writes it. */
export function readMove(game: Game, typed: string, options?: ReadMoveOptions): string {
  return formatMove(game.position, parseTyped(game.position, typed, firstRankOf(options)), game.firstRank);
}

/** A line from the game's position, in any notation and with or without move numbers, as the game writes it. */
export function readMoves(game: Game, line: string | readonly string[], options?: ReadMoveOptions): string[] {
  const words = typeof line === 'string' ? line.split(/\s+/) : line;
  return [...playTypedMoves(scratchCopy(game), words, firstRankOf(options)).moves];
}

export interface WhyIllegalOptions extends ReadMoveOptions {
  readonly language?: Language;
}

/** Why text in any notation is not a legal move, as a clause with no full stop; `undefined` if it is one. */
export function whyIllegal(game: Game, typed: string, options: WhyIllegalOptions = {}): string | undefined {
  const { position } = game;
  const [language, firstRank] = [checkChoice('language', options.language ?? 'en', LANGUAGES), firstRankOf(options)];
  const error = inputErrorOf(() => parseTyped(position, typed, firstRank));
  if (!error || !inputErrorOf(() => parsePlayed(position, typed, firstRank))) return undefined;
  if (error instanceof IllegalMove) return explainIllegalMove(position, error, language, firstRank);
  if (error instanceof MoveError) return error.reason?.(language) ?? translate(MOVE_TEXT.noMatch, language);
  return translate(MOVE_TEXT.unreadable, language);
}

function inputErrorOf(work: () => unknown): InputError | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
