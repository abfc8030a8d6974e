import {
  type Cell,
  Cells,
  fromOf,
  lowestBit,
  type Move,
  Moves,
  type Piece,
  Pieces,
  toOf,
  Verdicts,
  Want,
} from '../core/encoding.js';
import { ending } from '../core/endings.js';
import { addPieceMoves, checkFlagsAfter, generate } from '../core/generate.js';
import { MoveList } from '../core/move-list.js';
import { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import type { Localized } from '../i18n/translate.js';
import { type FirstRank, formatMove } from './coordinates.js';

/** One way to understand a move's text. It is decoded once, and can then be tried in any position. */
export interface Reading {
  /** The legal moves that fit, the likeliest first. */
  find(position: Position, firstRank: FirstRank): Move[];
  /** The letters that the text gives for what one of those moves showed. */
  shown?(position: Position, move: Move): string;
  /** For text that fits no legal move: the cells that were meant, or what is wrong, if either can be told. */
  aim?(
    position: Position,
    firstRank: FirstRank,
  ): readonly [from: Cell, to: Cell, dropped?: Piece] | Localized | undefined;
}

/** Makes a function that works its answer out once for each variant. */
export function perVariant<T>(make: (variant: Variant) => T): (variant: Variant) => T {
  const made = new WeakMap<Variant, T>();
  // It is asked several times for each move, nearly always about the same variant.
  let latest: { readonly variant: Variant; readonly value: T } | undefined;
  return (variant) => {
    if (latest?.variant !== variant) {
      latest = { variant, value: made.get(variant) ?? make(variant) };
      made.set(variant, latest.value);
    }
    return latest.value;
  };
}

const spareList = perVariant((variant) => new MoveList(variant));

const changesLegalMoves = ({ hooks }: Variant): boolean =>
  hooks.filter.length + hooks.expand.length + hooks.fallback.length > 0;

/** The legal moves, in a list that the next call overwrites. */
export function listMoves(position: Position): MoveList {
  const list = spareList(position.variant);
  generate(position, list, Want.All);
  return list;
}

/**
 * A list that holds every legal move from these cells, and others too: test the ones of interest with `isAllowed`.
 * Reading a move this way takes a fraction of the time of listing them all. The next call overwrites the list.
 */
export function candidateMoves(position: Position, cells: readonly Cell[]): MoveList {
  const { variant, board } = position;
  const { add } = variant.hooks;
  // Such a rule looks at all the moves together, as one that makes captures compulsory does.
  if (changesLegalMoves(variant)) return listMoves(position);
  const list = spareList(variant);
  list.size = 0;
  if (ending(position) !== Verdicts.None) return list;
  const armies = position.ownArmies(position.seat);
  for (let i = 0; i < cells.length; i++) {
    if (((armies >> (board[cells[i]] >> Pieces.KindBits)) & 1) === 0) continue;
    addPieceMoves(position, list, cells[i]);
  }
  for (let i = 0; i < add.length; i++) add[i](position, list, Want.All);
  return list;
}

/** Whether one of the `candidateMoves` is legal. */
export function isAllowed(position: Position, move: Move): boolean {
  const { variant } = position;
  return changesLegalMoves(variant) || (checkFlagsAfter(position, move) & variant.forbidden) === 0;
}

/** The cell with this file, from 0, and rank, from 0; or -1 off the grid. */
export function cellAt({ definition: { board } }: Variant, file: number, rank: number): Cell {
  return file >= 0 && file < board.files && rank >= 0 && rank < board.ranks ? rank * board.files + file : -1;
}

/** What follows the two cells in a move's coordinates, such as the letter of a promotion. */
export function suffixOf(position: Position, move: Move): string {
  return move <= Moves.PathMask ? '' : formatMove(position, move).replace(/^[a-z]\d+[a-z]\d+/, '');
}

/** Whether a piece goes from one cell to another, as it does not in a drop, a flip or a pass. */
export const travels = (move: Move): boolean => fromOf(move) !== Cells.Nowhere && fromOf(move) !== toOf(move);

/** The cells of the mover's pieces whose entry in `classes` has one of the wanted bits. */
export function ownCells(position: Position, classes: Int32Array, wanted: number): Cell[] {
  const { board, lists, listSizes } = position;
  const cells: Cell[] = [];
  for (let rest = position.ownArmies(position.seat); rest !== 0; rest &= rest - 1) {
    const army = lowestBit(rest);
    for (let slot = army << Cells.Bits, end = slot + listSizes[army]; slot < end; slot++) {
      const cell = lists[slot] & Cells.Mask;
      if (classes[board[cell]] & wanted) cells.push(cell);
    }
  }
  return cells;
}

/** Where the piece on a cell could go if it had the board to itself. */
export function freeTargets({ variant, board }: Position, from: Cell): Cell[] {
  const alone = new Position(variant);
  const list = new MoveList(variant);
  alone.put(from, board[from]);
  addPieceMoves(alone, list, from);
  return list.toArray().map(toOf);
}
