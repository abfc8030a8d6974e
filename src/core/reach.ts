import { Cells, lowestBit, type Piece, Pieces, toOf, Want } from './encoding.js';
import { Reach } from './kernel/memory-map.js';
import type { MoveList } from './move-list.js';
import type { Position } from './position.js';
import { walk } from './walk.js';

export { Reach };

/**
 * Prices what pieces reach: the cells that they could move to, and the pieces of either side that they bear on. Pins
 * and the moves that mechanics add are left out.
 */
export class ReachMeter {
  /** From `piece * Reach.Size` on: that piece's prices. */
  readonly prices: Int32Array;
  /** Rows of a byte for each place, which say how it lies to some target. The caller fills them in. */
  readonly bearings: Uint8Array;
  private readonly reaching: Uint8Array;
  private readonly list: MoveList;
  private readonly everyone: number;

  /** Only the pieces given are looked at. */
  constructor(
    private readonly position: Position,
    pieces: readonly Piece[],
  ) {
    const { kernel, variant } = position;
    const { places, armies } = variant.layout;
    this.prices = kernel?.prices ?? new Int32Array(Pieces.Count * Reach.Size);
    this.bearings = kernel?.bearings ?? new Uint8Array(places * (places + 1));
    this.reaching = kernel?.reaching ?? new Uint8Array(Pieces.Count);
    this.list = kernel?.spare ?? position.newList();
    this.everyone = (2 << armies.length) - 2;
    this.reaching.fill(0);
    for (const piece of pieces) this.reaching[piece] = 1;
  }

  /** The sum of the prices for some armies. `touches` is `Reach.Moving` or `Reach.Waiting`; `row` is of `bearings`. */
  sum(armies: number, touches: Reach, row: number): number {
    const { kernel } = this.position;
    if (kernel === undefined) return this.sumPlainly(armies, touches, row);
    return kernel.reach(armies, this.everyone, touches, kernel.bearingsAddress + row, this.list.address);
  }

  /** Calls `visit` with the index of each price in that sum. */
  each(armies: number, touches: Reach, row: number, visit: (index: number) => void): void {
    const { position, bearings } = this;
    const { board, lists, listSizes } = position;
    const { moves } = this.list;
    for (let rest = armies; rest !== 0; rest &= rest - 1) {
      const army = lowestBit(rest);
      for (let slot = army << Cells.Bits; slot < (army << Cells.Bits) + listSizes[army]; slot++) {
        const piece = board[lists[slot] & Cells.Mask];
        if (this.reaching[piece] === 0) continue;
        const table = piece * Reach.Size;
        const size = walk(position, slot, slot + 1, Want.All, moves, 0, this.everyone);
        let free = 0;
        for (let i = 0; i < size; i++) {
          const cell = toOf(moves[i]);
          if (board[cell] === 0) free++;
          visit(table + touches + board[cell]);
          visit(table + Reach.Pressure + bearings[row + cell]);
        }
        visit(table + Reach.Freedom + Math.min(free, Reach.MostFree));
      }
    }
  }

  private sumPlainly(armies: number, touches: Reach, row: number): number {
    let sum = 0;
    this.each(armies, touches, row, (index) => {
      sum = (sum + this.prices[index]) | 0;
    });
    return sum;
  }
}
