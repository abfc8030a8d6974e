// A repetition counts even if each of its moves resets the no-progress count.
import { expect, test } from 'vitest';
import { Searcher } from '../../src/search/searcher.js';
import { gameOf, loadOwn } from '../variants/support.js';

const RESTLESS_CHARIOTS = 'parent: xiangqi\npieces: { chariot: { makes-progress: true } }';
const SWAPS =
  'parent: chess\npieces: { rook: { promotion: { zone: ranks 1-8, to: queen } }, queen: { promotion: { zone: ranks 1-8, to: rook } } }';

test.each([
  [
    'soldiers that step back',
    'parent: xiangqi\npieces: { soldier: { moves: W, makes-progress: true } }',
    undefined,
    'a4a5 a7a6 a5a4 a6a7',
    ['1/2-1/2', 'repetition'],
  ],
  ['promotions', SWAPS, '1r5k/8/8/8/8/8/R7/4K3 w - - 0 1', 'a2a3q b8b7q a3a2r b7b8r', ['1/2-1/2', 'repetition']],
  ['checks', RESTLESS_CHARIOTS, '3k5/R8/9/9/9/9/9/9/9/5K3 w', 'a9a10 d10d9 a10a9 d9d10', ['0-1', 'perpetual check']],
  ['chases', RESTLESS_CHARIOTS, '3k5/9/1c7/9/9/9/R8/9/9/5K3 w', 'a4b4 b8a8 b4a4 a8b8', ['0-1', 'perpetual chase']],
])('of %s', (_, definition, fen, cycle, expected) => {
  loadOwn(definition);
  expect(gameOf('own', fen, cycle).result().over).toBe(false);
  const game = gameOf('own', fen, `${cycle} ${cycle}`);
  expect([game.result().score, game.result().reason]).toEqual(expected);
  expect(game.position.clock).toBeLessThan(2);
});

test('of a move that must vary', () => {
  loadOwn(`${RESTLESS_CHARIOTS}\nendings: { repetition: must-vary }`);
  const game = gameOf('own', undefined, 'a1a2 a10a9 a2a1 a9a10 a1a2 a10a9 a2a1 a9a10 a1a2');
  expect([game.result().score, game.result().reason]).toEqual(['0-1', 'a move repeated']);
});

test('the search of the weaker side takes the draw', () => {
  loadOwn(RESTLESS_CHARIOTS);
  const moves = 'a1a2 i10i9 a2a1 i9i10 a1a2 i10i9 a2a1';
  const { move, lines } = new Searcher().search(gameOf('own', '3k4r/9/9/9/9/9/9/9/4A4/RNB1KABN1 w', moves), {
    depth: 4,
  });
  expect([move, lines[0].score.cp]).toEqual(['i9i10', 0]);
});
