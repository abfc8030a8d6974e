import { expect, test, vi } from 'vitest';
import { Replay } from '../../src/engine/replay.js';
import { Game, MAX_PLIES } from '../../src/game/game.js';
import { loadVariant } from '../../src/variants/registry.js';

const xiangqi = loadVariant('xiangqi');
const told = (moves: string, change = {}) => ({
  fen: xiangqi.definition.start,
  moves: moves.split(' '),
  firstRank: 1 as const,
  limits: {},
  ...change,
});
const fenAfter = (moves: string) => new Game(xiangqi, { moves: moves.split(' ') }).fen();

test('only the moves after those in common are played', () => {
  const replay = new Replay();
  const play = vi.spyOn(replay.follow(xiangqi, told('h3e3 h10g8 h1g3')), 'play');
  const game = replay.follow(xiangqi, told('h3e3 h10g8 b1c3 i10h10'));
  expect(play.mock.calls.flat()).toEqual(['b1c3', 'i10h10']);
  expect(game.fen()).toBe(fenAfter('h3e3 h10g8 b1c3 i10h10'));
});

test('a bad move is named with its ply, and the game is put back', () => {
  const replay = new Replay();
  const game = replay.follow(xiangqi, told('h3e3 h10g8 h1g3'));
  expect(() => replay.follow(xiangqi, told('h3e3 b10c8 a1a9'))).toThrow("illegal move 'a1a9' (ply 3)");
  expect(game.fen()).toBe(fenAfter('h3e3 h10g8 h1g3'));
});

test('other ranks, limits or rules make another game', () => {
  const replay = new Replay();
  replay.follow(xiangqi, told('a1a2'));
  expect(replay.follow(xiangqi, told('a1a2', { limits: { noProgressPlies: 1 } })).result().score).toBe('1/2-1/2');
  expect(() => replay.follow(xiangqi, told('a1a2', { firstRank: 0 }))).toThrow('illegal move');
  expect(replay.follow(loadVariant('xiangqi+pass'), told('a1a2')).variant.id).toBe('xiangqi+pass');
});

test('a game past the limit is refused before any move is read', () => {
  expect(() => new Replay().follow(xiangqi, told(' '.repeat(MAX_PLIES)))).toThrow(`at most ${MAX_PLIES} plies`);
});
