import { Position } from '../position.js';

/** A copy of a position, without its history, for work that generates many moves. */
export function accelerated(position: Position): Position {
  const copy = new Position(position.variant);
  copy.copy(position);
  return copy;
}
