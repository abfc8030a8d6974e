import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { Want } from '../../src/core/encoding.js';
import { generate } from '../../src/core/generate.js';
import { MoveList } from '../../src/core/move-list.js';
import { Random } from '../../src/core/random.js';
import { InputError } from '../../src/definition/errors.js';
import { Game } from '../../src/game/game.js';
import { formatMove } from '../../src/notation/coordinates.js';
import { loadVariant } from '../../src/variants/registry.js';
import { addVariantFile, removeVariantFile } from '../../src/variants/user-games.js';
import { ROOT } from '../support/cli.js';
import { referenceMoves } from '../support/reference-generator.js';

export const example = (name: string) => readFileSync(join(ROOT, 'examples', name), 'utf8');

/** Adds a variant file until the test ends. */
export function load(text: string, name = 'test') {
  onTestFinished(() => removeVariantFile(name));
  return addVariantFile({ name, text });
}

/** Adds one game, `own`, from the lines under its id. */
export const loadOwn = (body: string) => load(`format: 1\nown:\n${body.replace(/^/gm, '  ')}`);

export const gameOf = (id: string, fen?: string, moves = '') =>
  new Game(loadVariant(id), { fen, moves: moves === '' ? [] : moves.split(' ') });

/** The legal moves that start with this text, in order. */
export const movesFrom = (game: Game, start = '') =>
  game
    .legalMoves()
    .filter((move) => move.startsWith(start) && !/^\d/.test(move.slice(start.length)))
    .sort();

/** Runs what may refuse its input. Any error but a one-line `InputError` fails the test. */
export function unlessRefused<T>(run: () => T): T | undefined {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).toMatch(/^\P{Cc}{1,1000}$/u);
    return undefined;
  }
}

/** Plays at random, and holds every position to what all games promise. Returns the number of plies played. */
export function expectSoundPlay(id: string, seed: number, plies: number) {
  const game = gameOf(id);
  const { position, variant } = game;
  const random = new Random(seed);
  const list = new MoveList(variant);
  const listed = () => list.toArray().sort().join();
  while (game.moves.length < plies && !game.result().over) {
    const fen = game.fen();
    generate(position, list, Want.All);
    expect(listed(), `the moves in ${fen}`).toBe(referenceMoves(position, Want.All).sort().join());
    const moves = game.legalMoves();
    expect(new Set(moves).size, `distinct moves in ${fen}`).toBe(moves.length);
    const reread = new Game(variant, { fen });
    expect(reread.fen()).toBe(fen);
    expect(reread.legalMoves().sort().join(), `moves after rereading ${fen}`).toBe(moves.toSorted().join());
    // Captures are where the mechanics act, so they are played more often than chance would have it.
    generate(position, list, Want.Noisy);
    const sharp = list.size > 0 && random.below(2) === 0;
    const move = sharp ? formatMove(position, random.pick(list.toArray())) : random.pick(moves);
    game.play(random.pick(game.outcomes(move)));
  }
  const played = game.moves.length;
  while (game.undo());
  expect(game.fen()).toBe(game.startFen);
  return played;
}

/** The text with a few random slips: characters or stretches dropped, doubled, or replaced by one of `parts`. */
export function garbled(text: string, parts: readonly string[], random: Random) {
  let result = text;
  for (let slips = 1 + random.below(3); slips > 0; slips--) {
    const start = random.below(result.length + 1);
    const end = start + random.pick([0, 1, 1, 1, 2, random.below(12)]);
    const middle = random.pick(['', random.pick(parts), random.pick(parts), result.slice(start, end).repeat(2)]);
    result = result.slice(0, start) + middle + result.slice(end);
  }
  return result;
}
