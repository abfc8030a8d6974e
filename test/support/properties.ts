import fc from 'fast-check';
import { expect } from 'vitest';
import { inCheck } from '../../src/core/attacks.js';
import { Exchange, noisyFirst } from '../../src/core/captures.js';
import { Want } from '../../src/core/encoding.js';
import { generate, generateByTrial, isCapture, isLegal } from '../../src/core/generate.js';
import { accelerated } from '../../src/core/kernel/accelerated.js';
import { MoveList } from '../../src/core/move-list.js';
import { Random } from '../../src/core/random.js';
import { hasRule } from '../../src/definition/game.js';
import { deriveWeights } from '../../src/eval/derive.js';
import { Evaluator } from '../../src/eval/evaluator.js';
import { pliesOf } from '../../src/lab/perft/tasks.js';
import { makePlayed } from '../../src/notation/coordinates.js';
import { makeFen, parseFen } from '../../src/notation/fen.js';
import { FUZZ_SEED } from './fuzz.js';

function snapshot(position) {
  const { board, words, counts, royals, listSizes, keyLow, keyHigh, searchKey, seat, midTurn, clock, moveNumber } =
    position;
  const lists = [...listSizes].map((size, army) => position.lists.subarray(army << 9, (army << 9) + size).join());
  return [board, words, counts, royals, lists, keyLow, keyHigh, searchKey, seat, midTurn, clock, moveNumber].join('|');
}

function listed(position, list, fill) {
  fill(position, list);
  return list.toArray().sort().join();
}

/** Plays seeded random games, fond of captures so that they reach endings, and checks the core at every ply. */
export function checkProperties(variant, { games, plies }) {
  const start = parseFen(variant, variant.definition.start);
  const fast = accelerated(start);
  expect(fast.kernel).toBeDefined();
  const evaluator = new Evaluator(fast, start, deriveWeights(start), plies + 1);
  const fastExchange = new Exchange(fast, evaluator.values);
  const [list, fastList] = [new MoveList(variant), fast.newList()];
  const all = (position, into) => generate(position, into, Want.All);
  const noisy = (position, into) => generate(position, into, Want.Noisy);

  const playOut = (seed) => {
    const random = new Random(seed);
    const position = parseFen(variant, variant.definition.start);
    const history = [];
    fast.copy(position);
    evaluator.reset(random.below(variant.seats));
    const exchange = new Exchange(position, evaluator.values.slice());
    for (let ply = 0; ply < plies; ply++) {
      const fen = makeFen(position);
      const legal = listed(position, list, generateByTrial);
      expect(listed(position, list, all), `the survey in ${fen}`).toBe(legal);
      expect(listed(fast, fastList, all), `the kernel in ${fen}`).toBe(legal);
      expect(listed(fast, list, all), `the kernel with a plain list in ${fen}`).toBe(legal);
      expect(listed(fast, fastList, noisy), `noisy moves in ${fen}`).toBe(listed(position, list, noisy));

      // A FEN cannot say that a pass in bikjang has ended the game, and is refused if that pass was made in check.
      if (legal === '' && hasRule(variant.definition, 'face-off') && inCheck(position, 1 - position.seat)) break;
      const reread = parseFen(variant, fen);
      expect(makeFen(reread)).toBe(fen);
      expect([reread.keyLow, reread.keyHigh], `the key of ${fen}`).toEqual([position.keyLow, position.keyHigh]);

      const choices = pliesOf(position);
      if (choices.length === 0) break;
      if (ply % 8 === 0) {
        expect(new Set(choices.map((each) => makePlayed(position, each))).size, `names in ${fen}`).toBe(choices.length);
      }
      const captures = choices.filter(({ move }) => isCapture(position, move));
      const winning = (judge) => captures.map(({ move }) => judge.wins(move, 0)).join();
      expect(winning(fastExchange), `exchanges in ${fen}`).toBe(winning(exchange));
      all(fast, fastList);
      all(position, list);
      expect(noisyFirst(fast, fastList), `noise in ${fen}`).toBe(noisyFirst(position, list));
      const { move, outcome } = random.pick(captures.length > 0 && random.below(3) === 0 ? captures : choices);
      expect(isLegal(fast, move, fastList)).toBe(true);
      history.push(snapshot(position));
      position.make(move, outcome);
      fast.make(move, outcome);
      evaluator.push();
      const followed = evaluator.score();
      evaluator.refresh();
      expect(followed, `the evaluation after ${fen}`).toBe(evaluator.score());
    }
    while (history.length > 0) {
      position.unmake();
      expect(snapshot(position)).toBe(history.pop());
    }
  };
  fc.assert(fc.property(fc.noShrink(fc.integer()), playOut), { seed: 2025 + FUZZ_SEED, numRuns: games });
}
