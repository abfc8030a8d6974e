import { describe, expect, test } from 'vitest';
import { accelerated } from '../../src/core/kernel/accelerated.js';
import { Position } from '../../src/core/position.js';
import { Random } from '../../src/core/random.js';
import { Evaluator } from '../../src/eval/evaluator.js';
import { Game } from '../../src/game/game.js';
import { Fit } from '../../src/lab/train/fit.js';
import { LinearRows } from '../../src/lab/train/linear-rows.js';
import { Sampler } from '../../src/lab/train/samples.js';
import { parsePlayed } from '../../src/notation/coordinates.js';
import { Tuning } from '../../src/search/tuning.js';
import { randomWeights, startOf } from '../support/weights.js';

const PLIES = 60;
const GAMES =
  'xiangqi manchu loneking janggi chess antichess marseillais missile giant zuhe shuangqiu banqi+chain-captures luoqi jieqi sanguo banqi-three';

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
  test('WebAssembly, following the moves, gives the score that plain code finds afresh', () => {
    const start = startOf(id);
    const weights = randomWeights(start);
    const [fast, plain] = [accelerated(start), new Position(start.variant)];
    expect(fast.kernel).toBeDefined();
    const [following, fresh] = [fast, plain].map((position) => new Evaluator(position, start, weights, PLIES));
    following.reset(0);
    const scores = [following.score()];
    wander(start.variant, (position, { move, outcome }) => {
      fast.make(move, outcome);
      following.push();
      scores.push(following.score());
      // With more seats the score also depends on the root: on who was weakest there.
      if (start.variant.seats > 2) following.reset(0);
      plain.copy(position);
      fresh.reset(0);
      expect(following.score()).toBe(fresh.score());
    });
    expect(new Set(scores).size).toBeGreaterThan(scores.length / 2);
    while (start.variant.seats === 2 && fast.ply > 0) {
      fast.unmake();
      following.pop();
      expect(following.score()).toBe(scores[fast.ply]);
    }
  });

  test('the fitter scores a sample as the engine scores its position', () => {
    const start = startOf(id);
    const weights = randomWeights(start);
    const rows = new LinearRows(start, weights);
    const sampler = new Sampler(start, weights, rows);
    const fit = new Fit(start.variant, rows, weights, weights.learnt.network?.width ?? 0);
    expect(fit.weights()).toEqual(weights);
    const copy = accelerated(start);
    const evaluator = new Evaluator(copy, start, weights, 1);
    wander(start.variant, (position) => {
      const words = [];
      sampler.describe(position, words);
      copy.copy(position);
      evaluator.reset(position.seat);
      // The engine rounds each term, and a sample each coefficient.
      const slack = start.variant.seats > 2 ? 40 : 6;
      expect(Math.abs(fit.score(Int32Array.from(words), 0, 0) - Tuning.Tempo - evaluator.score())).toBeLessThan(slack);
    });
  });
});
