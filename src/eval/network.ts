// The network's inputs, and its weights as the kernel needs them.
import { POOL } from '../core/chance.js';
import { Cells, type Piece } from '../core/encoding.js';
import { HANDS } from '../core/hands.js';
import type { Kernel } from '../core/kernel.js';
import type { Layout } from '../core/layout.js';
import type { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { Net, Plies } from '../kernel/constants.js';
import { Eval, Table } from '../kernel/memory-map.js';
import { firstEqualRows } from './distinct-rows.js';

/** One hidden layer, seen by each of two armies. A row has `width` weights for the first army, then the second's. */
export interface NetworkWeights {
  readonly width: number;
  /** A row for each piece-square index, then one for each piece in the pool or in hand, then the bias. */
  readonly inputs: Int16Array;
  /** For each bucket: the weights for the view of the army to move, then for the other's. */
  readonly outputs: Int16Array;
  /** The number of pieces on the board chooses the bucket. */
  readonly buckets: number;
  readonly piecesPerBucket: number;
  /** How many times the unit of the output weights has been halved. */
  readonly outputBits: number;
}

export const bucketOf = (pieces: number, buckets: number, piecesPerBucket: number): number =>
  Math.min(buckets - 1, Math.floor(pieces / piecesPerBucket));

export const reserveInput = (layout: Layout, piece: Piece): number =>
  layout.pieceSquares + layout.pieces.indexOf(piece);
export const biasInput = (layout: Layout): number => layout.pieceSquares + layout.pieces.length;

/** @internal */
export const takesNetwork = ({ seats, layout }: Variant): boolean => seats === 2 && layout.armies.length === 2;

/** 0 or 1 for the army to move; -1 while nobody knows which it is. */
export const viewToMove = (position: Position): number => Math.min(2, position.ownArmies(position.seat) >> 1) - 1;

/** What counts the pieces that are off the board. No game has both. */
const reserveOf = (variant: Variant) => variant.find(POOL) ?? variant.find(HANDS);

/** Calls `visit` with each input that is on. A piece off the board comes as often as it is counted there. */
export function eachInput(position: Position, visit: (input: number) => void): void {
  const { variant, lists, listSizes } = position;
  const { layout } = variant;
  const reserve = reserveOf(variant);
  visit(biasInput(layout));
  for (let army = 0; army <= 2; army++) {
    for (let i = 0; i < listSizes[army]; i++) visit(lists[(army << Cells.Bits) + i] >> Cells.Bits);
  }
  for (const piece of reserve?.pieces ?? []) {
    for (let left = reserve?.count(position, piece) ?? 0; left > 0; left--) visit(reserveInput(layout, piece));
  }
}

const accumulatorBytes = (width: number): number => (Plies.Max + 2) * 4 * width;

/** @internal */
export function networkBytes({ layout, slots }: Variant, { width, inputs, outputs }: NetworkWeights): number {
  return inputs.byteLength + outputs.byteLength + accumulatorBytes(width) + 8 * (layout.pieceSquares + slots.length);
}

export function writeNetwork({ variant, arena }: Kernel, network: NetworkWeights): void {
  const { layout } = variant;
  const { width, inputs, buckets, piecesPerBucket } = network;
  const rows = arena.add(inputs);
  // Equal rows share an address, so that they take up the cache once.
  const firsts = firstEqualRows(inputs, width);
  const addressOf = (row: number): number => rows + 2 * width * firsts[row];
  const point = (address: number, input: number): void => {
    arena.set(address, addressOf(2 * input));
    arena.set(address + 4, addressOf(2 * input + 1));
  };
  const featureRows = arena.allocate(8 * layout.pieceSquares);
  const slotRows = arena.allocate(8 * variant.slots.length);
  for (let pieceSquare = 0; pieceSquare < layout.pieceSquares; pieceSquare++)
    point(featureRows + 8 * pieceSquare, pieceSquare);
  const reserve = reserveOf(variant);
  if (reserve) {
    for (const piece of reserve.pieces) point(slotRows + 8 * reserve.slots[piece], reserveInput(layout, piece));
    arena.set(Eval.SlotCount, variant.slots.length);
  }
  arena.set(Eval.FeatureRows, featureRows);
  arena.set(Eval.SlotRows, slotRows);
  arena.set(Eval.Bias, rows + 4 * width * biasInput(layout));
  arena.set(Eval.ViewBytes, 2 * width);
  arena.set(Eval.OutputShift, Net.ScoreShift + network.outputBits);
  const outputs = arena.add(network.outputs);
  for (let pieces = 0; pieces < Cells.Count; pieces++) {
    arena.set(Table.Outputs + 4 * pieces, outputs + 4 * width * bucketOf(pieces, buckets, piecesPerBucket));
  }
  arena.set(Eval.Accumulators, arena.allocate(accumulatorBytes(width), 64));
}
