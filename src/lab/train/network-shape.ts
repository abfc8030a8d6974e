import { armyOf, kindOf, NOBODY, type Piece } from '../../core/encoding.js';
import type { Position } from '../../core/position.js';
import { biasInput, hasTwoArmies, type NetworkWeights } from '../../eval/network.js';
import { Net } from '../../kernel/constants.js';
import type { Factor } from './factored.js';
import { Slice } from './memory-map.js';
import { isMirrored, mirrorOf } from './symmetry.js';

/** As in `Factor`. Of those tried, these gave the least error in held-out games. */
const SPREAD = { kind: 0.1, region: 0.04, line: 0.025, cell: 0.015, bias: 0.2, output: 100, bucket: 30 };
/** The output spreads are for this width, and fall with the root of a larger one. */
const USUAL_WIDTH = 32;
/** A network of this width or more has output weights for each of so many ranges of the number of pieces. */
const BUCKETS = { width: 64, count: 8 };
const MAX_INPUT_WEIGHT = 2 * Net.One;
/** Each input's two rows. */
const ROWS = [0, 1];

/** One slice's weights in floats: a row for each feature, and two for each bucket. */
export interface SliceWeights {
  readonly inputs: Float32Array;
  readonly outputs: Float32Array;
}

/** How the fitter sees a game's network. A *feature* is an input as one side sees it; all sides share its weights. */
export class NetworkShape {
  /** For each feature. */
  readonly inputFactors: Factor[][] = [];
  /** For each bucket. */
  readonly outputFactors: Factor[][];
  readonly piecesPerBucket: number;
  readonly biasFeature: number;
  /** The most that a position has. */
  readonly views: number;
  /** As the position is, and in a mirror if the game is the same in one: the feature of each row of input weights. */
  readonly features: readonly [Int32Array, Int32Array];

  constructor(
    start: Position,
    readonly width: number,
    prior?: NetworkWeights,
  ) {
    const { variant } = start;
    const { layout } = variant;
    const { files, ranks } = layout.game.board;
    const indices = new Map<string, number>();
    const featureOf = (...factors: Factor[]): number => {
      const [name] = factors[factors.length - 1];
      if (!indices.has(name)) indices.set(name, this.inputFactors.push(factors) - 1);
      return indices.get(name) as number;
    };
    const isByArmy = hasTwoArmies(variant);
    const isOwn = (piece: Piece, row: number): boolean => (isByArmy ? armyOf(piece) === row + 1 : row === 0);
    const named = (piece: Piece, row: number): string =>
      `${armyOf(piece) === NOBODY ? 'nobody' : isOwn(piece, row)} ${kindOf(piece)}`;
    const onCell = (piece: Piece, cell: number, row: number): number => {
      const { file, rank } = isByArmy ? layout.view(row + 1, cell) : layout.pointOf(cell);
      const name = named(piece, row);
      return featureOf(
        [name, SPREAD.kind],
        [`${name} half ${2 * rank < ranks}`, SPREAD.region],
        [`${name} region ${Math.floor((3 * file) / files)} ${Math.floor((4 * rank) / ranks)}`, SPREAD.region],
        [`${name} file ${file}`, SPREAD.line],
        [`${name} rank ${rank}`, SPREAD.line],
        [`${name} cell ${file} ${rank}`, SPREAD.cell],
      );
    };
    const places = [...new Array(layout.places).keys()];
    const plain = Int32Array.from([
      ...layout.pieces.flatMap((piece) => places.flatMap((cell) => ROWS.map((row) => onCell(piece, cell, row)))),
      ...layout.pieces.flatMap((piece) => ROWS.map((row) => featureOf([`${named(piece, row)} unseen`, SPREAD.kind]))),
      ...ROWS.map(() => featureOf(['bias', SPREAD.bias])),
    ]);
    const mirrors = isMirrored(variant, isByArmy ? layout.armies : [1]);
    const inMirror = (input: number, cell = input % layout.places): number =>
      mirrors && input < layout.pieceSquares ? input - cell + mirrorOf(variant, cell) : input;
    this.features = [plain, plain.map((_, index) => plain[2 * inMirror(index >> 1) + (index & 1)])];
    this.views = variant.seats;
    this.biasFeature = plain[2 * biasInput(layout)];

    const goesOn = prior?.width === width && prior.buckets > 1;
    const buckets = goesOn ? prior.buckets : width >= BUCKETS.width ? BUCKETS.count : 1;
    const pieces = start.piecesOnBoard();
    const scale = Math.sqrt(Math.min(1, USUAL_WIDTH / width));
    this.piecesPerBucket = goesOn ? prior.piecesPerBucket : Math.max(1, Math.round(pieces / buckets));
    this.outputFactors = Array.from({ length: buckets }, (_, bucket): Factor[] => [
      ['output', scale * SPREAD.output],
      ...(buckets > 1 ? [[`bucket ${bucket}`, scale * SPREAD.bucket] as const] : []),
    ]);
  }

  /** One slice of a network of this width. */
  sliceOf(network: NetworkWeights, slice: number): SliceWeights {
    const { width, features, inputFactors, outputFactors } = this;
    const first = slice * Slice.Neurons;
    const inputs = new Float32Array(inputFactors.length * Slice.Neurons);
    const outputs = new Float32Array(2 * outputFactors.length * Slice.Neurons);
    for (let i = 0; i < Slice.Neurons; i++) {
      for (let row = 0; row < features[0].length; row++) {
        inputs[features[0][row] * Slice.Neurons + i] = network.inputs[row * width + first + i] / Net.One;
      }
      for (let row = 0; row < 2 * outputFactors.length; row++) {
        const weight = network.outputs[(row % (2 * network.buckets)) * width + first + i];
        outputs[row * Slice.Neurons + i] = (weight * Net.OutputUnit) / 2 ** network.outputBits;
      }
    }
    return { inputs, outputs };
  }

  /** The network in whole numbers, as the engine plays with it. */
  join(slices: readonly SliceWeights[]): NetworkWeights {
    const { width, features, outputFactors, piecesPerBucket } = this;
    const rounded = (weight: number, most: number): number => Math.max(-most, Math.min(most, Math.round(weight)));
    const at = (index: number, row: number): number => row * Slice.Neurons + (index % Slice.Neurons);
    const sliceAt = (index: number): SliceWeights => slices[Math.floor((index % width) / Slice.Neurons)];
    const inputs = new Int16Array(features[0].length * width).map((_, index) =>
      rounded(Net.One * sliceAt(index).inputs[at(index, features[0][Math.floor(index / width)])], MAX_INPUT_WEIGHT),
    );
    const points = new Float32Array(2 * outputFactors.length * width).map(
      (_, index) => sliceAt(index).outputs[at(index, Math.floor(index / width))],
    );
    // The finest unit in which the largest weight still fits.
    const largest = points.reduce((most, weight) => Math.max(most, Math.abs(weight)), 1);
    const outputBits = Math.max(
      0,
      Math.min(Net.MaxOutputBits, Math.floor(Math.log2((Net.MaxOutput * Net.OutputUnit) / largest))),
    );
    const outputs = Int16Array.from(points, (weight) =>
      rounded((weight * 2 ** outputBits) / Net.OutputUnit, Net.MaxOutput),
    );
    return { width, inputs, outputs, buckets: outputFactors.length, piecesPerBucket, outputBits };
  }
}
