import { revealedCell } from '../core/chance.js';
import { armyOf, Moves, toOf, Want } from '../core/encoding.js';
import { isCapture } from '../core/generate.js';
import { isDecisive, Plies, Scores } from './scores.js';
import type { Tree } from './tree.js';
import { Tuning } from './tuning.js';

/** Plays out the captures that are on, so that no position is judged in the middle of a fight. `depth` is 0 or less. */
export function quiesce(tree: Tree, floor: number, beta: number, depth: number): number {
  const { line } = tree;
  const { position, ply } = line;
  const { traits, seats, hooks } = position.variant;
  if (ply >= Plies.Most || depth <= Tuning.QuiescenceFloor) return line.evaluate();
  const ours = line.isOurs();
  const picker = tree.pickers[ply];
  const inCheck = line.checks[ply] === 1;
  // Where captures are compulsory, the full list tells both whether one is on and whether any move is.
  const forced = traits.forcedCaptures;
  if ((inCheck || forced) && !picker.start(Want.All, Moves.None)) return line.stuck();
  if (forced && (depth <= Tuning.ForcedDepth || !isCapture(position, picker.list.moves[0]))) return line.evaluate();

  // Stand pat
  const mustMove = inCheck || forced;
  const isOneOfSeveral = seats > 2 && !ours;
  let standing: number = -Scores.Infinite;
  if (!mustMove) {
    standing = line.evaluate();
    if (standing >= beta || !picker.start(Want.Noisy, Moves.None)) return standing;
  }

  let best = standing;
  let alpha = Math.max(floor, standing);
  const lastCell = toOf(line.lastMove());
  for (let move = picker.next(); move !== Moves.None; move = picker.next()) {
    if (!mustMove) {
      if (depth <= Tuning.RecaptureDepth && toOf(move) !== lastCell) continue;
      // What the opponents take from each other is no loss to the root.
      if (isOneOfSeveral && ((position.commands(line.rootSeat) >> armyOf(position.board[toOf(move)])) & 1) === 0)
        continue;
      // Delta pruning
      const hope = standing + tree.exchange.gain(move) + Tuning.DeltaMargin;
      if (hope <= alpha && !tree.mayCheck(move)) {
        best = Math.max(best, hope);
        continue;
      }
      if (!tree.exchange.wins(move, 0)) continue;
    }
    // A piece that moves face down stays so here; a reveal that is the whole move is left to the main search.
    if (hooks.reveals.length > 0 && move & Moves.Manual && revealedCell(position, move) >= 0) continue;

    const score = tree.after(move, 0, alpha, beta, depth - 1);
    if (tree.aborted) return 0;
    best = Math.max(best, score);
    if (score >= beta) break;
    alpha = Math.max(alpha, score);
    // One quiet way out of check is enough to show that it is no mate.
    if (inCheck && !picker.noisy && !isDecisive(best)) picker.skipQuiets = true;
  }
  return best === -Scores.Infinite ? line.evaluate() : best;
}
