// Move generation and legality, as TypeScript asks the kernel for them.
import { Game } from '../kernel/memory-map.js';
import { becomesOf, type Cell, fromOf, type Move, Moves, Slots, toOf, Want } from './encoding.js';
import type { Kernel } from './kernel.js';
import type { MoveList } from './move-list.js';
import type { Position } from './position.js';

function append(list: MoveList, { arena }: Kernel, address: number, end: number): void {
  for (let at = address >> 2; at < end >> 2; at++) list.push(arena.words[at]);
}

/** Fills the list with the legal moves of the seat to move. A game that has ended has none. */
export function generate(position: Position, list: MoveList, want: Want): void {
  const kernel = position.kernel();
  const address = kernel.exports.hostList();
  list.size = 0;
  append(list, kernel, address, kernel.exports.generateLegal(address, want));
}

/** The legal moves as an array, for code outside the hot loops. */
export function legalMoves(position: Position, want: Want = Want.All): Move[] {
  const { exports, arena } = position.kernel();
  const address = exports.hostList();
  const end = exports.generateLegal(address, want);
  const moves: Move[] = [];
  for (let at = address >> 2; at < end >> 2; at++) moves.push(arena.words[at]);
  return moves;
}

/** In an order that the position's history does not affect, so that a seed always picks the same one. */
export const sortedMoves = (position: Position): Move[] => legalMoves(position).sort((a, b) => a - b);

export function hasLegalMove(position: Position, want: Want = Want.All): boolean {
  const { exports } = position.kernel();
  const address = exports.hostList();
  return exports.generateLegal(address, want) > address;
}

/** Appends the pseudo-legal moves of the piece on a cell, which may capture these armies. No mechanic adds to them. */
export function addPieceMoves(
  position: Position,
  list: MoveList,
  cell: Cell,
  enemies = position.enemies(position.seat),
): void {
  const kernel = position.kernel();
  const address = kernel.arena.get(Game.PieceMoves);
  append(list, kernel, address, kernel.exports.generatePieceMoves(address, cell, enemies));
}

/** Replaces or supplements, with their promotions, the moves from `first` on. All are by the piece on `from`. */
export function addPromotions(position: Position, list: MoveList, from: Cell, first: number): void {
  const piece = position.board[from];
  if (!position.variant.programs.promotions[piece]) return;
  const kernel = position.kernel();
  const address = kernel.arena.get(Game.PieceMoves);
  const end = address + 4 * (list.size - first);
  kernel.arena.words.set(list.moves.subarray(first, list.size), address >> 2);
  list.size = first;
  append(list, kernel, address, kernel.exports.addPromotions(piece, Want.All, address, end));
}

/** Whether playing the move in full leaves the mover's royal piece safe. */
export function isLegalByMake(position: Position, move: Move): boolean {
  return position.kernel().exports.isLegalByMake(move) !== 0;
}

/** The check flags that any move would leave on the mover's royal piece. */
export function checkFlagsAfter(position: Position, move: Move): number {
  return position.kernel().exports.checkFlagsAfter(move);
}

export function isCapture(position: Position, move: Move): boolean {
  if (move & position.variant.captureTags) return true;
  return (move & Moves.Manual) === 0 && position.board[toOf(move)] !== 0;
}

/** Whether the move captures or promotes. */
export function isNoisy(position: Position, move: Move): boolean {
  return isCapture(position, move) || ((move & Moves.Manual) === 0 && becomesOf(move) !== 0);
}

/** Whether the move does no more than carry one piece to its last cell, take what is there, and perhaps promote. */
export function isOrdinary(position: Position, move: Move): boolean {
  if (move & Moves.Special || position.slots[Slots.Volatile] !== 0) return false;
  const { board, variant } = position;
  const victim = board[toOf(move)];
  return victim === 0 || (variant.volatile[victim] | variant.volatile[board[fromOf(move)]]) === 0;
}
