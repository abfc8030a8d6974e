import { type Cell, Cells, fromOf, type Move, Moves, toOf, Want } from '../core/encoding.js';
import { generate } from '../core/generate.js';
import { MoveList } from '../core/move-list.js';
import { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { walk } from '../core/walk.js';
import { type FirstRank, makeMove } from './coordinates.js';

/** One way to understand a move's text. It is decoded once, and can then be tried in any position. */
export interface Reading {
  /** The moves of the list that fit, the likeliest first. */
  find(position: Position, legal: MoveList, firstRank: FirstRank): Move[];
  /** The letters that the text gives for what one of those moves showed. */
  shown?(position: Position, move: Move): string;
  /** For text that fits no legal move: the cells that were meant, or what is wrong, if either can be told. */
  aim?(position: Position, firstRank: FirstRank): readonly [from: Cell, to: Cell] | string | undefined;
}

/** Makes a function that works its answer out once for each variant. */
export function perVariant<T>(make: (variant: Variant) => T): (variant: Variant) => T {
  const made = new WeakMap<Variant, T>();
  return (variant) => {
    const known = made.get(variant);
    if (known !== undefined) return known;
    const value = make(variant);
    made.set(variant, value);
    return value;
  };
}

const spareList = perVariant((variant) => new MoveList(variant));

/** The legal moves, in a list that the next call overwrites. */
export function listMoves(position: Position): MoveList {
  const list = spareList(position.variant);
  generate(position, list, Want.All);
  return list;
}

/** The cell with this file, from 0, and rank, from 0; or -1 off the grid. */
export function cellAt({ definition: { board } }: Variant, file: number, rank: number): Cell {
  return file >= 0 && file < board.files && rank >= 0 && rank < board.ranks ? rank * board.files + file : -1;
}

/** What follows the two cells in a move's coordinates, such as the letter of a promotion. */
export function suffixOf(position: Position, move: Move): string {
  return move <= Moves.PathMask ? '' : makeMove(position, move).replace(/^[a-z]\d+[a-z]\d+/, '');
}

/** Whether a piece goes from one cell to another, as it does not in a drop, a flip or a pass. */
export const travels = (move: Move): boolean => fromOf(move) !== Cells.Nowhere && fromOf(move) !== toOf(move);

/** The cells of the pieces that the seat to move commands. */
export function ownCells(position: Position): Cell[] {
  const armies = position.commands(position.seat);
  return position.variant.layout.armies
    .filter((army) => (armies >> army) & 1)
    .flatMap((army) => Array.from({ length: position.listSizes[army] }, (_, i) => position.cellOf(army, i)));
}

/** Where the piece on a cell could go if it had the board to itself. */
export function freeTargets({ variant, board }: Position, from: Cell): Cell[] {
  const alone = new Position(variant);
  const list = new MoveList(variant);
  alone.put(from, board[from]);
  list.size = walk(alone, alone.slots[from], alone.slots[from] + 1, Want.All, list.moves, 0);
  return list.toArray().map(toOf);
}
