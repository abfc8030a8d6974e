import type { Compiler } from './compiler.js';
import { type ArmyIndex, armyOf, type Cell, type Move, Moves, NOBODY, type Piece, Pieces, toOf } from './encoding.js';
import { HELD } from './held.js';
import type { Position } from './position.js';

/** The pieces not yet seen. A position never says what a face-down piece is; a reveal is a draw from here. */
export class Pool {
  /** The pieces that the pool can hold, in the order in which a FEN lists them. */
  readonly pieces: Piece[] = [];
  /** For each of those pieces, the slot that counts it. */
  readonly slots = new Int32Array(Pieces.Count);
  /** The kind of a face-down piece. */
  hiddenKind = 0;
  private readonly heldSlot: number;

  constructor(compiler: Compiler) {
    this.heldSlot = compiler.use(HELD).slot;
  }

  count(position: Position, piece: Piece): number {
    return this.slots[piece] === 0 ? 0 : position.slots[this.slots[piece]];
  }

  /** How many pieces of an army the pool holds; of every army, for `NOBODY`. */
  size(position: Position, army: ArmyIndex = NOBODY): number {
    let size = 0;
    const { pieces, slots } = this;
    for (let i = 0; i < pieces.length; i++) {
      if (army === NOBODY || armyOf(pieces[i]) === army) size += position.slots[slots[pieces[i]]];
    }
    return size;
  }

  /** How many of a piece are still in the game, as far as is known: face up, held or in the pool. */
  alive(position: Position, piece: Piece): number {
    return position.counts[piece] + this.count(position, piece) + (position.slots[this.heldSlot] === piece ? 1 : 0);
  }

  isHidden(piece: Piece): boolean {
    return piece !== 0 && (piece & Pieces.KindMask) === this.hiddenKind;
  }

  /** Writes the pieces that may lie on a cell, or be drawn for `Cells.Nowhere`, and returns how many there are. */
  candidates(position: Position, cell: Cell, out: Int32Array): number {
    const army = armyOf(position.board[cell]);
    const { pieces } = this;
    let size = 0;
    for (let i = 0; i < pieces.length; i++) {
      const piece = pieces[i];
      if ((army === NOBODY || armyOf(piece) === army) && position.slots[this.slots[piece]] > 0) out[size++] = piece;
    }
    return size;
  }

  /** Whether the move captures a face-down piece, which only the captor sees. */
  peeks(position: Position, move: Move): boolean {
    return (move & Moves.Manual) === 0 && this.isHidden(position.board[toOf(move)]);
  }
}

/** The service under which a game's pool is found. */
export const POOL = (compiler: Compiler): Pool => new Pool(compiler);

/** The cell whose face-down piece the move shows, `Cells.Nowhere` for a draw, or -1 if chance has no part in it. */
export function revealedCell(position: Position, move: Move): Cell {
  const { reveals } = position.variant.hooks;
  for (let i = 0; i < reveals.length; i++) {
    const cell = reveals[i](position, move);
    if (cell >= 0) return cell;
  }
  return -1;
}

/** The pieces that the move may show; none if it is no reveal. */
export function outcomesOf(position: Position, move: Move): Piece[] {
  const cell = revealedCell(position, move);
  const pool = position.variant.find(POOL);
  if (cell < 0 || !pool) return [];
  const out = new Int32Array(pool.pieces.length);
  return Array.from(out.subarray(0, pool.candidates(position, cell, out)));
}
