// Mechanics that no built-in game has together, but a user's may.
import { expect, test } from 'vitest';
import { perft } from '../../src/core/perft.js';
import { Random } from '../../src/core/random.js';
import { gameOf, loadOwn, movesFrom } from '../variants/support.js';

/** The mechanics may be followed by other keys of the game. */
function own(parent, mechanics, moves = '', fen = undefined) {
  loadOwn(`parent: ${parent}\nmechanics:\n  ${mechanics}`);
  return gameOf('own', fen, moves);
}

const kernelCount = (game) => perft(game.position, 1);
const reread = (game) => gameOf('own', game.fen());

test('an army that lacks the king does not castle', () => {
  const castling = 'castling: { king: red king, rook: chariot, wings: { K: { king: [a1, c1], rook: [d1, b1] } } }';
  expect(own('banqi-three', castling).fen()).toMatch(/ castling=-$/);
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

test('a string neither takes an immune piece nor gives check through it', () => {
  const game = own(
    'zuhe',
    'pass: none\npieces: { knight: { immune: true } }',
    '',
    '4k3/4n3/4p3/8/4R3/8/8/K7 w - - 0 1',
  );
  expect(movesFrom(game, 'e4').filter((move) => move[2] === 'e' && move[3] > '4')).toEqual(['e4e5', 'e4e6']);
  game.play('a1a2');
  expect([game.inCheck(), kernelCount(game)]).toEqual([false, game.legalMoves().length]);
});

test('a string that a hop could be taken for names its first victim', () => {
  const game = own('zuhe', 'pass: none\npieces: { rook: { moves: RcpR } }', '', '7k/4n3/4p3/8/4R3/8/8/1K6 w - - 0 1');
  expect(movesFrom(game, 'e4').filter((move) => move.startsWith('e4e7'))).toEqual(['e4e7', 'e4e7xe6']);
});

// Janggi's cannon is no screen. So the soldier may step between an enemy cannon and its king only if it promotes.
const BEHIND_A_SCREEN = '3k5/9/4c4/9/9/3P5/9/9/4K4/9 w - - 0 1';

test('a move is judged with the piece that it promotes to', () => {
  const promotion = 'pieces: { soldier: { promotion: { zone: ranks 5-5, to: cannon, optional: true } } }';
  const game = own('janggi', `pass: true\n${promotion}`, '', BEHIND_A_SCREEN);
  expect(movesFrom(game, 'd5').filter((move) => move.startsWith('d5e5'))).toEqual(['d5e5c']);
  expect(kernelCount(game)).toBe(game.legalMoves().length);
});

test.each([
  ['zone-promotion: { zone: ranks 5-5, pieces: { cannon: soldier } }', 'c5e5p'],
  ['change-in-place: { zone: ranks 5-5, pieces: cannon, to: soldier }', 'e5e5p'],
])('%s may not make a screen that gives check to its own king', (mechanic, move) => {
  const rank = move === 'c5e5p' ? '2CP5' : '4C4';
  const movesWith = (enemy) =>
    own('janggi', mechanic, '', `3k5/9/4${enemy}4/9/9/${rank}/9/9/4K4/9 w - - 0 1`).legalMoves();
  expect([movesWith('p').includes(move), movesWith('c').includes(move)]).toEqual([true, false]);
});

test('an immune piece may not promote to one that lets a string through to its king', () => {
  const mechanic =
    'zone-promotion: { zone: ranks 3-3, pieces: { knight: queen } }\npieces: { knight: { immune: true } }';
  const game = own('zuhe', mechanic, '', '4r2k/8/8/8/8/8/2N1P3/4K3 w - - 0 1');
  expect(movesFrom(game, 'c2').filter((move) => move.startsWith('c2e3'))).toEqual(['c2e3']);
});

test('two rules that offer one promotion offer it once', () => {
  const mechanic = 'zone-promotion: { zone: ranks 8-8, pieces: { rook: amazon } }';
  const game = own('zuhe', mechanic, '', '8/R7/8/7k/8/8/8/K7 w - - 0 1');
  expect(movesFrom(game, 'a7').filter((move) => move.startsWith('a7a8'))).toEqual(['a7a8', 'a7a8a']);
});

test('a captor that falls with its own camp is not waited for', () => {
  const mechanic = 'delayed-capture: { keeper: knight, camps: [ranks 1-8] }';
  const game = own('shuangqiu', mechanic, 'a1a5 h8h4', '7r/8/8/n7/7N/8/8/R7 w - - 0 1 e1,e8 -');
  expect(game.fen()).toMatch(/^8\/8\/8\/R7\/8\/8\/8\/8 w - - /);
});

test.each(['ply', 'turn'])('a seat whose only move is en passant, for a %s, is not skipped', (lasts) => {
  const game = own(
    'antichess',
    `skip-stuck: true\n  en-passant: { lasts: ${lasts} }`,
    'b2b4',
    '8/8/8/8/p7/P7/1P6/8 w - - 0 1',
  );
  expect([game.seat, game.legalMoves()]).toEqual([1, ['a4b3']]);
});

test('a seat is skipped although it could have castled with the rook that has just been taken', () => {
  const game = own(
    'giveaway',
    'skip-stuck: true\npieces: { king: { moves: cK } }',
    'a2a1',
    '8/8/8/8/8/8/q7/R3K3 b Q - 0 1',
  );
  expect(game.seat).toBe(1);
});

test('a second ply that is due reads back, though no first ply would be possible', () => {
  const game = own(
    'antichess',
    'skip-stuck: true\n  extra-ply: { quick: pawn }',
    'a2a3',
    '7k/8/8/8/p7/8/P7/8 w - - 0 1',
  );
  expect(reread(game).legalMoves()).toEqual(['a3a3']);
});

test("a camp falls at once if the captor's side has the next ply", () => {
  const mechanics = 'delayed-capture: { keeper: knight, camps: [ranks 2-7] }\n  extra-ply: true\n  en-passant: none';
  const game = own('antichess', mechanics, 'a1a5', '7r/7p/8/n7/8/8/7P/R7 w - - 0 1');
  expect(game.fen()).toBe('7r/8/8/R7/8/8/7P/8 w - - 0 1 2');
});

test('a right to castle goes with a rook whose camp falls after the turn has been decided', () => {
  const mechanics = 'delayed-capture: { keeper: knight, camps: [a1-b1] }\n  extra-ply: true\n  en-passant: none';
  const game = own('giveaway', mechanics, 'b8b1', '1r5k/8/8/8/8/8/8/RN2K3 b Q - 0 1');
  expect(game.fen()).toBe('7k/8/8/8/8/8/8/1r2K3 b - - 0 1 2');
});

test('a skipped seat loses its chance to take en passant, and the round is counted', () => {
  const mechanics = 'skip-stuck: true\n  forced-capture: none';
  const game = own('antichess', mechanics, 'h2h3', '8/8/8/8/p7/P7/1P5P/8 w - - 0 1');
  expect(game.fen()).toBe('8/8/8/8/p7/P6P/1P6/8 w - - 0 2');
  expect(() => gameOf('own', game.fen().replace(' w ', ' b '))).toThrow('Black is to move, but would be skipped');
});

test('when no seat can move, the game ends with the next seat to move', () => {
  const game = own('antichess', 'skip-stuck: true', 'a2a3', '8/8/8/8/p7/8/P7/8 w - - 0 1');
  expect([game.fen(), game.result().reason]).toEqual(['8/8/8/8/p7/P7/8/8 b - - 0 1', 'no legal move']);
  expect(reread(game).fen()).toBe(game.fen());
});

test('a chain of captures takes the place of a second ply', () => {
  const mechanics = 'chain-capture: true\n  extra-ply: { quick: king }';
  const game = own('antichess', mechanics, 'a1a4', '7k/8/8/8/p6p/8/8/R6K w - - 0 1');
  expect([game.fen(), reread(game).legalMoves()]).toEqual(['7k/8/8/8/R6p/8/8/7K w - - 0 1 a4', ['a4h4']]);
});
