// Mechanics that no built-in game has together, but a user's may.
import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { gameOf, loadOwn, movesFrom } from '../variants/support.js';

function own(parent, mechanics, moves = '') {
  loadOwn(`parent: ${parent}\nmechanics:\n  ${mechanics}`);
  return gameOf('own', undefined, moves);
}

const reread = (game) => gameOf('own', game.fen());

test('castling may name a king that some army lacks', () => {
  const castling = 'castling: { king: red king, rook: chariot, wings: { K: { king: [a1, c1], rook: [d1, b1] } } }';
  expect(() => own('banqi-three', castling)).toThrow('the mechanics castling and pool do not go together');
});

test('a right to castle goes with a king that is removed, though no move touches its cell', () => {
  const elimination = 'elimination: { beaten: removed, fewest-pieces: 16 }';
  const game = own('chess-four', elimination);
  const random = new Random(1);
  while (game.legalMoves().length > 0 && !game.fen().split(' ')[6].includes('-'))
    game.play(random.pick(game.legalMoves()));
  expect(game.fen().split(' ')[6]).toContain('-');
  expect(reread(game).fen()).toBe(game.fen());
});

test("a jieqi FEN's fourth field is not taken for a list of captives when a mechanic has it", () => {
  const game = own('jieqi', 'first-move: { piece: chariot, home: ranks 1-2 }', 'a1a2R');
  expect(game.fen().split(' ')[3]).toBe('a2');
  expect(reread(game).fen()).toBe(game.fen());
});

test('a stop and a pass are not both offered under one name', () => {
  const game = own('janggi', 'extra-ply: { quick: chariot }', 'a1a2');
  expect(movesFrom(game, 'e2')).toEqual(['e2e2']);
});

test("with a pool, a move's own last letter is not taken for an outcome", () => {
  const game = own('shuangqiu', 'pool: { set: { rook: 20 } }', 'd1e1 d8e8 e1d1o');
  expect(game.fen().split(' ')[6]).toBe('d1,e8');
});

test.each(['extra-ply: { quick: king }', 'extra-ply: { seats: Black }', 'pass: true'])(
  'with %s, a piece that is drawn must still be dropped',
  (mechanic) => {
    const moves = '@r r@a1 @R R@d4 @r';
    const game = own('luoqi', mechanic, moves);
    expect(game.legalMoves()).toEqual(gameOf('luoqi', undefined, moves).legalMoves());
    expect(reread(game).legalMoves()).toEqual(game.legalMoves());
  },
);
