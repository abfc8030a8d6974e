import { revealedCell } from '../../core/chance.js';
import { type Move, Moves } from '../../core/encoding.js';
import { isNoisy } from '../../core/generate.js';
import type { Position } from '../../core/position.js';
import { InputError } from '../../definition/errors.js';
import { Evaluator } from '../../eval/evaluator.js';
import { LinearFeatures } from '../../eval/features.js';
import { eachInput, takesNetwork, viewToMove } from '../../eval/network.js';
import type { TrainedWeights } from '../../eval/stored/tables.js';
import { Referee } from '../../game/referee.js';
import { Mobility, Tropism } from '../../kernel/constants.js';
import { Tuning } from '../../kernel/tuning.js';
import { parseMove } from '../../notation/coordinates.js';
import { isDecisive } from '../../search/scores.js';
import type { LinearRows } from './linear-rows.js';
import type { PlayedGame } from './self-play.js';
import { shareOf, targetsOf } from './targets.js';

/** The words of one sample: these, then the network's inputs, then the linear terms. */
export const enum Sample {
  /** In units of `Units.Target`. */
  Target,
  /** The part of the score that is not learnt. */
  Fixed,
  /** As `Evaluator.phase`. */
  Phase,
  /** As `viewToMove`; -1 if no network sees the position. */
  View,
  /** Where the linear terms start and end, from the sample's start. A term is a coefficient above a row. */
  Terms,
  Size,
  Inputs,
}

export const enum Units {
  Target = 1 << 24,
  Coefficient = 64,
  RowBits = 17,
  RowMask = (1 << 17) - 1,
  MostCoefficient = (1 << 14) - 1,
}

/** The quiet positions of one game. */
export interface GameSamples {
  readonly words: Int32Array;
  readonly count: number;
  /** The sum of the squares by which the searches themselves missed the targets. */
  readonly noise: number;
}

/** Calls `visit` before each scored move of a game, with the position as its mover saw it. */
export function eachScored(
  { variant }: Position,
  { seed, moves, scores }: PlayedGame,
  visit: (seen: Position, isQuiet: boolean, move: Move) => void,
): void {
  const referee = new Referee(variant, seed);
  const texts = moves === '' ? [] : moves.split(' ');
  const opening = texts.length - scores.length;
  for (const [ply, text] of texts.entries()) {
    const { position } = referee.viewOf(referee.game.seat);
    if (ply >= opening) {
      const move = parseMove(position, text, 1);
      const isCalm = !isNoisy(position, move) && !position.inCheck();
      visit(position, isCalm && !isDecisive(scores[ply - opening]), move);
    }
    referee.play(text);
  }
}

/** Turns games into samples, by asking the engine's own evaluator what each score is made of. */
export class Sampler {
  private readonly position: Position;
  private readonly evaluator: Evaluator;
  private readonly features: LinearFeatures;
  private readonly coefficients: Float32Array;
  private readonly used: number[] = [];

  constructor(
    start: Position,
    prior: TrainedWeights,
    private readonly rows: LinearRows,
  ) {
    if (rows.factors.length > Units.RowMask)
      throw new InputError(`${start.variant.id} has too many pieces and cells to train`);
    const linear = { ...prior, learnt: { ...prior.learnt, network: undefined } };
    this.evaluator = new Evaluator(start, linear);
    this.position = this.evaluator.position;
    this.features = new LinearFeatures(this.evaluator);
    this.coefficients = new Float32Array(rows.factors.length);
  }

  /** Throws an `InputError` if a move is illegal. */
  samplesOf(game: PlayedGame): GameSamples {
    const words: number[] = [];
    const movers: number[] = [];
    const found: { ply: number; at: number }[] = [];
    let unturned: number[] = [];
    eachScored(this.position, game, (seen, isQuiet, move) => {
      if (isQuiet) {
        found.push({ ply: movers.length, at: words.length });
        this.describe(seen, words);
        if (unturned.length > 0) found.push({ ply: movers.length, at: words.length });
        words.push(...unturned);
      }
      unturned = this.describeUnturned(seen, move);
      movers.push(seen.seat);
    });
    const { seats } = this.position.variant;
    const targets = targetsOf(game, movers, seats);
    for (const { ply, at } of found) words[at + Sample.Target] = Math.round(targets[ply] * Units.Target);
    const noise = found.reduce((sum, { ply }) => sum + (targets[ply] - shareOf(game.scores[ply], seats)) ** 2, 0);
    return { words: Int32Array.from(words), count: found.length, noise };
  }

  /** Appends a position's sample, without its target. */
  describe(seen: Position, words: number[]): void {
    const { position, evaluator, coefficients } = this;
    const at = words.length;
    position.copy(seen);
    evaluator.reset(position.seat);
    const view = takesNetwork(position.variant) ? viewToMove(position) : -1;
    words.push(0, this.tally() + Tuning.Tempo, evaluator.kernel.exports.currentPhase(), view, 0, 0);
    if (view >= 0) eachInput(position, (input) => words.push(input));
    words[at + Sample.Terms] = words.length - at;
    for (const row of this.used.splice(0)) {
      const units = Math.round(coefficients[row] * Units.Coefficient);
      const bounded = Math.max(-Units.MostCoefficient, Math.min(Units.MostCoefficient, units));
      if (units !== 0) words.push((bounded << Units.RowBits) | row);
      coefficients[row] = 0;
    }
    words[at + Sample.Size] = words.length - at;
  }

  /**
   * Near the leaves the search leaves a piece that moves face down as it is. No game holds such a position, so it is
   * learnt as a second sample of the one that followed. Gives no words for any other move.
   */
  private describeUnturned(seen: Position, move: Move): number[] {
    const { position } = this;
    const words: number[] = [];
    if (move & Moves.Manual || revealedCell(seen, move) < 0) return words;
    position.copy(seen);
    position.make(move, 0);
    this.describe(position, words);
    return words;
  }

  /** Fills in the coefficients, and returns the rest of the score. */
  private tally(): number {
    const { rows } = this;
    const { variant } = this.position;
    let fixed = 0;
    this.count(rows.tempo, 1);
    this.features.visit({
      fixed: (material, terms) => {
        fixed = material;
        this.count(rows.trust, terms / 100);
      },
      piece: (piece, cell, bearing, weight) => {
        this.count(rows.bonuses[piece], weight);
        this.count(rows.placement[variant.layout.rows[piece] + cell], weight);
        this.count(rows.approach[(piece << Tropism.Bits) | bearing], weight);
      },
      mobility: (piece, index, weight) => this.count(rows.reach[piece * Mobility.Size + index], weight),
      unseen: (piece, weight) => this.count(rows.bonuses[piece], weight),
    });
    return fixed;
  }

  private count(row: number, coefficient: number): void {
    if (this.coefficients[row] === 0) this.used.push(row);
    this.coefficients[row] += coefficient;
  }
}
