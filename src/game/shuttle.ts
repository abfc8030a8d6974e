// Modern janggi's rule on repeated moves, as Fairy-Stockfish reads it. Unlike a repetition of the position, it looks
// at one side's moves alone, whatever the other side does in between.
import { armyOf, fromOf, moveOf, type Piece, toOf } from '../core/encoding.js';
import type { Position } from '../core/position.js';

/** A piece may arrive on a cell, and then leave it and come back, and leave it again; coming back once more loses. */
const LOSING_LENGTH = 4;

/** Whether the last move completed a losing shuttle. The moves must all be quiet, and none may answer a check. */
export function isShuttle(position: Position): boolean {
  const { history, ply: now, clock } = position;
  const oldest = Math.max(0, now - clock);
  if (now - oldest <= 2 * LOSING_LENGTH) return false;
  const { move, mover } = history.playedAt(now - 1);
  const [from, to] = [fromOf(move), toOf(move)];
  if (from === to || move !== moveOf(from, to) || history.wasInCheck(now - 1)) return false;
  // A pass just before the last move does not break the run.
  const before = history.moveAt(now - 3);
  let ply = fromOf(before) === toOf(before) ? now - 5 : now - 3;
  for (let length = 1; length < LOSING_LENGTH; length++, ply -= 2) {
    const expected = length % 2 === 1 ? moveOf(to, from) : move;
    if (ply < oldest || history.moveAt(ply) !== expected || history.wasInCheck(ply)) return false;
  }
  const hasArrived = ply >= oldest && toOf(history.moveAt(ply)) === to && !history.wasInCheck(ply);
  return hasArrived && canReachEnemyKing(position, mover);
}

/** A king or an advisor, which never leaves its own palace, may shuttle freely. */
function canReachEnemyKing({ variant: { layout } }: Position, piece: Piece): boolean {
  const areaOf = (each: Piece): Uint8Array => layout.zone(armyOf(each), layout.definitionOf(each).area);
  const king = layout.pieces.find((each) => armyOf(each) !== armyOf(piece) && layout.definitionOf(each).royal);
  if (king === undefined) return true;
  const [own, kings] = [areaOf(piece), areaOf(king)];
  return layout.cells.some((cell) => own[cell] && kings[cell]);
}
