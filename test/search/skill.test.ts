import { expect, test } from 'vitest';
import { Game } from '../../src/game/game.js';
import { FULL_SKILL } from '../../src/search/request.js';
import { Searcher } from '../../src/search/searcher.js';
import { ELO, nodesForSkill, skillForElo } from '../../src/search/skill.js';
import { loadVariant } from '../../src/variants/registry.js';

const searcher = new Searcher();
const SEEDS = [...new Array(60).keys()];
const movesAt = (game, skill) => SEEDS.map((seed) => searcher.search(game, { skill, seed }).move);

test('each skill searches more than the one below, and only the full one has no limit', () => {
  const nodes = Array.from({ length: 2 * FULL_SKILL + 1 }, (_, half) => nodesForSkill({ skill: half / 2 }, 0));
  expect(nodes.every((each, index) => index === 0 || each > nodes[index - 1])).toBe(true);
  expect(nodes.filter((each) => each === Number.POSITIVE_INFINITY)).toHaveLength(1);
  expect([ELO.least, ELO.most].map(skillForElo)).toEqual([0, FULL_SKILL]);
});

test('a beginner sometimes takes a guarded piece with the queen, and a good player never does', () => {
  const fen = 'r1bqkb1r/ppp2ppp/2n2n2/3pp2Q/4P3/2N5/PPPP1PPP/R1B1KBNR w KQkq - 0 9';
  const game = new Game(loadVariant('chess'), { fen });
  const greedy = (moves) => moves.filter((move) => ['h5e5', 'h5f7', 'h5h7'].includes(move)).length;
  expect(greedy(movesAt(game, 0))).toBeGreaterThan(0);
  expect(greedy(movesAt(game, 0))).toBeLessThan(SEEDS.length / 2);
  expect(greedy(movesAt(game, 12))).toBe(0);
});

test('a beginner seldom takes back its last move', () => {
  const game = new Game(loadVariant('xiangqi'), { moves: ['a1a2', 'a7a6'] });
  expect(movesAt(game, 0).filter((move) => move === 'a2a1').length).toBeLessThanOrEqual(1);
});

test.each([
  ['xiangqi', '3ak4/4a4/9/9/9/9/9/R7N/4A4/3K1AC2 w'],
  ['chess', '8/8/8/4k3/8/8/8/RQ2K3 w'],
])('a beginner wins a won ending of %s against a good defence', (id, fen) => {
  for (const seed of [1, 2, 3, 4, 5, 6]) {
    const game = new Game(loadVariant(id), { fen });
    while (!game.result().over) game.play(searcher.search(game, game.seat ? { depth: 4 } : { skill: 0, seed }).move);
    expect(game.result().winner).toBe(0);
  }
});
