import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { legalMoves } from '../../src/core/generate.js';
import { makeMove } from '../../src/notation/coordinates.js';
import { makeNotated, NOTATIONS, parseTyped } from '../../src/notation/notations.js';
import { makePgn } from '../../src/records/pgn-writer.js';
import { recordOf } from '../../src/records/record.js';
import { GAMES } from '../../src/variants/catalogue.js';
import { loadVariant } from '../../src/variants/registry.js';
import { addVariantFile, removeVariantFile } from '../../src/variants/user-games.js';
import { ROOT } from '../support/cli.js';
import { randomGame } from './random-games.js';
import { mainLine, onlyRecord } from './support.js';

/** The house rules that bring new kinds of move. */
const WITH_RULES = [
  'xiangqi+creative+pass+guards-to-soldiers',
  'xiangqi+open-palace+hopping-cannon+chess-pawns-promote',
  'banqi+chain-captures+blind-captures',
];
const CASES = [
  ...[...GAMES.map(({ id }) => id), ...WITH_RULES].map((id) => [id, undefined]),
  // Stacks of soldiers and of promoted pieces, which random play from the start seldom reaches.
  ['xiangqi', '4k4/9/2P3P2/2P3P2/6P2/p8/p8/p8/p8/3K5 w'],
  ['xiangqi+promote-all', '4k4/PP5PP/R7R/R7R/R8/2c6/2c6/2c6/pp5pp/3K5 w'],
  ['chess', 'r3k2r/1PP3P1/8/8/8/8/1pp3p1/R3K2R b KQkq'],
];

/** A random game reads back from PGN in every notation, and its legal moves as they would be typed. */
function checkRoundTrips(id, fen?) {
  const game = randomGame(loadVariant(id), 7, 80, fen);
  const record = recordOf(game);
  for (const notation of NOTATIONS) {
    // A game of one ply is the likeliest to fit another numbering of the ranks.
    for (const plies of [1, game.moves.length]) {
      const read = onlyRecord(makePgn({ ...record, moves: record.moves.slice(0, plies) }, { notation }));
      expect([read.variant.id, read.startFen, read.result]).toEqual([id, game.startFen, record.result]);
      expect(mainLine(read), notation).toBe(game.moves.slice(0, plies).join(' '));
    }
  }
  const { position } = game;
  const misread = [];
  while (game.undo()) {
    for (const move of position.ply % 39 === 0 ? legalMoves(position) : []) {
      for (const notation of NOTATIONS) {
        const text = makeNotated(position, { move, outcome: 0 }, notation);
        if (parseTyped(position, text) !== move) misread.push(`${game.fen()}: ${text}, ${makeMove(position, move)}`);
      }
    }
  }
  expect(misread).toEqual([]);
}

test.each(CASES)('%s %s', checkRoundTrips);

test.each(readdirSync(join(ROOT, 'examples')))("a user's games, in %s", (name) => {
  const { loaded } = addVariantFile({ name, text: readFileSync(join(ROOT, 'examples', name), 'utf8') });
  onTestFinished(() => removeVariantFile(name));
  expect(loaded).not.toEqual([]);
  for (const id of loaded) checkRoundTrips(id);
});
