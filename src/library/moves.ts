// Moves in the players' notations, and perft.

import { outcomesOf } from '../core/chance.js';
import { accelerated, isWorthAccelerating } from '../core/kernel/accelerated.js';
import { perft as countSequences, MOST_PERFT_DEPTH } from '../core/perft.js';
import { atPly } from '../definition/errors.js';
import { Game } from '../game/game.js';
import { makeMove } from '../notation/coordinates.js';
import {
  makeNotated,
  NOTATIONS,
  type Notation,
  type NotationOptions,
  parseTyped,
  usualNotation,
} from '../notation/notations.js';
import { checkChoice, checkInteger } from './arguments.js';

/** The number of legal sequences of `depth` plies from the game's position. */
export function perft(game: Game, depth: number): number {
  checkInteger('the perft depth', depth, MOST_PERFT_DEPTH);
  return countSequences(isWorthAccelerating(depth) ? accelerated(game.position) : game.position, depth);
}

/** A legal move, with or without its outcome, in a notation: in xiangqi, `h3e3` is `C2=5` or `炮二平五`. */
export function writeMove(
  game: Game,
  move: string,
  notation: Notation = usualNotation(game.variant),
  options?: NotationOptions,
): string {
  checkChoice('notation', notation, NOTATIONS);
  return makeNotated(game.position, game.parse(move), notation, options);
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

/** The legal move that a player typed in any notation, as the game writes it. */
export function readMove(game: Game, typed: string): string {
  return makeMove(game.position, parseTyped(game.position, typed), game.firstRank);
}
