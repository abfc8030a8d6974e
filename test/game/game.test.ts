import { describe, expect, test } from 'vitest';
import { Game, MAX_PLIES } from '../../src/game/game.js';
import { loadVariant } from '../../src/variants/registry.js';
import { gameOf } from '../variants/support.js';

const times = (count: number, moves: string) => new Array(count).fill(moves).join(' ');

describe('a game', () => {
  test('names an illegal move and its ply', () => {
    expect(() => gameOf('xiangqi', undefined, 'h3e3 h3e3')).toThrow("illegal move 'h3e3' (ply 2)");
  });

  test('is unchanged by an illegal move, and by a move taken back', () => {
    const game = gameOf('chess');
    expect(() => game.play('e2e5')).toThrow('illegal move');
    game.play('e2e4');
    expect(game.undo()).toBe('e2e4');
    expect(game.undo()).toBeUndefined();
    expect(game.fen()).toBe(game.startFen);
  });

  test('lists the promotions that a bare move might mean', () => {
    expect(() => gameOf('chess', '7k/P7/8/8/8/8/8/K7 w - - 0 1', 'a7a8')).toThrow(/must be one of .*a7a8q/);
  });

  test('counts ranks from 0 if asked', () => {
    const game = new Game(loadVariant('xiangqi'), { firstRank: 0, moves: ['h2e2'] });
    expect(game.fen()).toBe(gameOf('xiangqi', undefined, 'h3e3').fen());
  });

  test('refuses more plies than the limit', () => {
    const moves = new Array(MAX_PLIES + 1).fill('a1a2');
    expect(() => new Game(loadVariant('xiangqi'), { moves })).toThrow(`at most ${MAX_PLIES} plies`);
  });

  test('takes other limits', () => {
    const moves = 'g1f3 g8f6 f3g1 f6g8'.split(' ');
    const reason = (options) => new Game(loadVariant('chess'), { moves, ...options }).result().reason;
    expect([{}, { repetitions: 2 }, { noProgressPlies: 4 }].map(reason)).toEqual([
      undefined,
      'repetition',
      'no progress',
    ]);
  });
});

describe('who repeats a move must vary', () => {
  const KNIGHTS = 'b1c3 b8c6 c3b1 c6b8';

  test.each(['zuhe', 'shuangqiu'])('in %s the third playing loses, and a third position does not draw', (id) => {
    expect(gameOf(id, undefined, times(2, KNIGHTS)).result().score).toBe('*');
    expect(gameOf(id, undefined, `${times(2, KNIGHTS)} b1c3`).result()).toMatchObject({
      score: '0-1',
      reason: 'a move repeated',
    });
  });

  test('another move from the same position is no repetition', () => {
    expect(gameOf('zuhe', undefined, `${times(2, KNIGHTS)} g1f3`).result().score).toBe('*');
  });

  test('the same move from another position is none either', () => {
    expect(gameOf('zuhe', undefined, `${times(2, KNIGHTS)} g1f3 g8f6 b1c3`).result().score).toBe('*');
  });

  test('in zuhe a side that is checked throughout is excused, and the checker loses', () => {
    const fen = 'R6k/8/8/8/8/8/8/1K6 b - - 0 1';
    const checks = times(2, 'h8g7 a8a7 g7h8 a7a8');
    expect(gameOf('zuhe', fen, `${checks} h8g7`).result().score).toBe('*');
    expect(gameOf('zuhe', fen, `${checks} h8g7 a8a7`).result().score).toBe('0-1');
  });

  test('in shuzi too', () => {
    const fen = '7k/8/8/8/8/8/8/1K6 b - - 0 1';
    expect(gameOf('shuzi', fen, `${times(2, 'h8g7 b1c1 g7h8 c1b1')} h8g7`).result().score).toBe('1-0');
  });
});
