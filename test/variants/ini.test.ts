import { describe, expect, test } from 'vitest';
import { perft } from '../../src/core/perft.js';
import { gameOf, load, movesFrom } from './support.js';

const loadChild = (parent: string, keys = '') => load(`[own:${parent}]\n${keys}`);

describe('a parent', () => {
  test.each(['xiangqi', 'manchu', 'minixiangqi', 'janggi', 'chess', 'giveaway', 'antichess'])(
    '%s is our game',
    (id) => {
      loadChild(id);
      expect(gameOf('own').fen()).toBe(gameOf(id).fen());
      expect(perft(gameOf('own').position, 3)).toBe(perft(gameOf(id).position, 3));
    },
  );

  test('may be an earlier section, even one that is refused for a key that the child turns off', () => {
    const { loaded } = load(
      '[one:chess]\npieceDrops = true\nknight = -\n[own:one]\npieceDrops = false\ncustomPiece1 = n:C',
    );
    expect(loaded).toEqual(['own']);
    expect(movesFrom(gameOf('own'), 'b1')).toEqual(['b1a4', 'b1c4']);
  });
});

describe('keys', () => {
  test('comments, stray spaces, a title and a Chinese id are read', () => {
    load('\uFEFF; mine\r\n\r\n [ 小棋 : Chess ] \r\n\tdoubleStep=false  # slow\r\n');
    expect(gameOf('小棋').legalMoves()).toHaveLength(12);
  });

  test.each([
    ['3check', '', '4k3/8/8/8/8/8/8/R3K3 w - - 1+3 0 1', 'a1a8', '1-0'],
    ['3check', '', '4k3/8/8/8/8/8/8/R3K3 w - - 2+3 0 1', 'a1a8', '*'],
    ['kingofthehill', '', '4k3/8/8/8/8/4K3/8/8 w - - 0 1', 'e3e4', '1-0'],
    ['racingkings', '', '8/k5K1/8/8/8/8/8/8 w - - 0 1', 'g7g8', '*'],
    ['racingkings', '', '8/k5K1/8/8/8/8/8/8 w - - 0 1', 'g7g8 a7a8', '1/2-1/2'],
    ['racingkings', '', '8/6K1/k7/8/8/8/8/8 w - - 0 1', 'g7g8', '1-0'],
    ['shatranj', '', '4k3/8/8/8/8/8/r7/R3K3 w - - 0 1', 'a1a2 e8e7', '1-0'],
    ['shatranj', '', '8/8/8/8/8/1k6/r7/R3K3 w - - 0 1', 'a1a2', '*'],
    ['extinction', '', undefined, 'e2e4 d7d5 d1g4 c8g4', '0-1'],
    ['coregal', '', '6k1/8/8/8/8/8/2n5/Q3K3 w - - 0 1', '', '0-1'],
    ['armageddon', '', 'k7/8/1Q6/8/8/8/8/K7 b - - 0 1', '', '0-1'],
    ['chess', 'nFoldRule = 2\nnFoldValue = loss', undefined, 'g1f3 g8f6 f3g1 f6g8', '0-1'],
    ['chess', 'nMoveRule = 0', '4k3/8/8/8/8/8/8/R3K3 w - - 900 500', '', '*'],
  ])('%s %j ends rightly from %s by %s', (parent, keys, fen, moves, score) => {
    loadChild(parent, keys);
    expect(gameOf('own', fen, moves).result().score).toBe(score);
  });

  test('the last of two kings is mated, not stalemated', () => {
    loadChild('threekings', 'extinctionPieceCount = 0\nextinctionPseudoRoyal = true');
    expect(gameOf('own', 'R6k/R7/8/8/8/8/8/K6K b - - 0 1').result()).toMatchObject({
      score: '1-0',
      reason: 'checkmate',
    });
    expect(gameOf('own', 'R5kk/R7/8/8/8/8/8/K6K b - - 0 1').result().score).toBe('*');
  });

  test('a piece promoted as in shogi has a plus in moves and FENs', () => {
    loadChild('chess', 'promotedPieceType = n:q');
    const game = gameOf('own', '8/8/N7/7k/8/8/8/K7 w - - 0 1');
    expect(movesFrom(game, 'a6b8')).toEqual(['a6b8', 'a6b8+']);
    game.play('a6b8+');
    expect(gameOf('own', game.fen()).fen()).toBe('1+N6/8/8/7k/8/8/8/K7 b - - 0 1');
  });

  test('a castling that would read as a step of the king is written onto the rook', () => {
    loadChild('chess', 'castlingKingsideFile = f');
    expect(gameOf('own', '4k3/8/8/8/8/8/8/4K2R w K - 0 1', 'e1h1').fen()).toBe('4k3/8/8/8/8/8/8/4RK2 b - - 1 1');
  });

  test('a pass keeps the right to castle, and is no way out of a forced capture', () => {
    loadChild('chess', 'pass = true\nmustCapture = true');
    expect(gameOf('own', undefined, 'e1e1').fen()).toContain(' KQkq ');
    expect(gameOf('own', undefined, 'e2e4 d7d5').legalMoves()).toEqual(['e4d5']);
  });

  test("janggi's cannon is a screen for every hopper but its own kind", () => {
    loadChild('chess', 'cannon = c\njanggiCannon = j');
    const game = gameOf('own', '7k/8/8/8/J7/J7/8/CJ1P3K w - - 0 1');
    expect([...movesFrom(game, 'a3'), ...movesFrom(game, 'a1')]).toEqual(['a1a2']);
    expect(movesFrom(gameOf('own', '7k/8/8/8/8/8/8/CJ1n3K w - - 0 1'), 'a1')).toContain('a1d1');
  });

  test('piece values get a notice', () => {
    expect(loadChild('chess', 'pieceValueMg = p:150').notices).toEqual([expect.stringContaining('pieceValueMg')]);
  });
});

describe('a refusal names the key and its line', () => {
  test.each([
    ['chess', 'connectN = 4\nwallingRule = duck', 'nor can connectN'],
    ['chess', '\nmustcapture = true', "test:3: game 'own': unknown key 'mustcapture'; did you mean mustCapture?"],
    ['chess', 'mustCapture', "test:2: game 'own': 'mustCapture' must be key = value"],
    ['chess', 'mustCapture = 1', 'must be true or false'],
    ['chess', 'maxRank = 99', 'from 1 to 26'],
    [
      'chess',
      'customPiece1 = x:mafW',
      "test:2: game 'own': customPiece1 = 'x:mafW' is refused: Betza 'mafW' has the modifier a",
    ],
    ['chess', 'customPiece1 = x', "lacks a colon and Betza's notation"],
    ['chess', 'promotionPieceTypes = qz', "'z', which is the letter of no piece"],
    ['chess', 'flagRegion = e4 5e', "has '5e'"],
    ['chess', 'passWhite = true', 'for one colour only'],
    ['chess', 'promotionPieceTypes = k', 'may stand twice on one side'],
    ['chess', 'knight = -\nstartFen = n3k3/8/8/8/8/8/8/4K3', "test:3: game 'own': FEN rank 8 has 'n'"],
    ['chess', 'cannon = c\nstartFen = 4k3/8/8/*7/8/8/8/C3K3', 'would hop over the walls'],
  ])('%s: %j', (parent, keys, message) => expect(() => loadChild(parent, keys)).toThrow(message));
});
