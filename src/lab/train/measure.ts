// What is measured of fitted weights, with the engine's own evaluation, in games that they were not fitted to.
import { armyOf, NOBODY, Pieces } from '../../core/encoding.js';
import type { Position } from '../../core/position.js';
import { Random } from '../../core/random.js';
import { Evaluator } from '../../eval/evaluator.js';
import type { TrainedWeights } from '../../eval/stored/tables.js';
import { isLeader, type Weights } from '../../eval/weights.js';
import { Tuning } from '../../kernel/tuning.js';
import { eachGame, type GamePack } from './game-pack.js';
import { ScoredReplay } from './scored-replay.js';
import { shareOf } from './targets.js';

/**
 * The positions in which pieces are priced: from so many games, and with at least this much of the material left. The
 * prices of an ending misorder a middlegame's captures, which cost 50 Elo in xiangqi.
 */
const PRICING = { games: 200, onePositionIn: 9, leastPhase: 0.5 };

/** Of equals the first is taken. The held-out games may be few, so some of a fit is always kept. */
const SHARES = [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3];

/** A quiet position, for its mover. */
export interface Prediction {
  readonly score: number;
  /** From 0 on a bare board to 1 on a full one. */
  readonly phase: number;
  readonly target: number;
  /** The mover's share of the point, unless the game was broken off. */
  readonly points: number | undefined;
}

function scoreOf(evaluator: Evaluator): number {
  evaluator.reset(evaluator.position.seat);
  return evaluator.score();
}

/** The evaluator must just have been reset. */
const phaseOf = ({ kernel }: Evaluator): number => kernel.exports.currentPhase() / 256;

export function predictionsOf(start: Position, weights: Weights, pack: GamePack): Prediction[] {
  const evaluator = new Evaluator(start, weights);
  const replay = new ScoredReplay(start, evaluator);
  const predictions: Prediction[] = [];
  const forecast = (): number => {
    evaluator.resetForForecast(evaluator.position.seat);
    return evaluator.score() + Tuning.Tempo;
  };
  eachGame(pack, (data) => {
    const seen: { ply: number; score: number; phase: number }[] = [];
    const { plies, targets, points } = replay.replay(data, (ply, _, isQuiet) => {
      if (isQuiet) seen.push({ ply, score: forecast(), phase: phaseOf(evaluator) });
    });
    for (const { ply, score, phase } of seen) {
      predictions.push({ score, phase, target: targets[ply], points: points?.[plies[ply].mover] });
    }
  });
  return predictions;
}

/** The root of the mean squared difference between the shares predicted and the targets. */
export function errorOf(predictions: readonly Prediction[], seats: number): number {
  const sum = predictions.reduce((total, { score, target }) => total + (shareOf(score, seats) - target) ** 2, 0);
  return Math.sqrt(sum / Math.max(1, predictions.length));
}

/** The share of the way from one set of predictions to another, of the same positions, at which the error is least. */
export function bestShare(from: readonly Prediction[], to: readonly Prediction[], seats: number): number {
  const errorAt = (share: number): number =>
    errorOf(
      to.map((each, index) => ({ ...each, score: from[index].score + share * (each.score - from[index].score) })),
      seats,
    );
  const errors = SHARES.map(errorAt);
  return SHARES[errors.indexOf(Math.min(...errors))];
}

/** What each piece is worth with all the terms together: by how much the score falls in these games when it is lifted. */
export function measureSeeValues(start: Position, weights: TrainedWeights, pack: GamePack): Int32Array {
  const { variant } = start;
  const [played, lifted] = [new Evaluator(start, weights), new Evaluator(start, weights)];
  const replay = new ScoredReplay(start, played);
  const { position } = played;
  // One look at the plain value stands in for a piece that is never seen.
  const sums = Float64Array.from(weights.values, (value, piece) => value + weights.learnt.bonuses[piece]);
  const looks = new Int32Array(Pieces.Count).fill(1);
  let seen = 0;
  const look = (_: number, __: number, isQuiet: boolean): void => {
    if (!isQuiet || seen++ % PRICING.onePositionIn > 0) return;
    const whole = scoreOf(played);
    if (phaseOf(played) < PRICING.leastPhase) return;
    for (const cell of variant.layout.cells) {
      const piece = position.board[cell];
      const sign =
        ((position.ownArmies(position.seat) >> armyOf(piece)) & 1) -
        ((position.enemies(position.seat) >> armyOf(piece)) & 1);
      if (armyOf(piece) === NOBODY || sign === 0 || isLeader(variant, piece)) continue;
      lifted.position.copy(position);
      lifted.position.put(cell, 0);
      sums[piece] += sign * (whole - scoreOf(lifted));
      looks[piece]++;
    }
  };
  const games = new Random(1).shuffled(pack.games).slice(0, PRICING.games);
  eachGame({ ...pack, games }, (data) => void replay.replay(data, look));
  return Int32Array.from(sums, (sum, piece) => Math.round(sum / looks[piece]));
}
