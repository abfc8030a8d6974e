// The mechanics that only further games have. Their counts and results are in perft/cases/.
import { expect, test } from 'vitest';
import { Searcher } from '../../src/search/searcher.js';
import { newSession } from '../../src/session/new-game.js';
import { loadVariant } from '../../src/variants/registry.js';
import { checkProperties } from '../support/properties.js';
import { gameOf, loadOwn, movesFrom } from '../variants/support.js';

test.each(['atomic', 'fischerandom', 'karouk', 'makpong', 'pawnback', 'shatar', 'spartan', 'suicide'])(
  'the core keeps its promises in %s',
  (id) => checkProperties(loadVariant(id), { games: 1, plies: 70 }),
);

test.each([
  ['KQkq', 'HAgb'],
  ['Cg', 'Cg'],
  ['Bh', '-'],
])('the shuffled castling rights %s are %s', (given, written) => {
  expect(gameOf('fischerandom', `1r2k1r1/8/8/8/8/8/8/R1R2K1R w ${given} - 0 1`).fen().split(' ')[2]).toBe(written);
});

test("plain castling reads the rooks' files too, and no other", () => {
  const fen = (rights) => `r3k2r/8/8/8/8/8/8/R3K2R w ${rights} - 0 1`;
  expect(gameOf('chess', fen('Ha')).fen()).toBe(fen('Kq'));
  expect(() => gameOf('chess', fen('B'))).toThrow('unknown right');
});

test('a new game of Fischer random has a start that follows from its seed, with both castlings', () => {
  const start = (options) => newSession(loadVariant('chess960'), options).origin.fen;
  const starts = [1, 2, 3, 4, 1].map((seed) => start({ seed }));
  expect(new Set(starts).size).toBe(4);
  for (const fen of starts) expect(fen).toMatch(/ w [A-H]{2}[a-h]{2} /);
  expect(start({ seed: 1, moves: ['g1f3'] })).toMatch(/^rnbqkbnr/);
});

test('the count of a bare king starts from the number of pieces, and the search sees it run out', () => {
  const game = gameOf('makruk', '4k3/8/8/8/8/n7/8/R2K3R w - - 0 1', 'a1a3');
  expect(game.fen()).toBe('4k3/8/8/8/8/R7/8/3K3R b - 16 8 1');
  const late = gameOf('makruk', '8/8/8/4k3/8/R7/8/3K3R w - 16 15 60');
  expect(Math.abs(new Searcher().search(late, { depth: 4 }).lines[0].score.cp)).toBeLessThan(30);
  expect(gameOf('makruk', late.fen(), 'a3a4 e5e6').result().reason).toBe('the count ran out');
});

test('an explosion spares a royal piece, and is judged by what it uncovers', () => {
  loadOwn('parent: xiangqi\nmechanics: { explosion: true }');
  expect(gameOf('own', '3k5/9/9/9/9/9/9/9/R2np4/4KA3 w', 'e1e2').fen()).toMatch(/R3K4\/9 b/);
  expect(movesFrom(gameOf('own', '3kr4/9/9/9/R2p5/4N4/9/9/9/4K4 w'), 'a6')).not.toContain('a6d6');
});

test.each([
  ['{ safe: true }', 'a1a8', '*'],
  ['{ safe: true }', 'a1a8 h8h7', '1-0'],
  ['{ safe: true, reply: true }', 'a1a8 h8g8', '1-0'],
  ['{ safe: true }', 'a1a8 h8g8', '*'],
])('reaching a zone with %s, after %s: %s', (options, moves, score) => {
  loadOwn(`parent: chess\nmechanics: { reach-zone: ${options.replace('{', '{ zone: a8,')} }`);
  expect(gameOf('own', '7r/8/8/4k3/8/8/8/R3K3 w - - 0 1', moves).result().score).toBe(score);
});
