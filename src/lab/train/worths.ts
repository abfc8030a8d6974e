import { signOf } from '../../core/armies.js';
import { armyOf, NOBODY, Pieces } from '../../core/encoding.js';
import type { Position } from '../../core/position.js';
import { Evaluator } from '../../eval/evaluator.js';
import type { TrainedWeights } from '../../eval/stored/tables.js';
import { isLeader } from '../../eval/weights.js';
import { eachScored } from './samples.js';
import type { PlayedGame } from './self-play.js';

const ONE_POSITION_IN = 5;

/** What each piece is worth with all the terms together: by how much the score falls in these games when it is lifted. */
export function measureWorths(start: Position, weights: TrainedWeights, games: readonly PlayedGame[]): Int32Array {
  const { variant } = start;
  const evaluator = new Evaluator(start, weights);
  const { position } = evaluator;
  const score = (): number => {
    evaluator.reset(position.seat);
    return evaluator.score();
  };
  // One look at the plain value stands in for a piece that is never seen.
  const sums = Float64Array.from(weights.values, (value, piece) => value + weights.learnt.bonuses[piece]);
  const looks = new Int32Array(Pieces.Count).fill(1);
  let seen = 0;
  for (const game of games) {
    eachScored(start, game, (played, isQuiet) => {
      if (!isQuiet || seen++ % ONE_POSITION_IN > 0) return;
      position.copy(played);
      const whole = score();
      for (const cell of variant.layout.cells) {
        const piece = played.board[cell];
        const sign = armyOf(piece) === NOBODY ? 0 : signOf(played, played.seat, armyOf(piece));
        if (sign === 0 || isLeader(variant, piece)) continue;
        position.put(cell, 0);
        sums[piece] += sign * (whole - score());
        looks[piece]++;
        position.copy(played);
      }
    });
  }
  return Int32Array.from(sums, (sum, piece) => Math.round(sum / looks[piece]));
}
