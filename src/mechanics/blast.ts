// What an explosion destroys. The rules of check and castling ask too, since no capture may blow up a guarded piece.
import { checkFlagsAt, isGuarded } from '../core/attacks.js';
import { armyOf, type Cell, CheckFlag, type Piece, type Seat } from '../core/encoding.js';
import type { Position } from '../core/position.js';

/** The mechanic of explosions fills this in while it binds. */
export class Blast {
  /** By cell: its neighbours. Empty in a game without explosions. */
  neighbours: readonly (readonly Cell[])[] = [];
  /** The masks of the kinds that an explosion destroys on the capture's own cell, and on a neighbouring one. */
  atCentre = 0;
  nearby = 0;

  /** Whether a capture on a cell would also destroy a guarded piece of one of these armies. */
  reachesGuarded(position: Position, cell: Cell, armies: number): boolean {
    const cells = this.neighbours[cell];
    for (let i = 0; cells !== undefined && i < cells.length; i++) {
      const piece = position.board[cells[i]];
      if ((this.nearby >> piece) & (armies >> armyOf(piece)) & 1 && isGuarded(position, cells[i])) return true;
    }
    return false;
  }

  /** Whether a seat's guarded piece would be in check on a cell. */
  isInCheck(position: Position, cell: Cell, piece: Piece, seat: Seat): boolean {
    const isAttacked = (checkFlagsAt(position, cell, piece, seat) & CheckFlag.Check) !== 0;
    return isAttacked && !this.reachesGuarded(position, cell, position.enemies(seat));
  }
}

export const BLAST = (): Blast => new Blast();
