// The search stack: a `Node` for each ply from the root.
import { Eval, Search, State, Table } from '../memory-map';
import { Node } from '../structs';
import { seatToMove } from './state';

/** Plies from the root. */
export function searchPly(): i32 {
  return load<i32>(State.Ply) - load<i32>(Search.RootPly);
}

export function nodeAt(ply: i32): i32 {
  return Table.Nodes + ply * Node.Size;
}

export function currentNode(): i32 {
  return nodeAt(searchPly());
}

/** Scores are for two sides: the root's seat, and all the rest. */
export function isRootToMove(): bool {
  return seatToMove() === load<i32>(Eval.Seat);
}

export function isAborted(): bool {
  return load<i32>(Search.Aborted) !== 0;
}

export function clearPv(node: i32): void {
  store<i32>(node, 0, Node.PvLength);
}

/** The principal variation from this ply becomes the move, and then the variation from the next. */
export function updatePv(ply: i32, move: i32): void {
  const row = Table.Pv + (ply << 9);
  const length = load<i32>(nodeAt(ply + 1), Node.PvLength);
  store<i32>(row, move);
  for (let i = 0; i < length << 2; i += 4) store<i32>(row + i, load<i32>(row + i, 512), 4);
  store<i32>(nodeAt(ply), length + 1, Node.PvLength);
}
