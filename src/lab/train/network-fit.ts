import { armyOf, kindOf, NOBODY, type Piece } from '../../core/encoding.js';
import type { Random } from '../../core/random.js';
import type { Variant } from '../../core/variant.js';
import { biasInput, type NetworkWeights } from '../../eval/network.js';
import { Net } from '../../kernel/constants.js';
import { type Factor, Factored } from './factored.js';
import { isMirrored, mirrorOf } from './symmetry.js';
import type { Workshop } from './workshop.js';

/** As in `Factor`. Of those tried, these gave the least error in held-out games, after some thousands of games. */
const SPREAD = { kind: 0.1, region: 0.04, line: 0.025, cell: 0.015, bias: 0.2, output: 100 };
/** A new network starts with every neuron somewhat active, and its weights within this share of their spreads. */
const FIRST = { bias: 0.3, inputs: 0.5, outputs: 0.5 };
/** Pieces on the board and in the pool. */
const MAX_INPUTS = 4096;
const MAX_INPUT_WEIGHT = 2 * Net.One;

/** Two rows for each input. The armies share all factors, each seeing the board from its own side. */
function inputFactors({ layout }: Variant): Factor[][] {
  const { files, ranks } = layout.game.board;
  const named = (piece: Piece, army: number): string =>
    `${armyOf(piece) === NOBODY ? 'nobody' : armyOf(piece) === army} ${kindOf(piece)}`;
  const onCell = (piece: Piece, cell: number, army: number): Factor[] => {
    const { file, rank } = layout.view(army, cell);
    const name = named(piece, army);
    return [
      [name, SPREAD.kind],
      [`${name} half ${2 * rank < ranks}`, SPREAD.region],
      [`${name} region ${Math.floor((3 * file) / files)} ${Math.floor((4 * rank) / ranks)}`, SPREAD.region],
      [`${name} file ${file}`, SPREAD.line],
      [`${name} rank ${rank}`, SPREAD.line],
      [`${name} cell ${file} ${rank}`, SPREAD.cell],
    ];
  };
  const places = [...new Array(layout.places).keys()];
  const both = (factors: (army: number) => Factor[]): Factor[][] => layout.armies.map(factors);
  return [
    ...layout.pieces.flatMap((piece) => places.flatMap((cell) => both((army) => onCell(piece, cell, army)))),
    ...layout.pieces.flatMap((piece) => both((army) => [[`${named(piece, army)} unseen`, SPREAD.kind]])),
    ...both(() => [['bias', SPREAD.bias]]),
  ];
}

/** A network in floats, while it is being fitted. */
export class NetworkFit {
  readonly tables: readonly [inputs: Factored, outputs: Factored];
  /** By input, as it is and in a mirror: the byte offset of its rows. */
  private readonly offsets: readonly Int32Array[];
  private readonly list: Int32Array;
  private readonly sums: number;
  private end = 0;
  private view = 0;

  /** It goes on from `prior`, if that has the same width. */
  constructor(
    private readonly workshop: Workshop,
    variant: Variant,
    private readonly width: number,
    prior: NetworkWeights | undefined,
    random: Random,
  ) {
    const { layout } = variant;
    const inputs = new Factored(workshop, inputFactors(variant), width);
    const outputs = new Factored(workshop, [[['output', SPREAD.output]]], 2 * width);
    if (prior?.width === width) {
      inputs.prior.set(Float32Array.from(prior.inputs, (weight) => weight / Net.One));
      outputs.prior.set(Float32Array.from(prior.outputs, (weight) => weight * Net.OutputUnit));
    } else {
      inputs.prior.fill(FIRST.bias, 2 * width * biasInput(layout));
      inputs.scatter(random, FIRST.inputs);
      outputs.scatter(random, FIRST.outputs);
    }
    this.tables = [inputs, outputs];
    this.list = workshop.words(MAX_INPUTS);
    this.sums = workshop.floats(2 * width).byteOffset;
    const mirrors = isMirrored(variant, layout.armies);
    const inMirror = (input: number, cell = input % layout.places): number =>
      mirrors && input < layout.pieceSquares ? input - cell + mirrorOf(variant, cell) : input;
    const all = Int32Array.from(new Array(biasInput(layout) + 1).keys());
    this.offsets = [all, all.map((input) => inMirror(input))].map((each) => each.map((input) => 8 * width * input));
  }

  /** The score for the inputs from `first` to `end` of `words`. `mirror` is 0 or 1. */
  forward(words: Int32Array, first: number, end: number, view: number, mirror: number): number {
    const { list, tables } = this;
    const offsets = this.offsets[mirror];
    for (let i = first; i < end; i++) list[i - first] = offsets[words[i]];
    this.end = list.byteOffset + 4 * (end - first);
    this.view = view;
    return this.workshop.run.forward(tables[0].address, tables[1].address, list.byteOffset, this.end, view, this.sums);
  }

  /** Adds to the gradients, given the slope of the loss by that score. */
  backward(slope: number): void {
    const { list, tables, end, view, sums } = this;
    this.workshop.run.backward(tables[0].address, tables[1].address, list.byteOffset, end, view, sums, slope);
  }

  /** In whole numbers, as the engine plays with it. */
  weights(): NetworkWeights {
    const rounded = ({ table }: Factored, scale: number, most: number): Int16Array =>
      Int16Array.from(table, (weight) => Math.max(-most, Math.min(most, Math.round(weight * scale))));
    return {
      width: this.width,
      inputs: rounded(this.tables[0], Net.One, MAX_INPUT_WEIGHT),
      outputs: rounded(this.tables[1], 1 / Net.OutputUnit, Net.MaxOutput),
    };
  }
}
