// The network's inputs, and its weights as the kernel needs them.
import { POOL } from '../core/chance.js';
import { Cells, homeArmy, NOBODY, type Piece, type Seat } from '../core/encoding.js';
import { listSeatsIn } from '../core/endings.js';
import { HANDS } from '../core/hands.js';
import type { Kernel } from '../core/kernel.js';
import type { Layout } from '../core/layout.js';
import type { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { Net, Plies } from '../kernel/constants.js';
import { Eval, Table } from '../kernel/memory-map.js';
import { firstEqualRows } from './distinct-rows.js';

/**
 * One hidden layer, seen from each side. An input has two rows of `width` weights. With two armies they are for the first
 * army's view and the second's. With more, they are for a viewer who owns the piece and for an enemy of it, and the input's
 * cell is as that viewer sees the board.
 */
export interface NetworkWeights {
  readonly width: number;
  /** The inputs are the piece-square indices, then the pieces in the pool or in hand, then the bias. */
  readonly inputs: Int16Array;
  /** For each bucket: the weights for the view of the side that is scored, then for an enemy's. */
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
export const hasTwoArmies = ({ layout }: Variant): boolean => layout.armies.length === 2;

/** 0 or 1 for the army to move; -1 while nobody knows which it is. */
export const viewToMove = (position: Position): number => Math.min(2, position.ownArmies(position.seat) >> 1) - 1;

/** What counts the pieces that are off the board. No game has both. */
const reserveOf = (variant: Variant) => variant.find(POOL) ?? variant.find(HANDS);

/** For each place: the same one as a seat sees the board. */
function seenCells(layout: Layout, seat: Seat): Int32Array {
  const seen = new Int32Array(Cells.Count);
  for (const cell of layout.cells) seen[cell] = layout.cellAt(layout.view(homeArmy(seat), cell));
  return seen;
}

/** Lists the rows of input weights that a position's views add up, as the kernel does. */
export class NetworkViews {
  private readonly seen: Int32Array[];

  constructor(private readonly position: Position) {
    const { layout, definition } = position.variant;
    this.seen = definition.seats.map((_, seat) => seenCells(layout, seat));
  }

  /** The mover first, then its enemies: armies from 0 if there are two, or else seats. None while no network sees the position. */
  viewers(): number[] {
    const { position } = this;
    if (hasTwoArmies(position.variant)) {
      const view = viewToMove(position);
      return view < 0 ? [] : [view, 1 - view];
    }
    const isEnemy = (seat: Seat): boolean => (position.ownArmies(seat) & position.enemies(position.seat)) !== 0;
    return [position.seat, ...listSeatsIn(position).filter(isEnemy)];
  }

  /** Writes one view's rows from `start` on, and returns where they end. */
  write(viewer: number, rows: Int32Array, start: number): number {
    rows[start] = 2 * biasInput(this.position.variant.layout);
    return hasTwoArmies(this.position.variant)
      ? this.writeArmyView(viewer, rows, start + 1)
      : this.writeSeatView(viewer, rows, start + 1);
  }

  /** A piece off the board comes as often as it is counted there. */
  private writeArmyView(view: number, rows: Int32Array, start: number): number {
    const { position } = this;
    const { variant, lists, listSizes } = position;
    const reserve = reserveOf(variant);
    let end = start;
    for (let army = 0; army <= 2; army++) {
      for (let i = 0; i < listSizes[army]; i++)
        rows[end++] = 2 * (lists[(army << Cells.Bits) + i] >> Cells.Bits) + view;
    }
    for (const piece of reserve?.pieces ?? []) {
      for (let left = reserve?.count(position, piece) ?? 0; left > 0; left--)
        rows[end++] = 2 * reserveInput(variant.layout, piece) + view;
    }
    return end;
  }

  /** The pieces of allies and of neutral armies are left out. */
  private writeSeatView(seat: Seat, rows: Int32Array, start: number): number {
    const { position } = this;
    const { layout } = position.variant;
    const own = position.ownArmies(seat);
    const counted = own | position.enemies(seat) | (1 << NOBODY);
    let end = start;
    for (let army = 0; army <= layout.armies.length; army++) {
      for (let i = 0; (counted >> army) & 1 && i < position.listSizes[army]; i++) {
        const cell = position.cellOf(army, i);
        rows[end++] = 2 * (layout.rows[position.board[cell]] + this.seen[seat][cell]) + ((~own >> army) & 1);
      }
    }
    return end;
  }
}

const accumulatorBytes = (width: number): number => (Plies.Max + 2) * 4 * width;

/** @internal */
export function networkBytes({ layout, slots, seats }: Variant, { width, inputs, outputs }: NetworkWeights): number {
  const addresses = 8 * (layout.pieceSquares + slots.length) + 4 * Cells.Count * seats;
  return inputs.byteLength + outputs.byteLength + accumulatorBytes(width) + addresses;
}

/** Makes room for what all the networks of one width share. */
export function prepareNetworks({ variant, arena }: Kernel, width: number): void {
  const { layout } = variant;
  arena.set(Eval.FeatureRows, arena.allocate(8 * layout.pieceSquares));
  arena.set(Eval.SlotRows, arena.allocate(8 * variant.slots.length));
  if (reserveOf(variant)) arena.set(Eval.SlotCount, variant.slots.length);
  arena.set(Eval.ViewBytes, 2 * width);
  if (!hasTwoArmies(variant)) {
    const seen = variant.definition.seats.flatMap((_, seat) => [...seenCells(layout, seat)]);
    arena.set(Eval.SeenCells, arena.add(Int32Array.from(seen)));
  }
  arena.set(Eval.Accumulators, arena.allocate(accumulatorBytes(width), 64));
}

/** Copies a network into a prepared kernel, and returns the function that makes it the one in use. */
export function writeNetwork({ variant, arena }: Kernel, network: NetworkWeights): () => void {
  const { layout } = variant;
  const { width, inputs, buckets, piecesPerBucket } = network;
  const rows = arena.add(inputs);
  const outputs = arena.add(network.outputs);
  const reserve = reserveOf(variant);
  // Equal rows share an address, so that they take up the cache once.
  const firsts = firstEqualRows(inputs, width);
  const addressOf = (row: number): number => rows + 2 * width * firsts[row];
  const point = (table: Eval, index: number, input: number): void => {
    arena.set(arena.get(table) + 8 * index, addressOf(2 * input));
    arena.set(arena.get(table) + 8 * index + 4, addressOf(2 * input + 1));
  };
  return () => {
    for (let index = 0; index < layout.pieceSquares; index++) point(Eval.FeatureRows, index, index);
    if (reserve) {
      for (const piece of reserve.pieces) point(Eval.SlotRows, reserve.slots[piece], reserveInput(layout, piece));
    }
    arena.set(Eval.Bias, rows + 4 * width * biasInput(layout));
    arena.set(Eval.OutputShift, Net.ScoreShift + network.outputBits);
    for (let pieces = 0; pieces < Cells.Count; pieces++) {
      arena.set(Table.Outputs + 4 * pieces, outputs + 4 * width * bucketOf(pieces, buckets, piecesPerBucket));
    }
  };
}
