import { describe, expect, test } from 'vitest';
import { parseBetza } from '../../src/variants/files/betza.js';
import { gameOf, loadOwn, movesFrom } from './support.js';

/** Where a piece goes from d4, on a board of seven by seven with these enemies. */
function targets(betza: string, board = '7/7/7/3X3/7/7/7') {
  loadOwn(`board: { files: 7, ranks: 7 }\npieces:\n  x: { letter: X, moves: ${betza} }\nstart: ${board}`);
  return movesFrom(gameOf('own'), 'd4')
    .map((move) => move.slice(2))
    .join(' ');
}

describe('on an empty board', () => {
  test.each([
    ['W', 'c4 d3 d5 e4'],
    ['FD', 'b4 c3 c5 d2 d6 e3 e5 f4'],
    ['fsW', 'c4 d5 e4'],
    ['bF', 'c3 e3'],
    ['frF', 'e5'],
    ['fN', 'c6 e6'],
    ['fsN', 'b5 f5'],
    ['fhN', 'b5 c6 e6 f5'],
    ['rfN', 'e6'],
    ['frN', 'f5'],
    ['lvN', 'c2 c6'],
    ['hrN', 'b5 c2 e6 f3'],
    ['fK', 'c5 d5 e5'],
    ['ffC', 'c7 e7'],
    ['bbZ', 'b1 f1'],
    ['vR2', 'd2 d3 d5 d6'],
    ['lWW', 'a4 b4 c4'],
    ['fW0', 'd5 d6 d7'],
    ['fG bH', 'a7 d1 g7'],
    ['fR fW', 'd5 d6 d7'],
  ])('%s', (betza, expected) => expect(targets(betza)).toBe(expected));
});

describe('among enemies on d5, d7 and e4', () => {
  test.each([
    ['cR', 'd5 e4'],
    ['mfW cfD', ''],
    ['fpR', 'd6 d7'],
    ['cpR', 'd7'],
    ['gR', 'd6 f4'],
    ['pR2', 'd6 f4'],
    ['nN', 'b3 b5 c2 e2'],
    ['nD', 'b4 d2'],
    ['gR D', 'b4 d2 d6 f4'],
  ])('%s', (betza, expected) => expect(targets(betza, '3x3/7/3x3/3Xx2/7/7/7')).toBe(expected));
});

test('a rider repeats its leap until it meets a piece', () => {
  loadOwn('board: { files: 7, ranks: 7 }\npieces:\n  x: { letter: X, moves: NN }\nstart: 7/7/7/7/4x2/7/X6');
  expect(movesFrom(gameOf('own'), 'a1')).toEqual(['a1b3', 'a1c2', 'a1c5', 'a1d7', 'a1e3']);
});

test.each([
  ['Y', 'unknown atom Y'],
  ['mafsW', 'modifier a'],
  ['nNN', 'lame rider'],
  ['pN', 'only a rider can'],
  ['gR3', 'range'],
  ['eF', 'only en passant'],
  ['sfN', 'unknown direction sf'],
  ['hW', 'does not move'],
  ['Rf', "from 'f' on"],
  ['WF'.repeat(20), 'more than 32 parts'],
])('%s is refused', (betza, cause) => expect(() => parseBetza(betza)).toThrow(cause));
