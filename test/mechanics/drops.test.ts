// Hands and drops. Their counts and results are in perft/cases/.
import { expect, test } from 'vitest';
import { whyIllegal } from '../../src/index.js';
import { formatMove } from '../../src/notation/coordinates.js';
import { formatNotated, NOTATIONS, parseTyped } from '../../src/notation/notations.js';
import { Searcher } from '../../src/search/searcher.js';
import { loadVariant } from '../../src/variants/registry.js';
import { checkRoundTrips } from '../records/round-trips.js';
import { fuzzRuns } from '../support/fuzz.js';
import { checkProperties } from '../support/properties.js';
import { gameOf } from '../variants/support.js';

const CRAZY = '4k3/8/8/8/8/8/8/4K3[NPq] w - - 0 1';
const SHOGI = '4k4/9/9/9/9/9/P8/9/4K4[NP] w - - 0 1';
const KYOTO = '2k2/5/5/5/2K2[S] w - - 0 1';
const XIANGQI = '3k5/9/9/9/9/9/9/9/9/4K4[RNB] w - - 0 1';

test.each([
  'crazyhouse',
  'placement',
  'minishogi',
  'micro',
  'dobutsu',
  'janggi+drops',
  'loneking+drops',
  'wuhu+drops',
  'bawang+drops',
])('the core keeps its promises in %s', (id) =>
  checkProperties(loadVariant(id), { games: fuzzRuns(1, 1000), plies: 50 }),
);

test.each(['kyotoshogi', 'xiangqi+drops'])('a game of %s reads back in every notation', (id) => checkRoundTrips(id));

test.each([
  ['crazyhouse', CRAZY, 'N@e4 n@e4 N*e4 N@E4 Ｎ＠ｅ４ 馬@e4', 'N@e4'],
  ['crazyhouse', CRAZY, 'P@e4 @e4', 'P@e4'],
  ['crazyhouse', CRAZY, 'N@f6+', 'N@f6'],
  ['kyotoshogi', KYOTO, 'S@a2 銀@a2', 'S@a2'],
  ['kyotoshogi', KYOTO, '+S@a2 B@a2', '+S@a2'],
  ['xiangqi+drops', XIANGQI, 'N@e4 H@e4 傌@e4', 'N@e4'],
])('in %s, from %s, each of %s is %s', (id, fen, typed, move) => {
  const { position } = gameOf(id, fen);
  for (const text of typed.split(' ')) expect(formatMove(position, parseTyped(position, text)), text).toBe(move);
});

test('every notation writes a drop as its coordinates do, and SAN adds the check', () => {
  const written = (game, move, notation) => formatNotated(game.position, game.parse(move), notation);
  for (const notation of NOTATIONS) expect(written(gameOf('xiangqi+drops', XIANGQI), 'R@a1', notation)).toBe('R@a1');
  expect(written(gameOf('crazyhouse', CRAZY), 'N@f6', 'san')).toBe('N@f6+');
});

test.each([
  ['crazyhouse', undefined, 'N@e4', /in hand/],
  ['crazyhouse', CRAZY, 'Q@e4', 'that piece is not in hand, which holds: pawn and knight'],
  ['crazyhouse', CRAZY, 'N@e8', /e8 is/],
  ['crazyhouse', CRAZY, 'P@a8', 'the pawn may not be dropped on a8'],
  ['crazyhouse', CRAZY, 'N@j4', /j4/],
  ['crazyhouse', '4r1k1/8/8/8/8/8/8/4K3[N] w', 'N@a1', 'the king would still be in check from the rook on e8'],
  ['shogi', SHOGI, 'P@a5', 'no further pawn may be dropped on the file of the pawn on a3'],
  ['shogi', SHOGI, 'N@a8', 'the knight may not be dropped on a8'],
  ['xiangqi+drops', XIANGQI, 'R@d2', 'a drop may not give check'],
  ['xiangqi+drops', XIANGQI, 'B@d1', 'the elephant may not be dropped on d1'],
  ['placement', undefined, 'e2e4', /^a drop is compulsory: /],
  ['placement', '8/pppppppp/8/8/8/8/PPPPPPPP/B7[KBk] w', 'B@c1', /colour/],
])('in %s, from %s, %s is illegal: %s', (id, fen, move, reason) => {
  expect(whyIllegal(gameOf(id, fen), move)).toMatch(reason);
});

test('a hand shows its pieces as they will be dropped, and undoing a drop refills it', () => {
  const game = gameOf('crazyhouse', '4k3/4Q~3/8/8/8/8/8/4K3[] b - - 0 1', 'e8e7 e1e2');
  expect(game.hand(1).map(({ kind }) => kind)).toEqual(['pawn']);
  expect(game.moveInfo('P@a2')).toMatchObject({ type: 'drop', to: 'a2', piece: { kind: 'pawn', seat: 1 } });
  game.play('P@a2');
  expect(game.hand(1)).toEqual([]);
  game.undo();
  expect(game.fen()).toContain('[p]');
});

const twice = (moves: string) => `${moves} ${moves}`;

test.each([
  // The chariot chases the cannon, whatever lies in the hands.
  ['3k5/9/9/c8/9/9/9/9/1R7/4K4[Pn] w', 'b2a2 a7b7 a2b2 b7a7', '0-1', 'perpetual chase'],
  // A horse is dropped and taken, by each side in turn.
  [
    '3k5/9/9/r8/9/9/9/9/1R7/4K4[N] w',
    'N@a4 a7a4 e1e2 a4a7 e2e3 N@b8 b2b8 d10d9 b8b2 d9d8 e3e2 d8d9 e2e1 d9d10',
    '1/2-1/2',
    'repetition',
  ],
])('with drops, from %s, repeating %s gives %s by %s', (fen, cycle, score, reason) => {
  expect(gameOf('xiangqi+drops', fen, cycle).result().over).toBe(false);
  expect(gameOf('xiangqi+drops', fen, twice(cycle)).result()).toMatchObject({ score, reason });
});

test('the search mates with a drop, but not with a dropped pawn', () => {
  const best = (hand) => new Searcher().search(gameOf('shogi', `kl7/1p7/1G7/9/9/9/9/9/2K6[${hand}] w`), { depth: 3 });
  expect(best('G').lines[0]).toMatchObject({ score: { mate: 1 }, pv: ['G@a8'] });
  expect(best('P').move).not.toBe('P@a8');
  expect(gameOf('shogi', 'kl7/1p7/1G7/9/9/9/9/9/2K6[P] w', 'P@a8').result()).toMatchObject({ score: '0-1' });
});
