import { describe, expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { Referee } from '../../src/game/referee.js';
import { loadVariant } from '../../src/variants/registry.js';

const refereeOf = (id: string, seed: number, options = {}) => new Referee(loadVariant(id), seed, options);
const CELLS = [...'abcdefgh'].flatMap((file) => [1, 2, 3, 4].map((rank) => file + rank));

function dealOf(seed: number, order = CELLS) {
  const referee = refereeOf('banqi', seed);
  for (const cell of order) referee.play(cell + cell);
  return referee.game.fen().split(' ')[0];
}

describe('the deal', () => {
  test('follows from the seed, whatever the order of the flips', () => {
    expect(dealOf(1, CELLS.toReversed())).toBe(dealOf(1));
    expect(dealOf(2)).not.toBe(dealOf(1));
  });

  test('is the whole set', () => {
    expect([...dealOf(3).replaceAll('/', '')].sort().join('')).toBe('AABBCCKNNPPPPPRRaabbccknnppppprr');
  });

  test('stays when a move is taken back', () => {
    for (const [id, move] of [
      ['banqi', 'c2c2'],
      ['luoqi', '@'],
      ['jieqi', 'a4a5'],
    ]) {
      const referee = refereeOf(id, 5);
      referee.play(move);
      const [first] = referee.game.moves;
      referee.undo();
      referee.play(move);
      expect(referee.game.moves).toEqual([first]);
    }
  });

  test('is made after the moves given, and again if they are taken back', () => {
    const referee = refereeOf('banqi', 1, { moves: ['a1a1K', 'b1b1k'] });
    for (const cell of CELLS.filter((each) => each !== 'a1' && each !== 'b1')) referee.play(cell + cell);
    expect(referee.game.fen().split(' ')[0].match(/k/gi)).toHaveLength(2);
    while (referee.game.moves.length > 0) referee.undo();
    for (const cell of CELLS) referee.play(cell + cell);
    expect(referee.game.fen().split(' ')[0]).toBe(dealOf(1));
  });

  test.each(['banqi+blind-captures+chain-captures', 'luoqi', 'jieqi', 'banqi-three'])(
    'in %s shows only what the pool has',
    (id) => {
      const referee = refereeOf(id, 7);
      const random = new Random(7);
      while (referee.game.moves.length < 120 && !referee.game.result().over) {
        referee.play(random.pick(referee.viewOf(referee.game.seat).legalMoves()));
      }
      expect(refereeOf(id, 8, { moves: referee.game.moves }).game.fen()).toBe(referee.game.fen());
    },
  );
});

describe('a piece captured face down', () => {
  const expectPrivate = (referee: Referee) => {
    const [whole] = referee.game.moves;
    expect(whole).toMatch(/^b3b10[A-Z][a-z]$/);
    expect(referee.viewOf(0).moves).toEqual([whole]);
    expect(referee.viewOf(1).moves).toEqual([whole.slice(0, -1)]);
    expect(referee.onlooker.moves).toEqual([whole.slice(0, -1)]);
    expect(referee.viewOf(1).fen()).toContain('a2b2r2n2c2p5');
    expect(referee.viewOf(0).fen()).not.toContain('a2b2r2n2c2p5');
  };

  test('is seen by its captor alone', () => {
    const referee = refereeOf('jieqi', 1);
    referee.play('b3b10');
    expectPrivate(referee);
  });

  test('also in moves that are replayed', () => expectPrivate(refereeOf('jieqi', 1, { moves: ['b3b10Pr'] })));
});

test('a move that is illegal, or that names its own outcome, changes nothing', () => {
  const referee = refereeOf('banqi', 1);
  for (const move of ['a1a2', 'a1a1K']) expect(() => referee.play(move)).toThrow('illegal move');
  expect(referee.game.moves).toEqual([]);
});
