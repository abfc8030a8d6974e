import { revealedCell } from '../../core/chance.js';
import { type Move, Moves } from '../../core/encoding.js';
import type { Position } from '../../core/position.js';
import { InputError } from '../../definition/errors.js';
import { msg } from '../../definition/phrase.js';
import { Evaluator } from '../../eval/evaluator.js';
import { type FeatureVisitor, LinearFeatures } from '../../eval/features.js';
import { NetworkViews } from '../../eval/network.js';
import type { TrainedWeights } from '../../eval/stored/tables.js';
import { Mobility, Tropism } from '../../kernel/constants.js';
import { Tuning } from '../../kernel/tuning.js';
import type { LinearRows } from './linear-rows.js';
import { ScoredReplay } from './scored-replay.js';
import { promisesOf } from './targets.js';

/** The words of one sample: these, then the network's views, then the linear terms. */
export const enum SampleWord {
  /** In units of `Units.Target`. */
  Target,
  /** The part of the score that is not learnt. */
  Fixed,
  /** From 0 on a bare board to 256 on a full one. */
  Phase,
  /** How many views follow, the mover's first. A view is its number of rows, and then the rows. */
  Views,
  /** How many pieces are on the board. */
  Pieces,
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
  MaxCoefficient = (1 << 14) - 1,
}

/** The quiet positions of some games, in memory that threads share. */
export interface Samples {
  readonly words: Int32Array;
  readonly count: number;
  /** The sum of the squares by which the searches themselves missed the targets, in units of `Units.Target`. */
  readonly noise: number;
}

/** The most words in a view: it has a row for each piece on the board, in the pool or in hand. */
export const MAX_VIEW_WORDS = 1024;

/** Turns games into samples, by asking the engine's own evaluator what each score is made of. */
export class Sampler implements FeatureVisitor {
  readonly evaluator: Evaluator;
  private readonly features: LinearFeatures;
  private readonly views: NetworkViews;
  private readonly replay: ScoredReplay;
  private readonly coefficients: Float32Array;
  /** The rows that have a coefficient. One may be listed twice, if its sum came back to 0 on the way. */
  private used = new Int32Array(1024);
  private usedCount = 0;
  private words = new Int32Array(new SharedArrayBuffer(0));
  private size = 0;
  private count = 0;
  private noise = 0;
  private fixedScore = 0;

  constructor(
    start: Position,
    prior: TrainedWeights,
    private readonly rows: LinearRows,
  ) {
    if (rows.factors.length > Units.RowMask) {
      throw new InputError(msg`${start.variant.id} has too many pieces and cells to train`);
    }
    this.evaluator = new Evaluator(start, {
      ...prior,
      learnt: { ...prior.learnt, network: undefined, pairs: undefined },
    });
    this.features = new LinearFeatures(this.evaluator);
    this.views = new NetworkViews(this.evaluator.position);
    this.replay = new ScoredReplay(start, this.evaluator);
    this.coefficients = new Float32Array(rows.factors.length);
  }

  /** The samples added since the last call. The next ones overwrite them. */
  take(): Samples {
    const samples = { words: this.words.subarray(0, this.size), count: this.count, noise: this.noise };
    [this.size, this.count, this.noise] = [0, 0, 0];
    return samples;
  }

  /** Throws an `InputError` if a move is illegal. */
  addGame(data: Uint8Array): void {
    const found: { ply: number; at: number }[] = [];
    const { plies, targets } = this.replay.replay(data, (ply, move, isQuiet) => {
      // A sample with a piece still face down is kept only if the position that followed is quiet.
      if (!isQuiet && found.at(-1)?.ply === ply) this.size = found.pop()?.at ?? 0;
      if (isQuiet) found.push({ ply, at: this.addPosition() });
      const unturned = this.addUnturned(move);
      if (unturned >= 0) found.push({ ply: ply + 1, at: unturned });
    });
    if (found.at(-1)?.ply === plies.length) this.size = found.pop()?.at ?? 0;
    const promises = promisesOf(plies, this.evaluator.position.variant.seats);
    for (const { ply, at } of found) {
      this.words[at + SampleWord.Target] = Math.round(targets[ply] * Units.Target);
      // Whole numbers add up alike however the games are shared among threads.
      this.noise += Math.round(Units.Target * (targets[ply] - promises[ply]) ** 2);
    }
    this.count += found.length;
  }

  /** Appends the sample of the evaluator's position, without its target, and returns where it starts. */
  addPosition(): number {
    const { evaluator, coefficients } = this;
    const { position } = evaluator;
    evaluator.resetForForecast(position.seat);
    this.tally(this.rows.tempo, 1);
    this.features.visit(this);
    const { used, usedCount } = this;
    const viewers = this.views.viewers();
    const words = this.reserve(SampleWord.Inputs + usedCount + viewers.length * MAX_VIEW_WORDS);
    const at = this.size;
    let end = at + SampleWord.Inputs;
    words[at + SampleWord.Fixed] = this.fixedScore + Tuning.Tempo;
    words[at + SampleWord.Phase] = evaluator.kernel.exports.currentPhase();
    words[at + SampleWord.Views] = viewers.length;
    words[at + SampleWord.Pieces] = position.piecesOnBoard();
    for (const viewer of viewers) {
      const first = end + 1;
      end = Math.min(this.views.write(viewer, words, first), end + MAX_VIEW_WORDS);
      words[first - 1] = end - first;
    }
    words[at + SampleWord.Terms] = end - at;
    for (let i = 0; i < usedCount; i++) {
      const units = Math.round(coefficients[used[i]] * Units.Coefficient);
      const bounded = Math.max(-Units.MaxCoefficient, Math.min(Units.MaxCoefficient, units));
      if (units !== 0) words[end++] = (bounded << Units.RowBits) | used[i];
      coefficients[used[i]] = 0;
    }
    this.usedCount = 0;
    words[at + SampleWord.Size] = end - at;
    this.size = end;
    return at;
  }

  fixed(material: number, terms: number): void {
    this.fixedScore = material;
    this.tally(this.rows.trust, terms / 100);
  }

  piece(piece: number, cell: number, tropism: number, weight: number): void {
    const { rows } = this;
    this.tally(rows.bonuses[piece], weight);
    this.tally(rows.psqt[this.evaluator.position.variant.layout.rows[piece] + cell], weight);
    this.tally(rows.tropism[(piece << Tropism.Bits) | tropism], weight);
  }

  mobility(piece: number, index: number, weight: number): void {
    this.tally(this.rows.mobility[piece * Mobility.Size + index], weight);
  }

  unseen(piece: number, weight: number): void {
    this.tally(this.rows.bonuses[piece], weight);
  }

  inHand(piece: number, weight: number): void {
    this.tally(this.rows.bonuses[piece], weight);
    this.tally(this.rows.inHand[piece], weight);
  }

  /**
   * Near the leaves the search leaves a piece that moves face down as it is. No game holds such a position, so it is
   * learnt as a second sample of the one that followed. Returns -1 for any other move.
   */
  private addUnturned(move: Move): number {
    const { position } = this.evaluator;
    if (move & Moves.Manual || revealedCell(position, move) < 0) return -1;
    position.make(move, 0);
    const at = this.addPosition();
    position.unmake();
    return at;
  }

  private tally(row: number, coefficient: number): void {
    const sum = this.coefficients[row];
    if (this.usedCount === this.used.length) this.used = Int32Array.of(...this.used, ...this.used);
    // Without a branch, which the processor could not predict.
    this.used[this.usedCount] = row;
    this.usedCount += +(sum === 0);
    this.coefficients[row] = sum + coefficient;
  }

  private reserve(count: number): Int32Array {
    if (this.size + count > this.words.length) {
      const larger = new Int32Array(new SharedArrayBuffer(8 * (this.size + count)));
      larger.set(this.words.subarray(0, this.size));
      this.words = larger;
    }
    return this.words;
  }
}
