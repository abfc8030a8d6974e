// The mechanics of the games for three seats or more. Their moves are counted in perft/cases.
import { describe, expect, test } from 'vitest';
import { countOf, isIn, progressOf } from '../../src/core/endings.js';
import { GAMES } from '../../src/variants/catalogue.js';
import { expectSoundPlay, gameOf, movesFrom } from '../variants/support.js';

/** A FEN from the game's empty board, pieces written like `aKe1`, and the other fields. */
function fenOf(id: string, pieces: string, fields: string) {
  const { board } = GAMES.find((game) => game.id === id);
  const standing = new Map(pieces.split(' ').map((text) => [text.slice(2), text.slice(0, 2)]));
  const rows = Array.from({ length: board.ranks }, (_, rank) =>
    Array.from({ length: board.files }, (_, file) =>
      board.terrain({ file, rank }) === 'cell'
        ? (standing.get(String.fromCharCode(97 + file) + (rank + 1)) ?? '.')
        : '*',
    ).join(''),
  );
  return `${rows
    .reverse()
    .join('/')
    .replace(/\.+/g, (run) => String(run.length))} ${fields}`;
}

const after = (id: string, pieces: string, fields: string, moves = '') => gameOf(id, fenOf(id, pieces, fields), moves);
const fieldsOf = (game) => game.fen().replace(/^\S+ /, '');

test.each(GAMES.filter(({ seats }) => seats.length > 2).map(({ id }) => id))('%s plays soundly', (id) => {
  expect(expectSoundPlay(id, 1, 50)).toBeGreaterThan(40);
});

describe('going out', () => {
  test('a seat falls to the one that checks it, which need not be the one before it', () => {
    const game = after('sanguo', 'aKd1 bKd6 cKf11 aRa11 aRa12', 'c - - 9 30 abc');
    expect(game.legalMoves()).toEqual(['f11f11']);
    game.play('f11f11');
    expect(fieldsOf(game)).toBe('a - - 0 31 aba');
    expect(isIn(game.position, 2)).toBe(false);
  });

  test('a removed army leaves the board, with its rights and its list of moved pawns', () => {
    const game = after('chess-four', 'aKg1 aRj1 aPf2 bKl7 bRg6 cKf12', 'b aK f2 0 9 abc-', 'g6g1');
    expect(game.fen()).toBe(fenOf('chess-four', 'bKl7 bRg1 cKf12', 'c - - 0 9 -bc-'));
  });

  test('a pawn that captures within its home loses its double step', () => {
    const game = after('chess-four', 'aKg1 aPe2 bNf2 bKl7', 'a - - 0 9 ab--', 'e2f2 l7l8');
    expect(fieldsOf(game)).toBe('a - f2 1 10 ab--');
    expect(movesFrom(game, 'f2')).toEqual(['f2e3', 'f2g3']);
  });
});

describe('the neutral army', () => {
  const KINGS = 'aKi1 bKq9 dKa9 cEi17';

  test('goes to whoever captures the emperor, and the other two are then allies', () => {
    const game = after('yanyi', `${KINGS} aNh15 cRe5 bRg7 dRg9`, 'a - - 0 9 ab-d', 'h15i17');
    expect(fieldsOf(game)).toBe('b - - 0 9 abad');
    expect(movesFrom(game, 'g7')).not.toContain('g7g9');
  });

  test("goes to the third seat when a horse lands on another's alliance point", () => {
    expect(fieldsOf(after('yanyi', `${KINGS} aNk15`, 'a - - 0 9 ab-d', 'k15j17'))).toBe('b - - 1 9 abbd');
    expect(fieldsOf(after('yanyi', `${KINGS} aNk15`, 'a - - 0 9 ab-d', 'k15i16'))).toBe('b - - 1 9 ab-d');
  });

  test('an alliance answers a check by the new ally', () => {
    expect(after('yanyi', `${KINGS} aNk15 dRi5`, 'a - - 0 9 ab-d').legalMoves()).toContain('k15j17');
  });

  test('an ally may not take the last enemy king if the other ally then gives check', () => {
    expect(after('yanyi', `${KINGS} aRq5 dRi5`, 'a - - 0 9 abbd').legalMoves()).not.toContain('q5q9');
    expect(after('yanyi', `${KINGS} aRq5 dRh5`, 'a - - 0 9 abbd').legalMoves()).toContain('q5q9');
  });
});

test('the seat that waited out a check moves next', () => {
  const game = after('dingqi', 'aKl1 bKl12 cKa12 aRh9', 'a - - 0 9 abc');
  const seats = ['h9a9', 'a12b12', 'l12k12'].map((move) => {
    game.play(move);
    return game.seat;
  });
  expect(seats).toEqual([2, 1, 2]);
});

test("a tally gives a seat's count and its progress", () => {
  const game = after('qiguo', 'aKa1 aWb1 bKs19 cKs1', 'a - - 0 9 abc---- 6:0,3:1,0:0,0:0,0:0,0:0,0:0');
  expect([0, 1, 2].map((seat) => countOf(game.position, seat))).toEqual([6, 3, 0]);
  expect([0, 1, 2].map((seat) => progressOf(game.position, seat))).toEqual([0.2, 0.5, 0]);
});

test('the move number rises when the first seat is skipped, and the last ply skips nobody', () => {
  expect(fieldsOf(gameOf('banqi-three', '9/9/9/r8/8R c - kbr 0 5', 'i1h1'))).toBe('b - kbr 1 6');
  expect(fieldsOf(gameOf('banqi-three', '9/9/9/9/r7R c - kbr 0 5', 'i1a1'))).toBe('a - kbr 0 6');
});
