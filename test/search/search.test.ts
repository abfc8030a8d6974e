import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { Game } from '../../src/game/game.js';
import { Referee } from '../../src/game/referee.js';
import { readLines } from '../../src/io/text-files.js';
import { Bound, TtData } from '../../src/kernel/constants.js';
import { parseSetup } from '../../src/lab/setup.js';
import { HashTable } from '../../src/search/hash-table.js';
import { Searcher } from '../../src/search/searcher.js';
import { allGames, loadVariant } from '../../src/variants/registry.js';

const searcher = new Searcher(new HashTable(4));
const gameOf = (id, setup = 'startpos') => new Game(loadVariant(id), parseSetup(setup));

function search(game, request, control?) {
  searcher.clear();
  return searcher.search(game, request, control);
}

const mates = readLines(fileURLToPath(new URL('mates.txt', import.meta.url))).map(({ text }) => text.split(' | '));

test.each(mates)('finds in %s, %s, the %s', (id, setup, mate, moves) => {
  const length = Number(mate.split(' ')[1]);
  const { move, lines } = search(gameOf(id, setup), { mate: length });
  expect(lines[0].score.mate).toBe(length);
  expect(moves.split(' ')).toContain(move);
});

test.each(allGames().map(({ id }) => id))('reports legal lines and keeps to its nodes in %s', (id) => {
  const game = gameOf(id);
  const random = new Random(3);
  for (let ply = 0; ply < 9 && !game.result().over; ply++)
    game.play(random.pick(game.outcomes(random.pick(game.legalMoves()))));
  const fen = game.fen();
  const infos = [];
  const { move, nodes } = search(game, { nodes: 4000, multiPv: 2 }, { onInfo: (info) => infos.push(info) });
  expect(game.fen()).toBe(fen);
  expect(game.legalMoves()).toContain(move);
  expect(nodes).toBeLessThan(4100);
  expect(infos.length).toBeGreaterThan(0);
  for (const { pv, score } of infos) {
    expect(Number.isInteger(score.cp)).toBe(true);
    // Only the last move may be a reveal, which cannot be played without its outcome.
    for (const each of pv.slice(0, -1)) game.play(each);
    expect(game.legalMoves()).toContain(pv.at(-1));
    for (const _ of pv.slice(1)) game.undo();
  }
});

describe('results', () => {
  test('leads a perpetual check into its loss', () => {
    const game = gameOf('xiangqi', 'fen 4k4/R8/9/9/9/9/9/9/9/3K5 w moves a9a10 e10e9 a10a9 e9e10 a9a10 e10e9 a10a9');
    const { move, lines } = search(game, { depth: 5 });
    expect(move).toBe('e9e10');
    expect(lines[0].score.cp).toBeGreaterThan(30_000);
  });

  test('sees a perpetual chase, unless the rules are simple', () => {
    const setup = parseSetup('fen 3k5/9/c8/9/9/9/9/9/1R7/4K4 w moves b2a2 a8b8 a2b2 b8a8 b2a2 a8b8 a2b2');
    const scoreUnder = (repetition) =>
      search(new Game(loadVariant('xiangqi'), { ...setup, repetition }), { depth: 2, searchmoves: ['b8a8'] }).lines[0]
        .score.cp;
    expect(scoreUnder('asian')).toBeGreaterThan(30_000);
    expect(scoreUnder('simple')).toBe(0);
  });

  test('a mate on the last ply before the limit stands', () => {
    expect(search(gameOf('chess', 'fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80'), { depth: 3 }).lines[0].score.mate).toBe(
      1,
    );
  });

  test('still plays in earnest past the no-progress limit', () => {
    const { lines } = search(gameOf('xiangqi', 'fen 4k4/4a4/9/9/9/9/9/9/9/R2K5 w - - 104 80'), { depth: 3 });
    expect(lines[0].score.cp).toBeGreaterThan(100);
  });

  test('scores a dead position as a draw', () => {
    expect(search(gameOf('chess', 'fen 6k1/8/8/8/8/8/8/2B1K3 w - - 0 1'), { depth: 4 }).lines[0].score.cp).toBe(0);
  });

  test.each([
    ['a chariot against a full guard', '2b1ka3/4a4/4b4/9/9/9/1R7/4B4/4A4/3AK1B2 w'],
    ['a cannon against a bare king', '4k4/9/9/9/9/9/9/4C4/9/3K5 w'],
    ['a horse against two advisors', '3ak4/4a4/9/9/9/9/9/9/2N6/5K3 w'],
  ])('scores %s near level, since neither side can make progress', (_, fen) => {
    expect(Math.abs(search(gameOf('xiangqi', `fen ${fen}`), { nodes: 100_000 }).lines[0].score.cp)).toBeLessThan(75);
  });

  test('a turn of two plies is one move of a mate', () => {
    const { lines } = search(gameOf('marseillais', 'fen 6k1/5ppp/8/8/8/8/P7/R3K3 w - - 0 9'), { depth: 4 });
    expect(lines[0].score).toMatchObject({ mate: 1, matePlies: 2 });
  });

  test('gives its last piece away where that wins', () => {
    const { move, lines } = search(gameOf('antichess', 'fen 7r/8/8/8/8/8/8/R7 w - - 0 1'), { depth: 4 });
    expect(['a1h1', 'a1a8']).toContain(move);
    expect(lines[0].score.mate).toBe(1);
  });

  test('announces no win that another compulsory capture escapes', () => {
    const game = new Game(loadVariant('antichess'), { fen: '3n3B/8/8/6p1/3Q4/1P3P1P/2P4R/5KN1 b - - 0 30' });
    const mateAt = (limit) => new Searcher(new HashTable(1)).search(game, limit).lines[0].score.mate;
    expect(mateAt({ depth: 1 })).toBeUndefined();
    expect(mateAt({ nodes: 500_000 })).toBeLessThan(0);
  });

  test('has no move when the game has ended, or none is allowed', () => {
    expect(search(gameOf('xiangqi', 'fen 3k5/4R4/9/9/9/9/9/9/9/4K4 b'), { depth: 3 }).move).toBeUndefined();
    expect(search(gameOf('xiangqi'), { depth: 3, searchmoves: [] }).move).toBeUndefined();
  });
});

describe('chance', () => {
  test('cannot cheat: two deals with one visible history get one search', () => {
    for (const [id, moves] of [
      ['banqi', ['c2c2']],
      ['jieqi', ['b3b10']],
    ]) {
      const byHistory = new Map();
      for (let seed = 0; byHistory.size === 0 || [...byHistory.values()].every((deals) => deals.length < 2); seed++) {
        const referee = new Referee(loadVariant(id), seed);
        for (const move of moves) referee.play(move);
        const seen = referee.viewOf(1).moves.join();
        const others = byHistory.get(seen) ?? [];
        byHistory.set(seen, [...others, referee]);
      }
      const pair = [...byHistory.values()].find((deals) => deals.length === 2);
      const [first, second] = pair.map((referee) => search(referee.viewOf(1), { nodes: 5000 }));
      expect([first.move, first.nodes, first.lines[0].score]).toEqual([
        second.move,
        second.nodes,
        second.lines[0].score,
      ]);
      // The deals do differ: played on alike, the games show different pieces.
      for (const referee of pair) for (let ply = 0; ply < 8; ply++) referee.play(referee.game.legalMoves().sort()[0]);
      expect(pair[0].game.moves).not.toEqual(pair[1].game.moves);
    }
  });

  test.each([
    ['wins', 'fen 3k5/2R6/9/9/9/9/X8/9/9/4K4 w R1P1 - 0 1', 'a4a5', 30_000],
    ['loses', 'fen 4k4/9/9/9/9/9/X8/9/rr7/3K5 w A1B1 - 0 1', 'a4a5', -30_000],
  ])('a reveal that %s whatever it shows has a finite score, and its search ends', (_, setup, move, cp) => {
    const { lines, nodes } = search(gameOf('jieqi', setup), { depth: 4, nodes: 200_000, searchmoves: [move] });
    expect(lines[0]).toMatchObject({ depth: 4, score: { cp } });
    expect(nodes).toBeLessThan(100_000);
  });

  test('flips beside its strongest piece when the pool holds only prey', () => {
    const game = gameOf('banqi', 'fen X7/8/8/5AXA w p2 rb 0 20');
    // Every move wins here, and trained weights like several about as well.
    const plain = new Searcher(new HashTable(4));
    plain.useWeights('derived');
    expect(plain.search(game, { depth: 4 }).move).toBe('g1g1');
  });

  test('does not flip beside its king when the pool holds only soldiers', () => {
    const game = gameOf('banqi', 'fen X7/8/8/6XK w p2 rb 0 20');
    expect(search(game, { depth: 4 }).move).not.toBe('g1g1');
  });

  test.each([
    'fen A7/8/8/1A4rn w - rb 0 40',
    'fen 8/2K5/5b2/A6n w - rb 0 40',
    'fen p6R/8/3n4/B6B b - rb 0 40',
    'fen X7/8/8/5AXA w p2 rb 0 20',
  ])('closes in and wins the banqi ending %s', (setup) => {
    const game = gameOf('banqi', setup);
    searcher.clear();
    while (!game.result().over) {
      const { move } = searcher.search(game, { nodes: 20_000 });
      game.play(game.outcomes(move)[0] ?? move);
    }
    expect(game.result().score).toBe('1-0');
  });
});

describe('limits', () => {
  test('the same search gives the same node count', () => {
    expect(search(gameOf('xiangqi'), { depth: 7 }).nodes).toBe(search(gameOf('xiangqi'), { depth: 7 }).nodes);
  });

  test('the only legal move is played after a short search, which gives it a sound score', () => {
    const fen = '4kab2/4a4/4b4/pR2pNP2/3P5/8P/P5nr1/2c1BANC1/3r5/2cAK2R1 w';
    const { move, nodes, lines } = search(new Game(loadVariant('xiangqi'), { fen }), { clock: { time: 3_600_000 } });
    expect(move).toBe('d1e2');
    expect(nodes).toBeLessThan(50_000);
    // At depth 1 it seems to lose a chariot.
    expect(lines[0].score.cp).toBeGreaterThan(-500);
  });

  test('a clock below zero and a stop before the start still get a move and a line', () => {
    const game = gameOf('guangxiangxi');
    for (const result of [search(game, { clock: { time: -5 } }), search(game, {}, { stopped: () => true })]) {
      expect(game.legalMoves()).toContain(result.move);
      expect(result.lines).toHaveLength(1);
      expect(result.nodes).toBeLessThan(1000);
    }
  });

  test('several lines have different moves, the best first', () => {
    const { lines } = search(gameOf('chess'), { depth: 5, multiPv: 4 });
    expect(new Set(lines.map(({ pv }) => pv[0])).size).toBe(4);
    expect(lines.map(({ score }) => score.cp)).toEqual(lines.map(({ score }) => score.cp).sort((a, b) => b - a));
  });

  test('a seed varies the opening, and the same seed repeats it', () => {
    const firstMove = (seed) => search(gameOf('xiangqi'), { depth: 4, seed }).move;
    expect(new Set([...new Array(24).keys()].map(firstMove)).size).toBeGreaterThan(2);
    expect(firstMove(5)).toBe(firstMove(5));
  });

  test('the lowest skill still takes a mate', () => {
    expect(search(gameOf('chess', 'fen 6k1/5ppp/8/8/8/8/8/R3K3 w'), { skill: 0, seed: 1 }).move).toBe('a1a8');
  });
});

test('the hash table works in a plain buffer, and is shared through it', () => {
  const table = new HashTable(new ArrayBuffer(1 << 16));
  table.store(-5, 77, 123, -31_990, 9, Bound.Lower);
  const other = new HashTable(table.buffer);
  expect(other.probe(-5, 78)).toBe(0);
  const data = other.probe(-5, 77);
  const depth = ((data >> TtData.DepthShift) & TtData.DepthMask) - 1;
  expect([other.move, data >> TtData.ScoreShift, depth, data & TtData.BoundMask]).toEqual([
    123,
    -31_990,
    9,
    Bound.Lower,
  ]);
});

describe("a thread's cache of the hash table", () => {
  const entriesAfter = (depth) => {
    const table = new HashTable(1);
    new Searcher(table).search(gameOf('xiangqi'), { depth });
    // An entry is three words, and the table also counts its searches.
    return Math.floor(new Int32Array(table.buffer).filter((word) => word !== 0).length / 3);
  };

  test('keeps shallow nodes out of the shared table, and no others', () => {
    expect(entriesAfter(3)).toBe(0);
    expect(entriesAfter(8)).toBeGreaterThan(50);
  });

  test.each([
    ['the searcher', (searcher) => searcher.clear()],
    ['the table', (_, table) => table.clear()],
    ['another searcher of the table', (_, table) => new Searcher(table).clear()],
  ])('is cleared with %s', (_, clear) => {
    const table = new HashTable(1);
    const searcher = new Searcher(table);
    const nodes = () => searcher.search(gameOf('xiangqi'), { depth: 3 }).nodes;
    const first = nodes();
    expect(nodes()).toBeLessThan(first);
    clear(searcher, table);
    expect(nodes()).toBe(first);
    expect(nodes()).toBeLessThan(first);
  });
});
