import { expect } from 'vitest';
import { legalMoves } from '../../src/core/generate.js';
import { formatMove } from '../../src/notation/coordinates.js';
import { formatNotated, NOTATIONS, parseTyped } from '../../src/notation/notations.js';
import { makePgn } from '../../src/records/pgn-writer.js';
import { recordOf } from '../../src/records/record.js';
import { loadVariant } from '../../src/variants/registry.js';
import { randomGame } from './random-games.js';
import { mainLine, onlyRecord } from './support.js';

/** A random game reads back from PGN in every notation, and its legal moves as they would be typed. */
export function checkRoundTrips(id, fen?) {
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
        const text = formatNotated(position, { move, outcome: 0 }, notation);
        if (parseTyped(position, text) !== move) misread.push(`${game.fen()}: ${text}, ${formatMove(position, move)}`);
      }
    }
  }
  expect(misread).toEqual([]);
}
