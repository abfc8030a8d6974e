// Our SAN against Fairy-Stockfish's, which pychess writes.
import { createRequire } from 'node:module';
import { beforeAll, expect, test } from 'vitest';
import { legalMoves } from '../../src/core/generate.js';
import { formatMove } from '../../src/notation/coordinates.js';
import { formatNotated, parseTyped } from '../../src/notation/notations.js';
import { loadVariant } from '../../src/variants/registry.js';
import { randomGame } from '../records/random-games.js';

const require = createRequire(import.meta.url);
let ffish = null;

beforeAll(async () => {
  // It takes `fetch` as a sign that it is in a browser.
  const { fetch } = globalThis;
  globalThis.fetch = undefined;
  ffish = require('ffish');
  await new Promise((resolve) => {
    ffish.onRuntimeInitialized = resolve;
  });
  globalThis.fetch = fetch;
});

/** Calls `check` with every legal move of some positions of random games, and ffish's board there. */
function eachMove(id, check) {
  for (let seed = 1; seed <= 4; seed++) {
    const game = randomGame(loadVariant(id), seed, 200);
    while (game.undo() && game.undo() && game.undo()) {
      const board = new ffish.Board(id, game.fen());
      for (const move of legalMoves(game.position)) check(game, move, formatMove(game.position, move), board);
      board.delete();
    }
  }
}

test.each(['xiangqi', 'chess', 'antichess', 'manchu'])('SAN in %s is the same', (id) => {
  const differences = [];
  let moves = 0;
  eachMove(id, (game, move, text, board) => {
    const [ours, theirs] = [formatNotated(game.position, { move, outcome: 0 }, 'san'), board.sanMove(text)];
    if (ours !== theirs) differences.push(`${game.fen()}: ${ours}, not ${theirs}`);
    moves++;
  });
  expect(differences.slice(0, 5)).toEqual([]);
  expect(moves).toBeGreaterThan(500);
});

test("Fairy-Stockfish's WXF is read as the move that it names", () => {
  const differences = [];
  eachMove('xiangqi', (game, move, text, board) => {
    const theirs = board.sanMove(text, ffish.Notation.XIANGQI_WXF);
    if (parseTyped(game.position, theirs) !== move) differences.push(`${game.fen()}: ${theirs}, ${text}`);
  });
  expect(differences.slice(0, 5)).toEqual([]);
});
