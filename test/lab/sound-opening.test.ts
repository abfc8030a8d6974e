import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { Referee } from '../../src/game/referee.js';
import { playRandomOpening } from '../../src/lab/train/random-start.js';
import { soundOpening } from '../../src/lab/train/sound-opening.js';
import { HashTable } from '../../src/search/hash-table.js';
import { Searcher } from '../../src/search/searcher.js';
import { loadVariant } from '../../src/variants/registry.js';

const searcher = new Searcher(new HashTable(1));

function openingOf(id, seed) {
  searcher.clear();
  return soundOpening(searcher, loadVariant(id), new Random(seed)).game;
}

test('sound openings differ from each other, and stay far nearer level than random ones', () => {
  // A few blunders make most of the random openings' sum, so a smaller sample is unreliable.
  const seeds = [...new Array(64).keys()];
  const sound = seeds.map((seed) => openingOf('xiangqi', seed));
  const random = seeds.map((seed) => {
    const referee = new Referee('xiangqi', seed);
    playRandomOpening(referee, new Random(seed));
    return referee.game;
  });
  const leadsIn = (games) =>
    games.reduce((sum, game) => sum + Math.abs(searcher.search(game, { depth: 5 }).lines[0].score.cp), 0);
  expect(new Set(sound.map(({ moves }) => moves.join())).size).toBe(seeds.length);
  expect(sound.filter(({ moves }) => moves.length < 4 || moves.length > 12)).toEqual([]);
  expect(leadsIn(sound)).toBeLessThan(leadsIn(random) / 2);
});

test.each(['banqi', 'sanguo', 'antichess'])('a seed decides the sound opening of %s', (id) => {
  const [first, again, other] = [1, 1, 2].map((seed) => openingOf(id, seed).moves);
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});
