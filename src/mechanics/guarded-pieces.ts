import { checkFlagsAt } from '../core/attacks.js';
import type { Compiler } from '../core/compiler.js';
import { armyOf, type Cell, CheckFlag, homeArmy, type Move, type Piece, Pieces, toOf } from '../core/encoding.js';
import type { Rule } from '../core/mechanic.js';
import type { Position } from '../core/position.js';
import { identity } from './order.js';

export class Guards {
  /** For each piece, those that are counted with it; none if it is never guarded. */
  readonly fellows: Piece[][] = Array.from({ length: Pieces.Count }, () => []);
  most = 0;

  /** Whether the piece on a cell may not be left under attack. */
  isGuarded({ board, counts }: Position, cell: Cell): boolean {
    const fellows = this.fellows[board[cell]];
    let count = 0;
    for (let i = 0; i < fellows.length; i++) count += counts[fellows[i]];
    return count > 0 && count <= this.most;
  }
}

export const GUARDS = (_: Compiler): Guards => new Guards();

/**
 * Check for any number of pieces: those of a group are guarded while their side has at most `most` of them. Every move
 * is played to be judged, so one royal piece is much the faster where it will do.
 */
export function guardedPieces({ groups, most = 1 }: { groups: readonly (readonly string[])[]; most?: number }): Rule {
  return {
    ...identity('guarded-pieces'),
    seats: 2,
    summary:
      `While a side has no more than ${most} of a kind (${groups.map((names) => names.join(' and ')).join('; ')}), check ` +
      'binds each of them as it does a king.',
    bind(compiler) {
      const guards = compiler.use(GUARDS);
      guards.most = most;
      for (const pieces of groups.map((names) => names.flatMap((name) => compiler.piecesNamed(name)))) {
        for (const piece of pieces) guards.fellows[piece] = pieces.filter((other) => armyOf(other) === armyOf(piece));
      }
      compiler.traits.vitalKinds |= compiler.layout.kindMask(groups.flat());

      const isAttacked = (position: Position): boolean => {
        const { seat, board } = position;
        for (let i = 0; i < position.listSizes[homeArmy(seat)]; i++) {
          const cell = position.cellOf(homeArmy(seat), i);
          if (guards.isGuarded(position, cell) && checkFlagsAt(position, cell, board[cell], seat) & CheckFlag.Check)
            return true;
        }
        return false;
      };
      const isSafe = (position: Position, move: Move): boolean => {
        const isEnemy = armyOf(position.board[toOf(move)]) === homeArmy(1 - position.seat);
        if (isEnemy && guards.isGuarded(position, toOf(move))) return true;
        position.attempt(move);
        const attacked = isAttacked(position);
        position.unmake();
        return !attacked;
      };
      return { filter: (position, list) => list.retain(isSafe, position), checked: isAttacked };
    },
  };
}
