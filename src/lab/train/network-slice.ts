import { Random } from '../../core/random.js';
import { bucketOf, type NetworkWeights } from '../../eval/network.js';
import { Factored } from './factored.js';
import type { FitMemory } from './fit-memory.js';
import { BatchWord, Slice } from './memory-map.js';
import type { NetworkShape, SliceWeights } from './network-shape.js';
import { MAX_VIEW_WORDS, SampleWord } from './samples.js';

/** A new network starts with every neuron somewhat active, and its weights within this share of their spreads. */
const FIRST = { bias: 0.3, inputs: 0.5, outputs: 0.5 };

/** The views of a batch of samples, as the slices read them. */
export class InputBatch {
  readonly words: Int32Array;
  private readonly floats: Float32Array;
  private size = 0;

  constructor(
    memory: FitMemory,
    private readonly shape: NetworkShape,
    samples: number,
  ) {
    // Room that is never used takes up no real memory.
    this.words = memory.words(samples * shape.views * (MAX_VIEW_WORDS + (BatchWord.Inputs >> 2)));
    this.floats = new Float32Array(this.words.buffer, this.words.byteOffset, this.words.length);
  }

  get end(): number {
    return this.words.byteOffset + 4 * this.size;
  }

  clear(): void {
    this.size = 0;
  }

  /** `index` is the sample's place in the batch, and `mirror` is 0 or 1. A sample with no views scores 0. */
  add(index: number, sample: Int32Array, at: number, mirror: number): void {
    const { words, shape } = this;
    const features = shape.features[mirror];
    const views = sample[at + SampleWord.Views];
    const bucket = bucketOf(sample[at + SampleWord.Pieces], shape.outputFactors.length, shape.piecesPerBucket);
    for (let view = 0, next = at + SampleWord.Inputs; view < views; view++) {
      const { size } = this;
      let end = size + (BatchWord.Inputs >> 2);
      for (let left = sample[next++]; left > 0; left--) words[end++] = features[sample[next++]] * Slice.RowBytes;
      this.size = end;
      words[size + (BatchWord.Next >> 2)] = this.end;
      words[size + (BatchWord.Sample >> 2)] = index;
      words[size + (BatchWord.Output >> 2)] = (2 * bucket + Math.min(view, 1)) * Slice.RowBytes;
      this.floats[size + (BatchWord.Share >> 2)] = view === 0 ? 1 : 1 / (views - 1);
    }
  }
}

/** Sixteen of a network's neurons, while they are being fitted. Slices share nothing but the score, so threads share them out. */
export class NetworkSlice {
  readonly tables: readonly [inputs: Factored, outputs: Factored];
  /** Its share of each sample's score. */
  readonly scores: Float32Array;
  private readonly activations: number;

  /** It goes on from `prior`, if that has the same width. */
  constructor(
    private readonly memory: FitMemory,
    shape: NetworkShape,
    readonly index: number,
    prior: NetworkWeights | undefined,
    samples: number,
  ) {
    const inputs = new Factored(memory, shape.inputFactors, Slice.Neurons);
    const outputs = new Factored(memory, shape.outputFactors, 2 * Slice.Neurons);
    if (prior?.width === shape.width) {
      const known = shape.sliceOf(prior, index);
      inputs.prior.set(known.inputs);
      outputs.prior.set(known.outputs);
    } else {
      const random = new Random(index + 1);
      inputs.prior.fill(FIRST.bias, shape.biasFeature * Slice.Neurons, (shape.biasFeature + 1) * Slice.Neurons);
      inputs.scatter(random, FIRST.inputs);
      outputs.scatter(random, FIRST.outputs);
    }
    this.tables = [inputs, outputs];
    for (const table of this.tables) table.compose();
    this.scores = memory.floats(samples);
    this.activations = memory.floats(samples * shape.views * Slice.Neurons).byteOffset;
  }

  forward({ words, end }: InputBatch): void {
    const [inputs, outputs] = this.tables;
    this.scores.fill(0);
    this.memory.exports.forward(
      inputs.address,
      outputs.address,
      words.byteOffset,
      end,
      this.activations,
      this.scores.byteOffset,
    );
  }

  /** Adds to the gradients, given the slope of the loss by each sample's score. */
  backward({ words, end }: InputBatch, slopes: Float32Array): void {
    const [inputs, outputs] = this.tables;
    this.memory.exports.backward(
      inputs.address,
      outputs.address,
      words.byteOffset,
      end,
      this.activations,
      slopes.byteOffset,
    );
  }

  weights(): SliceWeights {
    return { inputs: this.tables[0].table.slice(), outputs: this.tables[1].table.slice() };
  }
}
