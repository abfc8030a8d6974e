import { POOL } from '../../core/chance.js';
import { Cells, Moves, type Piece, Pieces } from '../../core/encoding.js';
import type { Layout } from '../../core/layout.js';
import { Entry, Frame, type Position } from '../../core/position.js';
import type { Variant } from '../../core/variant.js';
import { Assembly } from '../../core/wasm.js';
import { BINARY } from './binary.js';
import { type Arithmetic, plainArithmetic } from './plain.js';

/** One hidden layer, seen by each of two armies. A row has `width` weights for the first army, then the second's. */
export interface NetworkWeights {
  readonly width: number;
  /** A row for each spot, then one for each piece in the pool, then the bias. */
  readonly inputs: Int16Array;
  /** For the view of the army to move, then for the other's. */
  readonly outputs: Int16Array;
}

export const poolInput = (layout: Layout, piece: Piece): number => layout.spots + layout.pieces.indexOf(piece);
export const biasInput = (layout: Layout): number => layout.spots + layout.pieces.length;

export const takesNetwork = ({ seats, layout }: Variant): boolean => seats === 2 && layout.armies.length === 2;

/** 0 or 1 for the army to move; -1 while nobody knows which it is. */
export const viewToMove = (position: Position): number => Math.min(2, position.commands(position.seat) >> 1) - 1;

/** Calls `visit` with each input that is on. A piece in the pool comes as often as the pool holds it. */
export function eachInput(position: Position, visit: (input: number) => void): void {
  const { variant, lists, listSizes } = position;
  const { layout } = variant;
  const pool = variant.find(POOL);
  visit(biasInput(layout));
  for (let army = 0; army <= 2; army++) {
    for (let i = 0; i < listSizes[army]; i++) visit(lists[(army << Cells.Bits) + i] >> Cells.Bits);
  }
  for (const piece of pool?.pieces ?? []) {
    for (let left = pool?.count(position, piece) ?? 0; left > 0; left--) visit(poolInput(layout, piece));
  }
}

const SIMD = new Assembly<Arithmetic>(BINARY);

/** A network whose sums follow the moves, ply by ply. It runs in WebAssembly if the position's generator does. */
export class Network {
  private readonly update: Arithmetic['update'];
  private readonly output: Arithmetic['output'];
  // The memory holds the output weights, a row of zeros, the inputs' rows, and a row of sums for each ply.
  /** The bytes in a row, which is also the address of the zeros. */
  private readonly size: number;
  private readonly firstSums: number;
  /** By piece: the address of its row for cell 0. */
  private readonly pieceRows = new Int32Array(Pieces.Count);
  /** By word: the address of the row of the pool's piece that it counts, or 0. */
  private readonly wordRows: Int32Array;
  private top: number;

  constructor(
    private readonly position: Position,
    { width, inputs, outputs }: NetworkWeights,
    plies: number,
  ) {
    const { layout, words } = position.variant;
    this.size = 4 * width;
    this.firstSums = this.addressOf(biasInput(layout) + 1);
    this.top = this.firstSums;
    const bytes = this.firstSums + (plies + 1) * this.size;
    const fast = position.kernel && SIMD.runs ? SIMD.start(bytes) : undefined;
    const memory = new Int16Array(fast?.buffer ?? new ArrayBuffer(bytes));
    const arithmetic = fast?.exports ?? plainArithmetic(memory);
    this.update = arithmetic.update;
    this.output = arithmetic.output;
    memory.set(outputs);
    memory.set(inputs, this.addressOf(0) / 2);
    for (const piece of layout.pieces) this.pieceRows[piece] = this.addressOf(layout.rows[piece]);
    this.wordRows = new Int32Array(words.length);
    const pool = position.variant.find(POOL);
    for (const piece of pool?.pieces ?? []) {
      this.wordRows[pool?.words[piece] ?? 0] = this.addressOf(poolInput(layout, piece));
    }
  }

  /** Starts afresh from the position as it stands. */
  reset(): void {
    const { size: zeros, firstSums } = this;
    this.top = firstSums;
    this.update(firstSums, zeros, zeros, zeros, zeros, this.size);
    eachInput(this.position, (input) => this.change(this.addressOf(input), zeros));
  }

  /** Follows the ply just made. */
  push(): void {
    const { position, size } = this;
    const { frames, journal, journalSize } = position;
    const frame = (position.ply - 1) * Frame.Size;
    const move = frames[frame + Frame.Move];
    const mover = move & Moves.Manual ? 0 : frames[frame + Frame.Mover];
    const to = (move >> Cells.Bits) & Cells.Mask;
    const taken = this.rowOf(frames[frame + Frame.Victim], to);
    const before = this.top;
    this.top = before + size;
    this.update(before + size, before, this.rowOf(mover, to), this.rowOf(mover, move & Cells.Mask), taken, size);
    for (let at = frames[frame + Frame.JournalSize]; at < journalSize; at += Entry.Size) {
      const place = journal[at + Entry.Place];
      const old = journal[at + Entry.Old];
      const now = journal[at + Entry.New];
      if (place >= 0) this.change(this.rowOf(now, place), this.rowOf(old, place));
      else if (this.wordRows[~place] !== 0) this.recount(this.wordRows[~place], old, now);
    }
  }

  pop(): void {
    this.top -= this.size;
  }

  /** For the seat to move. */
  score(): number {
    const view = viewToMove(this.position);
    const half = this.size >> 1;
    return view < 0 ? 0 : this.output(this.top + view * half, this.top + (1 - view) * half, half);
  }

  private addressOf(input: number): number {
    return (input + 2) * this.size;
  }

  private rowOf(piece: Piece, cell: number): number {
    return piece === 0 ? this.size : this.pieceRows[piece] + Math.imul(cell, this.size);
  }

  private change(added: number, removed: number): void {
    this.update(this.top, this.top, added, removed, this.size, this.size);
  }

  private recount(row: number, old: number, now: number): void {
    for (let count = old; count < now; count++) this.change(row, this.size);
    for (let count = old; count > now; count--) this.change(this.size, row);
  }
}
