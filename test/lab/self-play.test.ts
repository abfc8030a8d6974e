import { expect, test, vi } from 'vitest';
import { drawnVerdict } from '../../src/core/endings.js';
import { Random } from '../../src/core/random.js';
import { Referee } from '../../src/game/referee.js';
import { GameResult } from '../../src/lab/train/game-data.js';
import { countPieces } from '../../src/lab/train/piece-count.js';
import { playRandomEnding } from '../../src/lab/train/random-start.js';
import { playGame } from '../../src/lab/train/self-play.js';
import { HashTable } from '../../src/search/hash-table.js';
import { Searcher } from '../../src/search/searcher.js';
import { loadVariant } from '../../src/variants/registry.js';
import { selfPlay } from '../support/self-play.js';

const seeds = (count) => [...new Array(count).keys()];

const randomEndings = (id, count) =>
  seeds(count).map((seed) => {
    const referee = new Referee(id, seed);
    playRandomEnding(referee, new Random(seed));
    return referee.game;
  });

test('a middlegame starts near level, stops once it is lopsided or simplified, and has no result', () => {
  for (let seed = 0; seed < 6; seed++) {
    const { referee, scores, result } = selfPlay('chess', seed, 0, 100);
    expect(result).toBe(GameResult.BrokenOff);
    expect(Math.abs(scores[0])).toBeLessThan(450);
    expect(scores.slice(-4).some((score) => Math.abs(score) < 500)).toBe(true);
    const piecesAtEnd = countPieces(referee.game.position);
    for (const _ of scores) referee.undo();
    expect(piecesAtEnd + 1).toBeGreaterThanOrEqual(0.6 * countPieces(referee.game.position));
  }
});

test('the nodes vary from move to move, so that games from the same random start go different ways', () => {
  const searcher = new Searcher(new HashTable(1));
  const search = vi.spyOn(searcher, 'search');
  playGame([searcher, searcher], loadVariant('minixiangqi'), { seed: 1, nodes: 100, endings: 0 });
  const leastNodes = search.mock.calls.map(([, , { satisfied }]) => [...new Array(200).keys()].find(satisfied));
  expect(new Set(leastNodes).size).toBeGreaterThan(10);
  expect(leastNodes.filter((nodes) => !(nodes >= 60 && nodes <= 140))).toEqual([]);
});

test.each(['xiangqi', 'chess', 'banqi', 'antichess', 'janggi'])(
  'a random ending of %s keeps under half of the pieces, and is not over',
  (id) => {
    const games = randomEndings(id, 12);
    const counts = games.map(({ position }) => countPieces(position));
    expect(games.filter((game) => game.result().over)).toEqual([]);
    expect(counts.reduce((sum, count) => sum + count) / counts.length).toBeLessThan(16);
  },
);

test('in random endings a chariot survives about as often as a horse, and a guard more often', () => {
  const boards = randomEndings('xiangqi', 80).map((game) => game.fen().split(' ')[0].toLowerCase());
  const [chariots, horses, advisors, elephants] = ['r', 'n', 'a', 'b'].map(
    (letter) => boards.join('').split(letter).length - 1,
  );
  expect(chariots).toBeGreaterThan(0.7 * horses);
  expect(chariots).toBeGreaterThan(boards.length / 2);
  expect(Math.min(advisors, elephants)).toBeGreaterThan(1.5 * horses);
});

test('most endings of self-play start with one side ahead, but not by a rout', () => {
  const leads = seeds(12).map((seed) => Math.abs(selfPlay('xiangqi', seed, 100).scores[0]));
  expect(leads.filter((lead) => lead >= 50 && lead <= 900).length).toBeGreaterThanOrEqual(8);
});

test("a game that makes no progress gets the result that the game's own limit would give", () => {
  const idle = seeds(4)
    .map((seed) => selfPlay('dingqi', seed))
    .filter(({ referee, result }) => !referee.game.result().over && result !== GameResult.BrokenOff);
  const won = idle.filter(({ result }) => result >= GameResult.FirstWinner);
  expect(won.length).toBeGreaterThan(0);
  for (const { referee, result } of won)
    expect(result - GameResult.FirstWinner).toBe(drawnVerdict(referee.game.position));
});
