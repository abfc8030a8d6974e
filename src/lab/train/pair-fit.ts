import { armyOf, kindOf, NOBODY, type Piece } from '../../core/encoding.js';
import type { Variant } from '../../core/variant.js';
import { PairIndex } from '../../eval/pairs.js';
import { endingOf, openingOf, tapered } from '../../eval/weights.js';
import { Pair } from '../../kernel/constants.js';
import { type Factor, Factored } from './factored.js';
import type { FitMemory } from './fit-memory.js';
import { taperOf } from './linear-fit.js';
import { COLUMNS } from './linear-rows.js';
import { MAX_VIEW_WORDS, SampleWord } from './samples.js';
import { isMirrored } from './symmetry.js';

/** As in `Factor`, for pieces on neighbouring cells. */
const SPREAD = { offset: 4, turn: 4, file: 2 };
/** With each further step between the pieces, the spreads of an offset are divided by so much more. */
const FALL = 0.3;
const TAPER_SHARE = 0.7;
const MAX_POINTS = 500;

const factor = (name: string, spread: number): Factor => [name, spread, TAPER_SHARE * spread];

/**
 * The pair terms, while they are being fitted. A row of `table` is what a piece gains by a partner, as its own army sees the board,
 * so the armies share it. A score of the pair table is its prior, and a row for each of its two pieces.
 */
export class PairFit {
  private readonly table: Factored;
  private readonly index: PairIndex;
  /** For each score of the pair table, as its first piece sees it: the row's place in `table`, and 1, -1 or 0 for its sign. */
  private readonly rows: Int32Array;
  private readonly signs: Int8Array;
  /** For each score: the same one with the pieces in the other order. */
  private readonly reversed: Int32Array;
  /** For each score: its mean and its taper, as in `COLUMNS`. */
  private readonly weights: Float32Array;
  private readonly gradients: Float32Array;
  /** The current sample's pieces, as parts of an index of `weights`. */
  private readonly firsts = new Int32Array(MAX_VIEW_WORDS);
  private readonly seconds = new Int32Array(MAX_VIEW_WORDS);

  constructor(
    memory: FitMemory,
    private readonly variant: Variant,
    private readonly prior: Int32Array,
  ) {
    this.index = new PairIndex(variant.layout);
    this.rows = new Int32Array(prior.length);
    this.signs = new Int8Array(prior.length);
    this.reversed = prior.map((_, at) => 2 * this.index.reversed(at >> 1) + (at & 1));
    this.weights = new Float32Array(2 * prior.length);
    this.gradients = new Float32Array(2 * prior.length);
    this.table = new Factored(memory, this.numberRows(), COLUMNS);
    this.compose();
  }

  score(words: Int32Array, at: number): number {
    const { weights, firsts, seconds } = this;
    let mean = 0;
    let taper = 0;
    for (let i = this.listPieces(words, at) - 1; i > 0; i--) {
      for (let j = 0, first = firsts[i]; j < i; j++) {
        mean += weights[first + seconds[j]];
        taper += weights[first + seconds[j] + 1];
      }
    }
    return mean + taper * taperOf(words, at);
  }

  /** Adds to the gradients, given the slope of the loss by the sample's score. */
  backward(words: Int32Array, at: number, slope: number): void {
    const { gradients, firsts, seconds } = this;
    const taper = slope * taperOf(words, at);
    for (let i = this.listPieces(words, at) - 1; i > 0; i--) {
      for (let j = 0, first = firsts[i]; j < i; j++) {
        gradients[first + seconds[j]] += slope;
        gradients[first + seconds[j] + 1] += taper;
      }
    }
  }

  /** As `Factored.adamStep`. */
  adamStep(rate: number, weightDecay: number): void {
    const { rows, signs, reversed, gradients } = this;
    const byRow = this.table.gradients;
    for (let at = 0; at < rows.length; at++) {
      byRow[rows[at]] += signs[at] * (gradients[2 * at] + gradients[2 * reversed[at]]);
      byRow[rows[at] + 1] += signs[at] * (gradients[2 * at + 1] + gradients[2 * reversed[at] + 1]);
    }
    gradients.fill(0);
    this.table.adamStep(rate, weightDecay);
    this.compose();
  }

  /** As `Factored.shrink`. */
  shrink(share: number): void {
    this.table.shrink(share);
    this.compose();
  }

  /** The pair table in whole numbers, as the engine plays with it. */
  pairs(): Int32Array {
    const { weights } = this;
    const units = (points: number): number => Pair.Units * Math.max(-MAX_POINTS, Math.min(MAX_POINTS, points));
    return this.prior.map((_, at) =>
      tapered(units(weights[2 * at] + weights[2 * at + 1]), units(weights[2 * at] - weights[2 * at + 1])),
    );
  }

  private compose(): void {
    const { rows, signs, reversed, weights, prior } = this;
    const { table } = this.table;
    for (let at = 0; at < rows.length; at++) {
      const other = reversed[at];
      const opening = openingOf(prior[at]) / (2 * Pair.Units);
      const ending = endingOf(prior[at]) / (2 * Pair.Units);
      weights[2 * at] = opening + ending + (signs[at] * table[rows[at]] + signs[other] * table[rows[other]]);
      weights[2 * at + 1] =
        opening - ending + (signs[at] * table[rows[at] + 1] + signs[other] * table[rows[other] + 1]);
    }
  }

  /** Lists the pieces of the mover's view, which follow its bias, and returns how many there are. */
  private listPieces(words: Int32Array, at: number): number {
    const { firsts, seconds } = this.index;
    const start = at + SampleWord.Inputs;
    const end = words[at + SampleWord.Views] > 0 ? start + words[start] : 0;
    let count = 0;
    for (let i = start + 2; i <= end && words[i] >> 1 < firsts.length; i++) {
      this.firsts[count] = 4 * firsts[words[i] >> 1] + 2 * (words[i] & 1);
      this.seconds[count++] = 4 * seconds[words[i] >> 1];
    }
    return count;
  }

  /** Fills in `rows` and `signs`, and returns the factors of each row. */
  private numberRows(): Factor[][] {
    const { index, variant } = this;
    const { layout } = variant;
    const factors: Factor[][] = [[]];
    const numbers = new Map<string, number>();
    const rowOf = (pair: string, files: number, ranks: number, isMoving: boolean): number => {
      const name = `${pair} ${files} ${ranks} ${isMoving}`;
      if (!numbers.has(name)) {
        const nearness = 1 / (1 + FALL * (Math.max(Math.abs(files), Math.abs(ranks)) - 1));
        numbers.set(name, factors.length);
        factors.push([
          factor(`${pair} file ${files} ${Math.sign(ranks)}`, SPREAD.file),
          factor(`${pair} ${files} ${ranks}`, nearness * SPREAD.offset),
          factor(name, nearness * SPREAD.turn),
        ]);
      }
      return numbers.get(name) as number;
    };
    const nameOf = (piece: Piece, partner: Piece): string =>
      `${kindOf(piece)} ${armyOf(partner) === NOBODY ? 'nobody' : armyOf(partner) === armyOf(piece)} ${kindOf(partner)}`;
    const offsets = layout.armies.map((army) => this.offsetsSeenBy(army));
    for (const [first, piece] of layout.pieces.entries()) {
      for (const [second, partner] of armyOf(piece) === NOBODY ? [] : layout.pieces.entries()) {
        for (const [offset, [files, ranks]] of offsets[armyOf(piece) - 1]) {
          for (const view of [0, 1]) {
            const at = 2 * (index.startOf(first, second) + offset) + view;
            const isMoving = armyOf(piece) === view + 1;
            this.rows[at] = COLUMNS * rowOf(nameOf(piece, partner), files, ranks, isMoving);
            this.signs[at] = isMoving ? 1 : -1;
          }
        }
      }
    }
    return factors;
  }

  /** The files and ranks of each offset between two cells. Left and right are one, where the game makes no difference. */
  private offsetsSeenBy(army: number): Map<number, [files: number, ranks: number]> {
    const { layout } = this.variant;
    const mirrors = isMirrored(this.variant, layout.armies);
    const offsets = new Map<number, [number, number]>();
    for (const from of layout.cells) {
      for (const to of layout.cells.filter((cell) => cell !== from)) {
        const [a, b] = [layout.view(army, from), layout.view(army, to)];
        const files = b.file - a.file;
        offsets.set(this.index.offsetOf(from, to), [mirrors ? Math.abs(files) : files, b.rank - a.rank]);
      }
    }
    return offsets;
  }
}
