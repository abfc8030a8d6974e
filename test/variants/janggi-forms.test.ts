import { expect, test } from 'vitest';
import { HashTable } from '../../src/search/hash-table.js';
import { Searcher } from '../../src/search/searcher.js';
import { allGames } from '../../src/variants/registry.js';
import { gameOf, load, loadOwn } from './support.js';

const FACING = 'e4f4 e7f7';
/** Cho brings its chariot to a2 and shuttles it, while Han's position never repeats. */
const SHUTTLE = 'a1a2 a7a6 a2a3 c7c6 a3a2 g7g6 a2a3 i7i6';

test('the forms are not counted as games', () => expect(allGames()).toHaveLength(39));

test.each([
  ['janggi', false, '0-1'],
  ['janggitraditional', false, '1/2-1/2'],
  ['janggicasual', true, '*'],
  ['janggimodern', true, '*'],
])('in %s, facing may be ignored: %s, and a pass then gives %s', (id, mayIgnore, score) => {
  expect(gameOf(id, undefined, FACING).legalMoves().includes('a4a5')).toBe(mayIgnore);
  expect(gameOf(id, undefined, `${FACING} e2e2`).result().score).toBe(score);
});

test.each([
  ['janggicasual', 'e2e2 e9e9', '1/2-1/2'],
  ['janggimodern', 'e2e2 e9e9', '0-1'],
  ['janggimodern', SHUTTLE, '*'],
  ['janggimodern', `${SHUTTLE} a3a2`, '0-1'],
  ['janggimodern', `${SHUTTLE} e2e2 a6b6 a3a2`, '0-1'],
  ['janggimodern', `${SHUTTLE} a3a1`, '*'],
  ['janggimodern', 'd1d2 a7a6 d2d3 c7c6 d3d2 g7g6 d2d3 i7i6 d3d2', '*'],
  ['janggi', `${SHUTTLE} a3a2`, '*'],
])('%s after %s: %s', (id, moves, score) => expect(gameOf(id, undefined, moves).result().score).toBe(score));

test('the search knows that a shuttle loses, though the position is new', () => {
  const { lines } = new Searcher(new HashTable(1)).search(gameOf('janggimodern', undefined, SHUTTLE), {
    depth: 2,
    searchmoves: ['a3a2'],
  });
  expect(lines[0].score.cp).toBeLessThan(-10_000);
});

test('variant files inherit the rule on shuttling, and can switch it off', () => {
  load('[child:janggimodern]', 'child.ini');
  loadOwn('parent: janggimodern\nendings: { shuttle-loses: false }');
  expect(['child', 'own'].map((id) => gameOf(id, undefined, `${SHUTTLE} a3a2`).result().score)).toEqual(['0-1', '*']);
});
