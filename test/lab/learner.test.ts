import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { InputError } from '../../src/definition/errors.js';
import { chancesOf } from '../../src/eval/calibration.js';
import { deriveWeights } from '../../src/eval/derive.js';
import { Evaluator } from '../../src/eval/evaluator.js';
import { Referee } from '../../src/game/referee.js';
import { calibrate } from '../../src/lab/train/calibrate.js';
import { TrainingFolder } from '../../src/lab/train/folder.js';
import { GameReader, GameResult, pointsOf } from '../../src/lab/train/game-data.js';
import { priorOf } from '../../src/lab/train/learner.js';
import { LinearRows } from '../../src/lab/train/linear-rows.js';
import { Sampler, SampleWord, Units } from '../../src/lab/train/samples.js';
import { ScoredReplay } from '../../src/lab/train/scored-replay.js';
import { dataOf } from '../../src/lab/train/self-play.js';
import { promisesOf, shareOf, targetsOf } from '../../src/lab/train/targets.js';
import { formatMove } from '../../src/notation/coordinates.js';
import { formatFen, parseFen } from '../../src/notation/fen.js';
import { loadVariant } from '../../src/variants/registry.js';
import { scratchFolder } from '../support/cli.js';
import { selfPlay } from '../support/self-play.js';
import { startOf } from '../support/weights.js';

const pliesOf = (scores, clocks, piecesLeft = 1) =>
  scores.map((score, ply) => ({ mover: ply % 2, score, clock: clocks[ply], piecesLeft }));
const readerOf = (id) =>
  new GameReader(
    startOf(id),
    loadVariant(id).definition.seats.map(() => startOf(id)),
  );

test('a target blends the scores to come with the result, which counts for more after the last capture', () => {
  const won = targetsOf(pliesOf([0, 0, 0, 0], [0, 0, 0, 1]), [1, 0], 2);
  const [last, next] = [0.5 * 0.985, 0.5 * 0.985 ** 2];
  const expected = [0.5 + next * 0.81, 0.5 - next * 0.9, 0.5 + next, 0.5 - last];
  for (const [ply, share] of expected.entries()) expect(won[ply]).toBeCloseTo(share, 6);
  expect(targetsOf(pliesOf([220, -220], [0, 1]), undefined, 2)[0]).toBeCloseTo(1 / (1 + Math.exp(-1)));
  expect(shareOf(0, 4)).toBe(0.25);
});

test('a blunder changes the targets before it no more than a small slip does', () => {
  const firstTarget = (lead) => targetsOf(pliesOf([0, 0, lead, -lead], [0, 1, 2, 3]), undefined, 2)[0];
  expect(firstTarget(900)).toBeCloseTo(0.5 + 0.05 * 0.81, 6);
  expect(firstTarget(-60)).toBeCloseTo(0.5 - 0.05 * 0.81, 6);
  expect(firstTarget(20)).toBeCloseTo(0.5 + (shareOf(20, 2) - 0.5) * 0.81, 6);
});

test('a mate that comes into sight long after the last capture counts in full', () => {
  const [first] = targetsOf(pliesOf([0, 0, 31_990, -31_991], [15, 16, 17, 18]), [1, 0], 2);
  expect(first).toBeCloseTo(0.5 + 0.5 * 0.985 ** 2, 6);
  const [inFight] = targetsOf(pliesOf([0, 0, 31_990, -31_991], [1, 2, 3, 4]), [1, 0], 2);
  expect(inFight).toBeCloseTo(0.5 + 0.05 * 0.985 ** 2, 6);
});

test('in an ending, a piece that is won after a long manoeuvre counts for the plies before', () => {
  const scores = [...new Array(20).fill(0), 600, -600];
  const clocks = [...new Array(21).keys(), 0];
  const firstTarget = (piecesLeft) => targetsOf(pliesOf(scores, clocks, piecesLeft), undefined, 2)[0];
  expect(firstTarget(0.3)).toBeCloseTo(0.5 + (shareOf(600, 2) - 0.5) * 0.975 ** 20, 6);
  expect(firstTarget(0.8)).toBeLessThan(0.51);
});

test('with three seats only the differences between scores promise anything, and a seat that is out has no share', () => {
  const lastOf = (scores, seatsIn = [0, 1, 2]) =>
    promisesOf(
      scores.map((score, mover) => ({ mover, score, clock: 0, seatsIn, enemyShare: 1 / (seatsIn.length - 1) })),
      3,
    ).at(-1);
  expect(lastOf([900, 900, 900])).toBeCloseTo(1 / 3);
  // One seat's lead of 500 costs each of the others half as much. A promise that differed would rescale every generation.
  expect(lastOf([-250, -250, 500])).toBeCloseTo(shareOf(500, 3), 6);
  expect(lastOf([-700, -700, -200])).toBeCloseTo(lastOf([0, 0, 500]));
  expect(lastOf([-5000, 40, 40], [1, 2])).toBeCloseTo(1 / 2);
  expect(pointsOf(GameResult.Draw, 3, [0, 2])).toEqual([0.5, 0, 0.5]);
});

test("a forecast gives an even share to each of three seats that have lost the same, though the search's score rises", () => {
  const start = startOf('sanguo');
  const evaluator = new Evaluator(start, deriveWeights(start));
  const withoutChariots = formatFen(start).replace(/[abc]R/g, '1');
  evaluator.position.copy(parseFen(start.variant, withoutChariots));
  evaluator.reset(0);
  expect(evaluator.score()).toBeGreaterThan(400);
  evaluator.resetForForecast(0);
  expect(shareOf(evaluator.score(), 3)).toBeCloseTo(1 / 3, 1);
});

test.each(['xiangqi', 'chess', 'jieqi', 'luoqi', 'shuangqiu', 'sanguo'])(
  'a game of %s comes back from its bytes',
  (id) => {
    const { referee, scores, result } = selfPlay(id, 3, id === 'chess' ? 100 : 0);
    const data = dataOf(referee, scores, result);
    const seen = [];
    readerOf(id).replay(data, (position, move, score) =>
      seen.push([formatFen(position), formatMove(position, move), score]),
    );
    expect(seen.map(([, , score]) => score)).toEqual(scores);
    for (const [fen, move] of seen.reverse()) {
      const played = referee.game.moves.at(-1);
      referee.undo();
      expect([fen, move]).toEqual([referee.viewOf(referee.game.seat).fen(), played.slice(0, move.length)]);
    }
    if (id === 'xiangqi') expect(data.length / seen.length).toBeLessThan(4.5);
  },
);

test('a game with any byte changed is refused or replayed, and never crashes', () => {
  const { referee, scores, result } = selfPlay('jieqi', 1);
  const data = dataOf(referee, scores.slice(0, 200), result);
  const [reader, random] = [readerOf('jieqi'), new Random(1)];
  let refused = 0;
  for (let run = 0; run < 100; run++) {
    try {
      reader.replay(data.with(random.below(60), random.below(256)), () => {});
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      refused++;
    }
  }
  expect(refused).toBeGreaterThan(50);
});

test('a journal of format version 1 gives its games', () => {
  const folder = new TrainingFolder(scratchFolder(), loadVariant('minixiangqi'), 1);
  const path = join(folder.path, 'generation-1.jsonl');
  const lines = [
    { format: 'bianqi-self-play', version: 1, variant: 'minixiangqi', seed: 1, nodes: 100 },
    { game: 0, seed: 1220393987, moves: 'g2g3 b7b4 f1f6 b4b5 b1b2 e6f6 g3g4 b5d5', scores: [31999], points: [0, 1] },
  ];
  writeFileSync(path, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  const [{ data }] = folder.games(path);
  const seen = [];
  readerOf('minixiangqi').replay(data, (position, move, score) =>
    seen.push(position.ply, formatMove(position, move), score),
  );
  expect([data[0], ...seen]).toEqual([GameResult.FirstWinner + 1, 7, 'b5d5', 31999]);
});

test('a piece that has moved face down, as it does near the leaves of a search, is learnt with the target of its reveal', () => {
  const start = startOf('jieqi');
  const prior = priorOf(start, 'derived');
  const rows = new LinearRows(start, prior);
  const referee = new Referee(start.variant, 1);
  for (const move of ['e4e5', 'e10e9', 'e1e2']) referee.play(move);
  const sampler = new Sampler(start, prior, rows);
  sampler.addGame(dataOf(referee, [0, -200, 0], GameResult.BrokenOff));
  const { words, count } = sampler.take();
  const { layout } = start.variant;
  const unturned = rows.psqt[layout.rows[start.board[layout.cellNamed('e4')]] + layout.cellNamed('e5')];
  const samples = [];
  for (let at = 0; at < words.length; at += words[at + SampleWord.Size]) {
    const terms = words.subarray(at + words[at + SampleWord.Terms], at + words[at + SampleWord.Size]);
    samples.push({
      target: words[at + SampleWord.Target],
      has: terms.some((term) => (term & Units.RowMask) === unturned),
    });
  }
  expect([count, ...samples.map(({ has }) => has)]).toEqual([4, false, true, false, false]);
  expect(samples[1].target).toBe(samples[2].target);
});

test('calibration finds the scale and the chances from which results were drawn', () => {
  const truth = { scale: 1, margin: [200, 80], spread: [150, 200] };
  const random = new Random(1);
  const predictions = Array.from({ length: 40_000 }, () => {
    const [points, phase, chance] = [random.below(1201) - 600, random.below(2), random.below(10_000) / 10_000];
    const [win, draw] = chancesOf(truth, points, phase);
    return { score: 1.5 * points, phase, target: 0, points: chance < win ? 1 : chance < win + draw ? 0.5 : 0 };
  });
  const fitted = calibrate(predictions);
  expect(fitted.scale).toBeGreaterThan(0.65);
  expect(fitted.scale).toBeLessThan(0.8);
  for (const [points, phase] of [
    [0, 0],
    [0, 1],
    [300, 0],
    [300, 1],
  ]) {
    const chances = chancesOf(fitted, 1.5 * points * fitted.scale, phase);
    for (const [index, chance] of chancesOf(truth, points, phase).entries())
      expect(Math.abs(chances[index] - chance)).toBeLessThan(0.025);
  }
  expect(calibrate(predictions.slice(0, 100))).toBeUndefined();
});

test.each(['chess', 'antichess'])('in %s, a quiet position with a forced result is learnt from', (id) => {
  const start = startOf(id);
  const referee = new Referee(start.variant, 1);
  for (const move of ['e2e3', 'e7e6']) referee.play(move);
  const learnt = [];
  const replay = new ScoredReplay(start, new Evaluator(start, deriveWeights(start)));
  replay.replay(dataOf(referee, [20, 31_990], GameResult.BrokenOff), (_ply, _move, isQuiet) => learnt.push(isQuiet));
  expect(learnt).toEqual([true, true]);
});

test('derived and trained weights are held to the same targets, so that their errors compare', () => {
  const start = startOf('sanguo');
  const referee = new Referee(start.variant, 1);
  for (let ply = 0; ply < 4; ply++) referee.play(referee.game.legalMoves().sort()[0]);
  const data = dataOf(referee, [300, -100, -200, 500], GameResult.BrokenOff);
  const [derived, trained] = [deriveWeights(start), priorOf(start, 'derived')].map(
    (weights) => new ScoredReplay(start, new Evaluator(start, weights)).replay(data, () => {}).targets,
  );
  expect(derived).toEqual(trained);
  expect(derived[3]).toBeGreaterThan(1 / 3);
});
