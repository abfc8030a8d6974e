import { POOL } from '../../core/chance.js';
import type { Move } from '../../core/encoding.js';
import { listSeatsIn } from '../../core/endings.js';
import { isNoisy } from '../../core/generate.js';
import { Position } from '../../core/position.js';
import { type Evaluator, shareAmong } from '../../eval/evaluator.js';
import { Arbiter } from '../../game/arbiter.js';
import { Tuning } from '../../kernel/tuning.js';
import { GameReader, isSetUp, pointsOf, resultOf } from './game-data.js';
import { countPieces } from './piece-count.js';
import { type ScoredPly, setUpTargetsOf, targetsOf } from './targets.js';

/**
 * A static score can be expected to foresee the search's only where no capture or check is on. A forced result is no reason
 * to leave a position out: a search meets many such at its leaves, and the weights must learn what they look like.
 */
const isQuiet = (position: Position, move: Move): boolean => !isNoisy(position, move) && !position.inCheck();

/** An ending that was set up is not learnt from after so many plies without progress, when it is about to be called a draw. */
const SET_UP_IDLE_PLIES = 50;

export interface ReplayedGame {
  readonly plies: readonly ScoredPly[];
  /** For each of those plies. */
  readonly targets: readonly number[];
  readonly points: readonly number[] | undefined;
}

/** Replays games on an evaluator's own position. */
export class ScoredReplay {
  private readonly reader: GameReader;
  private readonly allPieces: number;
  private readonly noProgressPlies: number;

  constructor(
    start: Position,
    private readonly evaluator: Evaluator,
  ) {
    const { variant } = start;
    const views = variant.find(POOL) ? variant.definition.seats.map(() => new Position(variant)) : [evaluator.position];
    this.reader = new GameReader(start, views);
    this.allPieces = countPieces(start);
    this.noProgressPlies = new Arbiter(start).noProgressPlies;
  }

  /** Calls `visit` at each scored ply, with the evaluator's position as the mover saw it. It must leave that as it is. */
  replay(data: Uint8Array, visit: (ply: number, move: Move, quiet: boolean) => void): ReplayedGame {
    const { position } = this.evaluator;
    const { seats } = position.variant;
    const plies: ScoredPly[] = [];
    this.reader.replay(data, (seen, move, score) => {
      if (seen !== position) position.copy(seen);
      visit(plies.length, move, isQuiet(position, move) && !(isSetUp(data) && seen.clock > SET_UP_IDLE_PLIES));
      const piecesLeft = countPieces(seen) / this.allPieces;
      const seatsIn = listSeatsIn(seen);
      const enemyShare = shareAmong(seen.variant, seatsIn.length - 1, true);
      plies.push({ mover: seen.seat, score, clock: seen.clock, piecesLeft, seatsIn, enemyShare });
    });
    const points = pointsOf(resultOf(data), seats, plies.at(-1)?.seatsIn);
    const unworn = (ply: ScoredPly): ScoredPly => ({ ...ply, score: ply.score / this.unwornShare(ply.clock) });
    const targets = isSetUp(data) ? setUpTargetsOf(plies.map(unworn), points) : targetsOf(plies, points, seats);
    return { plies, targets, points };
  }

  /** What a search makes of a static score after so many plies without progress. The weights do not see that count. */
  private unwornShare(clock: number): number {
    return 1 - (Tuning.WornPercent / 100) * Math.min(1, clock / this.noProgressPlies);
  }
}
