// Two mechanics that want the same field of the FEN.
import { expect, test } from 'vitest';
import { gameOf, loadOwn } from '../variants/support.js';

const BOARD = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR';
const TALLY = 'capture-tally: { targets: { count: 9 } }';

function load(parent, mechanics, extra = '') {
  loadOwn(`parent: ${parent}\nmechanics: { ${mechanics} }${extra && `\nstart: ${BOARD} w KQkq - 0 1 ${extra}`}`);
}

/** The fields after the move number, which must read back as they were written. */
function extraFields(moves) {
  const fen = gameOf('own', undefined, moves).fen();
  expect(gameOf('own', fen).fen()).toBe(fen);
  return fen.split(' ').slice(6).join(' ');
}

test("a parent's field keeps its place, and the child's is keyed", () => {
  load('marseillais', 'carrying: { balls: 2 }', 'carrying=e2,d8');
  expect(extraFields('')).toBe('carrying=e2,d8');
  expect(extraFields('e2e4o')).toBe('2 carrying=e4,d8');
  expect(extraFields('e2e4o d2d4')).toBe('carrying=e4,d8');
});

test('of two mechanics in one file, the first keeps the place', () => {
  load('chess', `${TALLY}, extra-ply: true`);
  expect(extraFields('e2e4')).toBe('0,0 extra-ply=2');
  load('chess', `extra-ply: true, ${TALLY}`);
  expect(extraFields('e2e4')).toBe('2 capture-tally=0,0');
});

test('field 8 is keyed if field 7 is optional', () => {
  load('marseillais', 'carrying: { balls: 1 }, goal: { cell: e8 }', 'goal=- carrying=e2');
  expect(extraFields('')).toBe('carrying=e2 goal=-');
});

test('a field among the first six is keyed too', () => {
  load('chess', 'first-move: { piece: knight, home: ranks 1-3 }');
  expect(extraFields('g1f3 a7a6')).toBe('first-move=f3');
  expect(gameOf('own', `${BOARD} w first-move=g1`).legalMoves()).not.toContain('g1f3');
});

test.each([
  ['', "FEN lacks field carrying=, the balls' squares"],
  ['carrying=z9', "FEN field carrying= is 'z9', expected the squares of 1 balls"],
  ['carrying=e2 carrying=e2', 'FEN has the field carrying= twice'],
  ['carrying=e2 extra-ply=2', "FEN has 'extra-ply=2', which means nothing in own"],
])('the keyed fields %j are refused', (extra, message) => {
  load('marseillais', 'carrying: { balls: 1 }', 'carrying=e2');
  expect(() => gameOf('own', `${BOARD} w KQkq - 0 1 ${extra}`)).toThrow(message);
});
