// The policy in floats, while it is fitted by stochastic gradient descent on the cross-entropy of the moves played.
import type { Variant } from '../../core/variant.js';
import { blankPolicy, type PolicyWeights } from '../../eval/policy.js';
import { Policy } from '../../kernel/constants.js';
import type { PolicyFeature } from './policy-shape.js';

/** The numbers of one sample: these, then the features on the board, then for each quiet move its two columns. */
export const enum PolicyWord {
  Features,
  Moves,
  /** The index of the move played. */
  Played,
  Size,
}

/** The shared weights see far more samples than the others, and learn at this share of their rate. */
const SHARED_RATE = 0.3;
const UNIT = 2 ** Policy.UnitBits;
const MAX_WEIGHT = 127;

/**
 * A weight is the sum of two: one of its own, and one that it shares with every pair of the same two pieces that lie the
 * same way to each other. So a few games teach it what attacks what.
 */
export class PolicyModel {
  /** At `column * size + feature`. */
  private readonly own: Float32Array;
  private readonly shared: Float32Array;
  /** A pair's shared weight is at its column's offset plus its feature's. */
  private readonly columnOffsets: Int32Array;
  private readonly featureOffsets: Int32Array;
  private readonly size: number;
  private readonly logits: Float64Array;
  /** The features of the sample in hand, and their offsets. */
  private readonly present = new Int32Array(Policy.MaxFeatures);
  private readonly offsets = new Int32Array(Policy.MaxFeatures);
  private presentCount = 0;

  constructor(
    private readonly variant: Variant,
    private readonly features: readonly (PolicyFeature | undefined)[],
    private readonly movers: number,
    roles: number,
  ) {
    const { files, ranks } = variant.definition.board;
    const side = 2 * Math.max(files, ranks);
    const placeOf = ({ file, rank }: PolicyFeature): number => rank * side + file;
    const middle = (side * side + side) / 2;
    this.size = features.length;
    this.own = new Float32Array(2 * movers * this.size);
    // The last role is for the features that have none.
    this.shared = new Float32Array(2 * (roles + 1) * roles * side * side);
    this.featureOffsets = Int32Array.from(features, (each) => (each ? each.role * side * side - placeOf(each) : 0));
    this.columnOffsets = new Int32Array(2 * movers).map((_, column) => {
      const mover = features[column >> 1];
      return (2 * (mover?.role ?? roles) + (column & 1)) * roles * side * side + middle + (mover ? placeOf(mover) : 0);
    });
    this.logits = new Float64Array(variant.maxMoves);
  }

  /** Takes over what another policy of the same game knows. */
  startFrom(prior: PolicyWeights): void {
    const { own, size, movers } = this;
    const old = this.features.map((each, feature) => (each ? prior.features[each.indices[0]] || -1 : feature && -1));
    for (let column = 0; column < 2 * movers; column++) {
      const mover = old[column >> 1];
      const oldColumn = 2 * (mover > 0 && mover < prior.movers ? mover : 0) + (column & 1);
      for (let feature = 0; feature < size; feature++) {
        own[column * size + feature] = (prior.table[2 * prior.movers * old[feature] + oldColumn] ?? 0) / UNIT;
      }
    }
  }

  /** One step on one sample. */
  learn(words: Int16Array, at: number, rate: number): void {
    const { logits, present, offsets } = this;
    const moves = words[at + PolicyWord.Moves];
    this.presentCount = words[at + PolicyWord.Features];
    for (let i = 0; i < this.presentCount; i++) {
      present[i] = words[at + PolicyWord.Size + i];
      offsets[i] = this.featureOffsets[present[i]];
    }
    // A piece's moves lie together, and have the same column for leaving.
    const first = at + PolicyWord.Size + this.presentCount;
    let leaving = 0;
    let best = Number.NEGATIVE_INFINITY;
    for (let move = 0, next = first; move < moves; move++, next += 2) {
      if (move === 0 || words[next + 1] !== words[next - 1]) leaving = this.logitOf(words[next + 1]);
      logits[move] = leaving + this.logitOf(words[next]);
      best = Math.max(best, logits[move]);
    }
    let total = 0;
    for (let move = 0; move < moves; move++) {
      logits[move] = Math.exp(logits[move] - best);
      total += logits[move];
    }
    let pieceError = 0;
    for (let move = 0, next = first; move < moves; move++, next += 2) {
      const error = logits[move] / total - Number(move === words[at + PolicyWord.Played]);
      this.correct(words[next], error, rate);
      pieceError += error;
      if (move + 1 < moves && words[next + 3] === words[next + 1]) continue;
      this.correct(words[next + 1], pieceError, rate);
      pieceError = 0;
    }
  }

  /** The policy in whole numbers, as the engine plays with it. */
  weights(): PolicyWeights {
    const { own, shared, size, movers, features } = this;
    const policy = blankPolicy(this.variant, size, movers);
    for (const [feature, each] of features.entries()) {
      for (const index of each?.indices ?? []) policy.features[index] = feature;
      for (let column = 0; column < 2 * movers; column++) {
        const common = each ? shared[this.columnOffsets[column] + this.featureOffsets[feature]] : 0;
        const weight = Math.round(UNIT * (own[column * size + feature] + common));
        policy.table[2 * movers * feature + column] = Math.max(-MAX_WEIGHT, Math.min(MAX_WEIGHT, weight));
      }
    }
    return policy;
  }

  private logitOf(column: number): number {
    const { own, shared, present, offsets, presentCount } = this;
    const row = column * this.size;
    const offset = this.columnOffsets[column];
    let sum = own[row];
    for (let i = 0; i < presentCount; i++) sum += own[row + present[i]] + shared[offset + offsets[i]];
    return sum;
  }

  /**
   * Even the least error counts. Small ones are nearly all of one sign, so without them the weights would drift past what a byte
   * holds. The weight for a piece and its own leaving would too. It is only a second bias, and is not learnt.
   */
  private correct(column: number, error: number, rate: number): void {
    const { own, shared, present, offsets, presentCount } = this;
    const row = column * this.size;
    const offset = this.columnOffsets[column];
    const step = error * rate;
    const leaver = column & 1 ? column >> 1 : -1;
    own[row] -= step;
    for (let i = 0; i < presentCount; i++) {
      if (present[i] === leaver) continue;
      own[row + present[i]] -= step;
      shared[offset + offsets[i]] -= SHARED_RATE * step;
    }
  }
}
