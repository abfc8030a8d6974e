// The network of a game with more than two armies. Each seat has a view, in which a piece is its own or an enemy's. Armies
// change hands during a search, so the views are added up afresh for each score.
import { Cells } from '../constants';
import { Eval, Game, Table } from '../memory-map';
import { isSeatIn } from './host';
import { sumRows, weightedActivations } from './nnue-simd';
import { enemyArmies, listEnd, listEntry, listSize, listStart, ownArmies } from './state';

/** One seat's activations, times some output weights. */
function viewScore(seat: i32, weights: i32): i64 {
  const size = load<i32>(Eval.ViewBytes);
  const accumulator = load<i32>(Eval.Accumulators);
  const seen = load<i32>(Eval.SeenCells) + (seat << (Cells.Bits + 2));
  // The addresses of the rows are listed after the accumulator.
  let end = accumulator + size;
  store<i32>(end, load<i32>(Eval.Bias));
  end += 4;
  for (let army = 0; army <= load<i32>(Game.Armies); army++) {
    if ((((ownArmies(seat) | enemyArmies(seat) | 1) >> army) & 1) === 0) continue;
    const rows = load<i32>(Eval.FeatureRows) + (((~ownArmies(seat) >> army) & 1) << 2);
    for (let at = listStart(army); at < listEnd(army); at += 4, end += 4) {
      const cell = listEntry(at) & Cells.Mask;
      store<i32>(end, load<i32>(rows + (((listEntry(at) >> Cells.Bits) - cell + load<i32>(seen + (cell << 2))) << 3)));
    }
  }
  sumRows(accumulator, accumulator + size, end, size);
  return weightedActivations(accumulator, weights, size);
}

/** For the root's seat: its own view's score, and the mean of its enemies' views. */
export function seatNetworkScore(): i32 {
  const root = load<i32>(Eval.Seat);
  let pieces = 0;
  for (let army = 0; army <= load<i32>(Game.Armies); army++) pieces += listSize(army);
  const weights = load<i32>(pieces << 2, Table.Outputs);
  let theirs: i64 = 0;
  let enemies = 0;
  for (let seat = 0; seat < load<i32>(Game.Seats); seat++) {
    if ((ownArmies(seat) & enemyArmies(root)) === 0 || !isSeatIn(seat)) continue;
    theirs += viewScore(seat, weights + load<i32>(Eval.ViewBytes));
    enemies++;
  }
  return i32((viewScore(root, weights) + theirs / i64(max(1, enemies))) >> i64(load<i32>(Eval.OutputShift)));
}
