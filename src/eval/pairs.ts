// The pair terms: what two pieces are worth together, by the files and ranks between them, wherever on the board they stand.
import type { Cell } from '../core/encoding.js';
import type { Kernel } from '../core/kernel.js';
import type { Layout } from '../core/layout.js';
import type { Variant } from '../core/variant.js';
import { Eval } from '../kernel/memory-map.js';
import { hasTwoArmies } from './network.js';

/** A larger table would not stay in the processor's cache. */
const MAX_ENTRIES = 2 ** 18;

/** How many ways one cell can lie from another. */
export const countOffsets = (files: number, ranks: number): number => (2 * files - 1) * (2 * ranks - 1);

/**
 * Numbers the entries of a game's pair table, by the first piece, the second, and the second's offset from the first. An entry
 * is two tapered scores for the army to move: if that is the first army, and if it is the second. A pair has an entry in either
 * order, and the two are equal.
 */
export class PairIndex {
  readonly offsets: number;
  /** By piece-square index. A pair's entry is the sum of the first piece's number here, and the second's in `seconds`. */
  readonly firsts: Int32Array;
  readonly seconds: Int32Array;

  constructor(private readonly layout: Layout) {
    const { files, ranks } = layout.game.board;
    this.offsets = countOffsets(files, ranks);
    this.firsts = new Int32Array(layout.pieceSquares);
    this.seconds = new Int32Array(layout.pieceSquares);
    for (const [index, piece] of layout.pieces.entries()) {
      for (const cell of layout.cells) {
        this.firsts[layout.rows[piece] + cell] = this.startOf(index, 0) + (this.offsets >> 1) - this.spotOf(cell);
        this.seconds[layout.rows[piece] + cell] = this.startOf(0, index) + this.spotOf(cell);
      }
    }
  }

  /** The first entry of two pieces, which are given by their places in the layout's list. */
  startOf(first: number, second: number): number {
    return (first * this.layout.pieces.length + second) * this.offsets;
  }

  offsetOf(first: Cell, second: Cell): number {
    return (this.offsets >> 1) + this.spotOf(second) - this.spotOf(first);
  }

  /** The entry of the same pair in the other order. */
  reversed(entry: number): number {
    const { offsets } = this;
    const { length } = this.layout.pieces;
    const both = Math.floor(entry / offsets);
    return this.startOf(both % length, Math.floor(both / length)) + offsets - 1 - (entry % offsets);
  }

  /** Ranks lie so far apart that the difference of two spots tells both the files and the ranks between them. */
  private spotOf(cell: Cell): number {
    const { file, rank } = this.layout.pointOf(cell);
    return file + rank * (2 * this.layout.game.board.files - 1);
  }
}

/** A table of zeros, or nothing if the game takes no pair terms. */
export function blankPairs(variant: Variant): Int32Array | undefined {
  const { files, ranks } = variant.definition.board;
  const entries = variant.layout.pieces.length ** 2 * countOffsets(files, ranks);
  return hasTwoArmies(variant) && entries <= MAX_ENTRIES ? new Int32Array(2 * entries) : undefined;
}

/** Fills in a table that has each pair in at least one order. No piece makes a pair with what is on its own cell. */
export function completePairs(layout: Layout, pairs: Int32Array): void {
  const index = new PairIndex(layout);
  for (let entry = 0; entry < pairs.length / 2; entry++) {
    const other = index.reversed(entry);
    const isOneCell = entry % index.offsets === index.offsets >> 1;
    for (let view = 0; view < 2; view++) {
      const score = isOneCell ? 0 : pairs[2 * entry + view] || pairs[2 * other + view];
      pairs[2 * entry + view] = score;
      pairs[2 * other + view] = score;
    }
  }
}

/** @internal */
export const pairBytes = ({ layout }: Variant, pairs: Int32Array): number => pairs.byteLength + 8 * layout.pieceSquares;

export function writePairs({ variant: { layout }, arena }: Kernel, pairs: Int32Array): void {
  const { firsts, seconds } = new PairIndex(layout);
  // The kernel adds an entry as one 64-bit number, so a negative low word borrows from the high one.
  const table = arena.add(pairs.map((score, at) => (at % 2 === 1 ? score + (pairs[at - 1] >> 31) : score)));
  const terms = new Int32Array(2 * layout.pieceSquares);
  for (let pieceSquare = 0; pieceSquare < layout.pieceSquares; pieceSquare++) {
    terms[2 * pieceSquare] = table + 8 * firsts[pieceSquare];
    terms[2 * pieceSquare + 1] = 8 * seconds[pieceSquare];
  }
  arena.set(Eval.PairAddresses, arena.add(terms));
}
