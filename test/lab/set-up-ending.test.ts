import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { reportedScore } from '../../src/eval/calibration.js';
import { deriveWeights } from '../../src/eval/derive.js';
import { Evaluator } from '../../src/eval/evaluator.js';
import { Game } from '../../src/game/game.js';
import { Referee } from '../../src/game/referee.js';
import { calibrate } from '../../src/lab/train/calibrate.js';
import { GameResult, resultOf } from '../../src/lab/train/game-data.js';
import { ScoredReplay } from '../../src/lab/train/scored-replay.js';
import { dataOf, playGame } from '../../src/lab/train/self-play.js';
import { hasPlainEndings, setUpEnding } from '../../src/lab/train/set-up-ending.js';
import { shareOf } from '../../src/lab/train/targets.js';
import { formatFen } from '../../src/notation/fen.js';
import { HashTable } from '../../src/search/hash-table.js';
import { Searcher } from '../../src/search/searcher.js';
import { BUILT_IN, loadVariant } from '../../src/variants/registry.js';
import { startOf } from '../support/weights.js';

function endingsOf(id, count, most) {
  const random = new Random(1);
  return Array.from({ length: count }, () => setUpEnding(loadVariant(id), random, most));
}

test('every game with plain endings can have them set up, within the number of pieces and not over', () => {
  const ids = BUILT_IN.map(({ id }) => id).filter((id) => hasPlainEndings(loadVariant(id)));
  expect(ids).toEqual(expect.arrayContaining(['xiangqi', 'janggi', 'chess', 'antichess']));
  // The lone king starts off the board.
  for (const id of ids.filter((each) => each !== 'loneking')) {
    const games = endingsOf(id, 5, 14).map((fen) => new Game(id, { fen }));
    expect(games.filter((game) => game.result().over || game.position.piecesOnBoard() > 14)).toEqual([]);
  }
});

test('a full guard and a board without soldiers are both common', () => {
  const letters = endingsOf('xiangqi', 100, 17).map((fen) => [...fen.split(' ')[0]].sort().join(''));
  expect(letters.filter((each) => each.includes('aabb')).length).toBeGreaterThan(20);
  expect(letters.filter((each) => !/p/i.test(each)).length).toBeGreaterThan(10);
});

test.each(['xiangqi', 'marseillais'])('in %s some starts are set up, and some are where a quick game arrived', (id) => {
  const searcher = new Searcher(new HashTable(1));
  const starts = Array.from({ length: 12 }, (_, seed) => {
    const plan = { seed, nodes: 20, endings: 0, endingNetwork: 20 };
    return playGame([searcher, searcher], loadVariant(id), plan).referee.game.startFen;
  });
  const sizeOf = (fen) => new Game(id, { fen }).position.piecesOnBoard();
  const reached = starts.filter((fen) => !fen.endsWith(' 1'));
  expect(Math.max(...starts.map(sizeOf))).toBe(20);
  expect(new Set(reached.map(sizeOf))).toEqual(new Set([20]));
  expect(reached.length).toBeLessThan(starts.length);
});

test('too few pieces for a legal position are refused', () => {
  expect(() => endingsOf('xiangqi', 1, 1)).toThrow('no ending of xiangqi with up to 1 pieces');
});

test('such a game is replayed from its own start, and its scores are learnt as if no plies had passed without progress', () => {
  const start = startOf('xiangqi');
  const fen = '3ak4/4a4/9/9/9/9/9/9/2N6/5K3 w - - 50 1';
  const referee = new Referee(start.variant, 0, { fen, moves: ['c2d4', 'e9f8'] });
  const data = dataOf(referee, [150, -100], GameResult.FirstWinner);
  const evaluator = new Evaluator(start, deriveWeights(start));
  const seen = [];
  const { targets } = new ScoredReplay(start, evaluator).replay(data, (_ply, _move, isLearnt) =>
    seen.push(formatFen(evaluator.position), isLearnt),
  );
  expect([resultOf(data), seen[0], seen[1], seen[3]]).toEqual([GameResult.FirstWinner, fen, true, false]);
  const last = 0.1 * shareOf((100 * 200) / 149, 2) + 0.9;
  expect(targets[1]).toBeCloseTo(1 - last, 6);
  expect(targets[0]).toBeCloseTo(0.1 * shareOf(200, 2) + 0.9 * last, 6);
});

test('calibration finds that small leads in an ending seldom win', () => {
  const truth = { scale: 1.1, drawish: 200 };
  const random = new Random(1);
  const predictions = Array.from({ length: 60_000 }, () => {
    const score = random.below(1401) - 700;
    const lead = 2 * shareOf(reportedScore(truth, score), 2) - 1;
    const isDecided = random.below(10_000) < 10_000 * Math.abs(lead);
    return { score, phase: 0, target: 0, points: isDecided ? Number(lead > 0) : 0.5 };
  });
  const fitted = calibrate(predictions, true);
  for (const score of [-100, 150, 400])
    expect(Math.abs(reportedScore(fitted, score) - reportedScore(truth, score))).toBeLessThan(10);
  expect(reportedScore(fitted, 150)).toBeLessThan(65);
  expect(calibrate(predictions)).not.toHaveProperty('drawish');
});
