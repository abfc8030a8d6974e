// Describes pieces, cells and moves as plain data, so that a program need not parse FEN or know the core's integers.
import { outcomesOf, POOL, revealedCell } from '../core/chance.js';
import {
  armyOf,
  becomesOf,
  type Cell,
  Cells,
  fromOf,
  homeArmy,
  isDrop,
  type Move,
  NOBODY,
  type Piece,
  peekedOf,
  pieceAfter,
  pieceOf,
  type Seat,
  shownOf,
  toOf,
} from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { glyphOf, sceneOf, sizeOf } from '../diagram/scene.js';
import { type FirstRank, formatMove, formatPlayed, type Played } from '../notation/coordinates.js';

export interface PieceInfo {
  /** Its name in the variant's definition, such as `horse`. */
  readonly kind: string;
  /** Its army's name, such as `Red`. A face-down piece of unknown colour has none. */
  readonly army?: string;
  /** The seat that moves it now, if any does. */
  readonly seat?: Seat;
  /** As in a FEN. */
  readonly letter: string;
  /** Its traditional Chinese character. */
  readonly glyph: string;
  readonly faceDown: boolean;
}

export interface CellInfo {
  readonly name: string;
  /** `file` and `rank` count from 0, from the lower left corner of the grid. */
  readonly file: number;
  readonly rank: number;
  readonly piece?: PieceInfo;
  /** In a game with balls: how many lie here. */
  readonly balls?: number;
  /** If this is a goal: the seat that scores here. */
  readonly goalFor?: Seat;
}

/** A `draw` takes a piece from the pool into the hand. A `pass` may also be the stop that ends a turn early. */
export type MoveType = 'move' | 'drop' | 'draw' | 'flip' | 'pass';

export interface MoveInfo {
  /** In coordinates, with its outcome if that was given. */
  readonly text: string;
  readonly type: MoveType;
  /** A drop has no `from`. A draw and a pass have neither cell. */
  readonly from?: string;
  readonly to?: string;
  /** The piece that moves, is dropped or is turned over, as it was before. */
  readonly piece?: PieceInfo;
  /** What it takes off the board. For a reveal without its outcome: what it takes whatever is shown. */
  readonly captures: readonly { readonly cell: string; readonly piece: PieceInfo }[];
  /** What the piece becomes. */
  readonly promotion?: PieceInfo;
  /** It shows a face-down piece, so `Game.play` needs one of its `Game.outcomes`. */
  readonly isReveal: boolean;
}

export function pieceInfo(position: Position, piece: Piece): PieceInfo {
  const { variant } = position;
  const { layout } = variant;
  const army = armyOf(piece);
  const seat = variant.definition.seats.findIndex((_, each) => (position.ownArmies(each) >> army) & 1);
  return {
    kind: layout.nameOf(piece),
    ...(army !== NOBODY && { army: layout.armyName(army) }),
    ...(seat >= 0 && { seat }),
    letter: layout.letterOf(piece),
    glyph: glyphOf(variant, piece),
    faceDown: variant.find(POOL)?.isHidden(piece) === true,
  };
}

/** Each piece as many times as it is counted. */
export const pieceList = (position: Position, count: (piece: Piece) => number): PieceInfo[] =>
  position.variant.layout.pieces.flatMap((piece) =>
    Array.from({ length: count(piece) }, () => pieceInfo(position, piece)),
  );

export function cellInfos(position: Position, firstRank: FirstRank): CellInfo[] {
  const { board, variant } = position;
  const { boardMarks } = sceneOf(position);
  // An item is given as a count, and a target as the seat that it belongs to.
  const marksOn = (cell: number): [string, number][] =>
    boardMarks.flatMap(({ kind, names, cells }) => {
      const value = kind === 'item' ? cells.filter((each) => each === cell).length : cells.indexOf(cell);
      return value < 0 ? [] : [[names.cellInfo, value]];
    });
  return variant.layout.cells.map((cell) => ({
    name: variant.layout.cellName(cell, firstRank),
    ...variant.layout.pointOf(cell),
    ...(board[cell] !== 0 && { piece: pieceInfo(position, board[cell]) }),
    ...Object.fromEntries(marksOn(cell)),
  }));
}

export function moveTypeOf(position: Position, move: Move): MoveType {
  const [from, to] = [fromOf(move), toOf(move)];
  if (from === Cells.Nowhere) return to === Cells.Nowhere ? 'draw' : 'drop';
  if (from !== to) return 'move';
  if (outcomesOf(position, move).length > 0) return 'flip';
  // A piece can also change where it stands. That move has a suffix.
  return formatMove(position, move) === position.variant.layout.cellName(from).repeat(2) ? 'pass' : 'move';
}

/** The cells of the pieces that a move captures. Comparing the boards finds them whichever mechanic removes them. */
function capturedCells(position: Position, { move, outcome }: Played): Cell[] {
  const { board, variant } = position;
  const [before, own, from] = [board.slice(), position.ownArmies(position.seat), fromOf(move)];
  position.make(move, outcome);
  // A face-down piece that is shown and stays, beside an attacker that has not moved, was only turned over.
  const isTurnedOver = (cell: Cell): boolean =>
    board[cell] === shownOf(outcome) && (cell === from || board[from] === before[from]);
  const cells = variant.layout.cells.filter(
    (cell) => before[cell] !== 0 && board[cell] !== before[cell] && ((own >> armyOf(before[cell])) & 1) === 0,
  );
  const captured = cells.filter((cell) => outcome === 0 || !isTurnedOver(cell));
  position.unmake();
  // A large piece is listed once, by its lowest corner.
  return captured.filter((cell) => sizeOf(variant, before[cell]) === 1 || before.indexOf(before[cell]) === cell);
}

export function moveInfo(position: Position, played: Played, firstRank: FirstRank): MoveInfo {
  const { board, variant } = position;
  const { move, outcome } = played;
  const [type, possible] = [moveTypeOf(position, move), outcomesOf(position, move)];
  const name = (cell: Cell): string => variant.layout.cellName(cell, firstRank);
  const outcomes = outcome === 0 && possible.length > 0 ? possible : [outcome];
  const captured = outcomes
    .map((each) => capturedCells(position, { move, outcome: each }))
    .reduce((certain, cells) => certain.filter((cell) => cells.includes(cell)));
  const seen = peekedOf(outcome) || (revealedCell(position, move) === toOf(move) ? shownOf(outcome) : 0);
  const victim = (cell: Cell): Piece => (cell === toOf(move) && seen) || board[cell];
  const dropped = isDrop(move) ? pieceOf(homeArmy(position.seat), becomesOf(move)) : 0;
  const mover = type === 'drop' ? dropped || sceneOf(position).held : board[fromOf(move)];
  return {
    text: formatPlayed(position, played, firstRank),
    type,
    ...((type === 'move' || type === 'flip') && { from: name(fromOf(move)) }),
    ...(type !== 'draw' && type !== 'pass' && { to: name(toOf(move)), piece: pieceInfo(position, mover) }),
    captures: captured.map((cell) => ({ cell: name(cell), piece: pieceInfo(position, victim(cell)) })),
    ...(becomesOf(move) !== 0 && type !== 'drop' && { promotion: pieceInfo(position, pieceAfter(mover, move)) }),
    isReveal: possible.length > 0,
  };
}
