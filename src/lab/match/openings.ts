import { POOL } from '../../core/chance.js';
import { isCapture, sortedMoves } from '../../core/generate.js';
import { Random, scramble } from '../../core/random.js';
import type { Variant } from '../../core/variant.js';
import { InputError, quote } from '../../definition/errors.js';
import { msg } from '../../definition/phrase.js';
import { Game } from '../../game/game.js';
import { Referee } from '../../game/referee.js';
import { atLine, readLines } from '../../io/text-files.js';
import { formatMove } from '../../notation/coordinates.js';
import { parseSetup, type Setup } from '../setup.js';
import type { MatchSettings } from './settings.js';

const ATTEMPTS = 50;

/** One opening a line, as it follows `position` in UCI, with ranks from 1. */
export function readOpenings(path: string, variant: Variant): Setup[] {
  const lines = readLines(path);
  if (lines.length === 0) throw new InputError(msg`${quote(path)} holds no opening`);
  return lines.map((line) =>
    atLine(line, () => {
      const setup = parseSetup(line.text);
      if (new Game(variant, setup).result().over) throw new InputError(msg`the game is already over`);
      return setup;
    }),
  );
}

export const seedOf = (seed: number, index: number): number => scramble(scramble(seed) + index) >>> 1;

/** A round's game after its opening. It follows from the settings and the round alone. */
export function openRound(variant: Variant, settings: MatchSettings, round: number): Referee {
  const { openings = [{ moves: [] }], seed, limits } = settings;
  const setup = new Random(seed).shuffled(openings)[round % openings.length];
  const random = new Random(seedOf(seed, round));
  // An opening's reveals would not match a random deal, so the pieces are dealt from its last position.
  const isDealt = variant.find(POOL) !== undefined;
  const fen = isDealt ? new Game(variant, setup).fen() : setup.fen;
  const referee = new Referee(variant, seedOf(seed, round), { ...limits, fen });
  for (const move of isDealt ? [] : setup.moves) referee.play(move);
  const { game } = referee;
  const length = game.plies;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    while (game.plies < length + settings.openingPlies && !game.result().over) referee.play(quietMove(game, random));
    if (!game.result().over) break;
    while (game.plies > length) referee.undo();
  }
  return referee;
}

/** A random move; not a capture, if there is a choice, since that would often decide the game. */
function quietMove({ position }: Game, random: Random): string {
  const moves = sortedMoves(position);
  const quiet = moves.filter((move) => !isCapture(position, move));
  return formatMove(position, random.pick(quiet.length > 0 ? quiet : moves));
}
