// These tests take the built code, which plays and fits several times as fast as the source does under the test runner.
import { deepStrictEqual } from 'node:assert';
import { expect, test, vi } from 'vitest';
import { Evaluator } from '../../dist/eval/evaluator.js';
import { shippedWeights, weightsFor } from '../../dist/eval/stored/choice.js';
import { parseWeights } from '../../dist/eval/stored/file.js';
import { storeWeights } from '../../dist/eval/stored/tables.js';
import { Fitter } from '../../dist/lab/train/fitter.js';
import { TrainingFolder } from '../../dist/lab/train/folder.js';
import { withPack } from '../../dist/lab/train/game-pack.js';
import { Learner } from '../../dist/lab/train/learner.js';
import { bestShare, measureSeeValues } from '../../dist/lab/train/measure.js';
import { shareOf } from '../../dist/lab/train/targets.js';
import { ThreadPool } from '../../dist/lab/train/thread-pool.js';
import { parseFen } from '../../dist/notation/fen.js';
import { loadVariant } from '../../dist/variants/registry.js';
import { scratchFolder } from '../support/cli.js';

/** Plays a game for each percentage of endings. `withGames` lends them as a pack. */
async function selfPlay(id, weights, endingsByGame) {
  const variant = loadVariant(id);
  const folder = new TrainingFolder(scratchFolder(), variant, 1);
  const pool = new ThreadPool(1);
  const journal = await folder.openJournal(1, { index: 1, count: 1 }, 30, 0);
  await pool.each(async (call) => {
    await call('useGame', id);
    await call('usePlayers', weights);
    for (const [game, endings] of endingsByGame.entries())
      await journal.add({ game, data: await call('playSelf', { seed: game, nodes: 30, endings }) });
  });
  journal.close();
  const start = parseFen(variant, variant.definition.start);
  return { variant, start, pool, withGames: (use) => withPack(folder, [1], use) };
}

test('fitting learns what the games show, whether or not they fit in memory at once, and it holds in other games', async () => {
  const { variant, pool, withGames } = await selfPlay('antichess', 'derived', new Array(256).fill(0));
  for (const chunkWords of [undefined, 150_000]) {
    const { errors, bytes } = await withGames((pack) =>
      new Learner(variant, 'derived', pool, chunkWords).learn(pack, { width: 16, mobility: false }),
    );
    expect(errors[1]).toBeLessThan(0.97 * errors[0]);
    expect(parseWeights(bytes)).toMatchObject({
      game: 'antichess',
      width: 16,
      games: 240,
      policy: { size: expect.any(Number) },
    });
  }
});

test('a few more games hardly change a network that has seen many, and are added to its count', async () => {
  const { variant, start, pool, withGames } = await selfPlay('minixiangqi', 'shipped', new Array(12).fill(0));
  const shipped = shippedWeights(variant);
  const { bytes, positions } = await withGames((pack) => new Learner(variant, shipped, pool).learn(pack));
  const fitted = parseWeights(bytes);
  const { calibration } = shipped;
  expect(fitted).toMatchObject({ games: shipped.games + 12, positions: shipped.positions + positions, calibration });
  expect(fitted.pieces.map(({ mobile }) => mobile)).toEqual(shipped.pieces.map(({ mobile }) => mobile));

  const choice = { mobility: !shipped.pieces.some(({ mobile }) => mobile) };
  const withOtherTerms = await withGames((pack) => new Learner(variant, shipped, pool).learn(pack, choice));
  const inputsOf = (weights) => weightsFor(start, weights).learnt.network.inputs;
  const before = inputsOf(shipped);
  for (const after of [fitted, parseWeights(withOtherTerms.bytes)].map(inputsOf))
    expect(before.reduce((most, weight, i) => Math.max(most, Math.abs(weight - after[i])), 0)).toBeLessThanOrEqual(1);
});

test('the best share of the way between two predictions is where the targets lie, but never none of it', () => {
  const scores = [-300, 40, 200];
  const predictions = (change, toTarget) =>
    scores.map((score) => ({ score: score + change, target: shareOf(score + toTarget, 2) }));
  const shareFor = (toTarget) => bestShare(predictions(0, toTarget), predictions(100, toTarget), 2);
  expect([150, 100, 60, -50].map(shareFor)).toEqual([1, 1, 0.6, 0.3]);
  expect(bestShare([], [], 2)).toBe(1);
});

test('a network that is trained further keeps only part of what a few games taught, if other games do better so', async () => {
  const { variant, start, pool, withGames } = await selfPlay('minixiangqi', 'shipped', new Array(48).fill(0));
  // It claims to have seen next to nothing, so it is fitted at the full rate, and learns these games by heart.
  const young = parseWeights(storeWeights(variant, weightsFor(start, 'shipped'), 1, 1));
  const fit = () => withGames((pack) => new Learner(variant, young, pool).learn(pack, { policy: false }));
  const shrunk = await fit();
  const unable = vi.spyOn(Fitter.prototype, 'shrink').mockImplementation(() => {});
  const whole = await fit().finally(() => unable.mockRestore());
  expect(shrunk.errors[1]).toBeLessThan(0.95 * whole.errors[1]);
});

test('the policy can be left out, which changes nothing else', async () => {
  const { variant, start, pool, withGames } = await selfPlay('minixiangqi', 'derived', [0, 0]);
  const fit = async (policy) => {
    const { bytes } = await withGames((pack) =>
      new Learner(variant, 'derived', pool).learn(pack, { width: 16, policy }),
    );
    return weightsFor(start, parseWeights(bytes)).learnt;
  };
  const [whole, small] = [await fit(true), await fit(false)];
  expect([whole.policy.size > 1, small.policy]).toEqual([true, undefined]);
  deepStrictEqual(small, { ...whole, policy: undefined });
});

test('pair terms lower the error, are alike for both armies, and stay in further training unless left out', async () => {
  const { variant, start, pool, withGames } = await selfPlay('antichess', 'derived', new Array(128).fill(0));
  const fit = (from, pairs, count) =>
    withGames(({ games, ...pack }) =>
      new Learner(variant, from, pool).learn(
        { ...pack, games: games.slice(0, count) },
        { width: 0, mobility: false, pairs },
      ),
    );
  const [plain, paired] = [await fit('derived'), await fit('derived', true)];
  expect(paired.errors[1]).toBeLessThan(plain.errors[1]);

  const stored = parseWeights(paired.bytes);
  const evaluator = new Evaluator(start, weightsFor(start, stored));
  const [first, second] = ['8/2n5/8/1p1b4/8/2P5/1P1R4/8 w - - 0 1', '8/1p1r4/2p5/8/1P1B4/8/2N5/8 b - - 0 1'].map(
    (fen) => {
      evaluator.position.copy(parseFen(variant, fen));
      evaluator.reset(evaluator.position.seat);
      return evaluator.score();
    },
  );
  expect(first).toBe(second);

  const further = [await fit(stored, undefined, 4), await fit(stored, false, 4)];
  expect([plain, ...further].map(({ bytes }) => parseWeights(bytes).pairs)).toEqual([undefined, true, undefined]);
});

test('the prices of pieces are those of the middlegame, even if the newest games are all endings', async () => {
  const endings = Array.from({ length: 70 }, (_, game) => (game < 6 ? 0 : 100));
  const { variant, start, withGames } = await selfPlay('xiangqi', 'shipped', endings);
  const prices = await withGames(async (pack) => measureSeeValues(start, weightsFor(start, 'shipped'), pack));
  const { layout } = variant;
  const priceOf = (name) => prices[layout.pieces.find((piece) => layout.nameOf(piece) === name)];
  expect(priceOf('cannon')).toBeGreaterThan(0.8 * priceOf('horse'));
  expect(priceOf('chariot')).toBeLessThan(3.5 * priceOf('cannon'));
});
