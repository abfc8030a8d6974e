import { deepStrictEqual } from 'node:assert';
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { Evaluator } from '../../src/eval/evaluator.js';
import { Game } from '../../src/game/game.js';
import { startJavaScriptKernel } from '../../src/kernel/instance.js';
import { Tuning } from '../../src/kernel/tuning.js';
import { Fitter, newExchange } from '../../src/lab/train/fitter.js';
import { LinearRows } from '../../src/lab/train/linear-rows.js';
import { NetworkShape } from '../../src/lab/train/network-shape.js';
import { Sampler } from '../../src/lab/train/samples.js';
import { parsePlayed } from '../../src/notation/coordinates.js';
import { randomWeights, startOf } from '../support/weights.js';

const PLIES = 60;
const GAMES =
  'xiangqi manchu loneking janggi chess antichess marseillais missile giant zuhe shuangqiu banqi+chain-captures luoqi jieqi sanguo yanyi banqi-three';
/** These get a network wide enough to have output buckets, which takes long to set up. */
const WITH_BUCKETS = ['xiangqi', 'jieqi', 'sanguo'];

/** Plays at random, and calls `visit` after each ply. */
function wander(variant, visit) {
  const game = new Game(variant);
  const random = new Random(5);
  while (game.moves.length < PLIES && !game.result().over) {
    const text = random.pick(game.outcomes(random.pick(game.legalMoves().sort())));
    const played = parsePlayed(game.position, text, 1);
    game.play(text);
    visit(game.position, played);
  }
}

describe.each(GAMES.split(' '))('in %s', (id) => {
  test('WebAssembly, following the moves, gives the score that JavaScript finds afresh', () => {
    const start = startOf(id);
    const weights = randomWeights(start);
    const following = new Evaluator(start, weights);
    const fresh = new Evaluator(start, weights, { start: startJavaScriptKernel });
    const { exports } = following.kernel;
    expect([following, fresh].map(({ kernel }) => kernel.isWebAssembly)).toEqual([true, false]);
    following.reset(0);
    const scores = [following.score()];
    wander(start.variant, (position, { move, outcome }) => {
      exports.play(move, outcome);
      scores.push(following.score());
      // With more seats the score also depends on the root: on who was weakest there.
      if (start.variant.seats > 2) following.reset(0);
      fresh.position.copy(position);
      fresh.reset(0);
      expect(following.score()).toBe(fresh.score());
    });
    expect(new Set(scores).size).toBeGreaterThan(scores.length / 2);
    while (start.variant.seats === 2 && following.position.ply > 0) {
      exports.takeBack();
      expect(following.score()).toBe(scores[following.position.ply]);
    }
  });

  test('the fitter scores a sample as the engine scores its position', () => {
    const start = startOf(id);
    const weights = randomWeights(start, WITH_BUCKETS.includes(id) ? 64 : 16);
    const rows = new LinearRows(start, weights);
    const sampler = new Sampler(start, weights, rows);
    const width = weights.learnt.network?.width ?? 0;
    const fit = new Fitter(
      start,
      weights,
      rows,
      { width, batchSize: 1, threads: 1, exchange: newExchange(width, 1) },
      0,
    );
    const { linear, pairs, slices } = fit.finish();
    // Node compares large typed arrays far faster than `expect` does.
    deepStrictEqual(rows.weightsOf(linear), weights);
    deepStrictEqual(pairs, weights.learnt.pairs);
    if (width > 0) deepStrictEqual(new NetworkShape(start, width).join(slices), weights.learnt.network);
    const evaluator = new Evaluator(start, weights);
    wander(start.variant, (position) => {
      sampler.evaluator.position.copy(position);
      sampler.addPosition();
      evaluator.position.copy(position);
      evaluator.resetForForecast(position.seat);
      // The engine rounds each term, and a sample each coefficient.
      const slack = start.variant.seats > 2 ? 40 : 6;
      expect(Math.abs(fit.score(sampler.take().words, 0) - Tuning.Tempo - evaluator.score())).toBeLessThan(slack);
    });
  });
});
