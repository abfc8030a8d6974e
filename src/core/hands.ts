// Hands: the pieces that a seat holds off the board and may drop. The kernel lists and plays drops from these tables.
import { Game } from '../kernel/memory-map.js';
import { Drop, Hands as Offset } from '../kernel/structs.js';
import type { Arena } from './arena.js';
import { armyOf, type Cell, dropOf, homeArmy, kindOf, type Piece, Pieces } from './encoding.js';
import type { Layout } from './layout.js';
import type { Position } from './position.js';

/** One way to drop a piece. */
export interface DropRule {
  /** As it is in the hand, and as it then stands on the board. */
  readonly held: Piece;
  readonly piece: Piece;
  readonly cells: readonly Cell[];
  /** A file that has so many of the piece is closed to it. */
  readonly perFile?: number;
}

/** A mechanic fills this in while it binds. */
export class Hands {
  /** The pieces that a hand can hold, army by army, in the order in which they are listed. */
  readonly pieces: Piece[] = [];
  /** By piece: the state slot that counts it, or 0. These slots follow one another. */
  readonly slots = new Int32Array(Pieces.Count);
  /** By piece: what its capture adds to the enemy's hand, or 0. */
  readonly captured = new Uint8Array(Pieces.Count);
  readonly drops: DropRule[] = [];
  takesCaptures = false;
  mayCheck = true;

  count({ slots }: Position, piece: Piece): number {
    return this.slots[piece] === 0 ? 0 : slots[this.slots[piece]];
  }

  isEmpty(position: Position): boolean {
    return this.pieces.every((piece) => this.count(position, piece) === 0);
  }
}

export const HANDS = (): Hands => new Hands();

export function writeHands(hands: Hands, layout: Layout, arena: Arena): void {
  const { slots, pieces } = hands;
  const table = arena.allocate(Offset.Size, 64);
  arena.set(Game.Hands, table);
  arena.set(table + Offset.FirstSlot, slots[pieces[0]]);
  arena.set(table + Offset.EndSlot, slots[pieces[0]] + pieces.length);
  arena.set(table + Offset.FileCount, layout.files);
  for (const cell of layout.cells) arena.setBit(table + Offset.Files + 64 * layout.pointOf(cell).file, cell);
  for (const piece of pieces) arena.bytes[table + Offset.Pieces + slots[piece]] = piece;
  for (const piece of layout.pieces)
    arena.halves[(table + Offset.CaptureSlots) / 2 + piece] = slots[hands.captured[piece]];
  for (const seat of layout.game.seats.keys()) {
    arena.set(table + Offset.Drops + 4 * seat, arena.allocate(0, 8));
    for (const { held, piece, cells, perFile = 0 } of hands.drops) {
      if (armyOf(piece) !== homeArmy(seat)) continue;
      const drop = arena.allocate(Drop.Size, 8);
      arena.words.set([dropOf(kindOf(piece), 0), piece, slots[held], perFile], drop / 4);
      for (const cell of cells) arena.setBit(drop + Drop.Cells, cell);
      arena.halves[(table + Offset.DropSlots) / 2 + piece] = slots[held];
    }
    arena.set(table + Offset.Drops + 4 * (seat + 1), arena.allocate(0, 8));
  }
}
