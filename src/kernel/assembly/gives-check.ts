// Whether a move checks the seat that the search cares about, for the pruning rules that spare checks.
import { CheckFlag } from '../constants';
import { Eval, Game } from '../memory-map';
import { flagsGiven } from './legality';
import { isRootToMove } from './stack';
import { seatToMove } from './state';

/** The root's seat or, if that is the mover, the next seat. */
// @inline
export function defender(): i32 {
  const next = seatToMove() + 1;
  return isRootToMove() ? select<i32>(0, next, next === load<i32>(Game.Seats)) : load<i32>(Eval.Seat);
}

/** The move is not made. */
// @inline
export function givesCheck(move: i32): bool {
  return (flagsGiven(move, defender()) & CheckFlag.Check) !== 0;
}
