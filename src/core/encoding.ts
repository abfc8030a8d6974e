// Everything below the compiler is an integer. The constants are the kernel's.
import { Cells, Moves, Pieces } from '../kernel/constants.js';

export { Cells, CheckFlag, Moves, PieceFlag, Pieces, Slots, Verdicts, Want } from '../kernel/constants.js';

/** An index into the grid, holes included: `rank * files + file`. */
export type Cell = number;
/** `army << 5 | kind`; 0 is an empty cell. Kinds count from 1. */
export type Piece = number;
/** Armies count from 1. Army 0 is nobody's, such as a face-down piece of unknown colour. */
export type ArmyIndex = number;
/** Seats count from 0. */
export type Seat = number;
/** Bits 0-8 from, 9-17 to, 18-22 the kind it becomes, 23-29 tags that mechanics claim, 30 manual. */
export type Move = number;
/** What chance shows on a move: the revealed piece in bits 0-7, a victim that only the captor sees in 8-15. */
export type Outcome = number;
/** The winning seat, or one of `Verdicts`. */
export type Verdict = number;

export const NOBODY: ArmyIndex = 0;

export const pieceOf = (army: ArmyIndex, kind: number): Piece => (army << Pieces.KindBits) | kind;
export const armyOf = (piece: Piece): ArmyIndex => piece >> Pieces.KindBits;
export const kindOf = (piece: Piece): number => piece & Pieces.KindMask;

/** The army that a seat starts with, whose royal piece is the seat's own. */
export const homeArmy = (seat: Seat): ArmyIndex => seat + 1;

export const moveOf = (from: Cell, to: Cell): Move => from | (to << Cells.Bits);
export const fromOf = (move: Move): Cell => move & Cells.Mask;
export const toOf = (move: Move): Cell => (move >> Cells.Bits) & Cells.Mask;
export const becomesOf = (move: Move): number => (move >> Moves.BecomesShift) & Pieces.KindMask;
export const becoming = (move: Move, kind: number): Move => move | (kind << Moves.BecomesShift);
/** The mover as it arrives: promoted, if the move says so. */
export const pieceAfter = (mover: Piece, move: Move): Piece =>
  becomesOf(move) === 0 ? mover : (mover & ~Pieces.KindMask) | becomesOf(move);
/** A move that a mechanic plays by itself, known by its tag. */
export const manualMove = (from: Cell, to: Cell, tag: number): Move => moveOf(from, to) | tag | Moves.Manual;

/** A drop from the hand, which puts a piece of this kind on the cell. */
export const dropOf = (kind: number, to: Cell): Move => becoming(moveOf(0, to) | Moves.Drop, kind);
export const isDrop = (move: Move): boolean => (move & Moves.Drop) === Moves.Drop && becomesOf(move) !== 0;

export const outcomeOf = (shown: Piece, peeked: Piece = 0): Outcome => shown | (peeked << 8);
export const shownOf = (outcome: Outcome): Piece => outcome & 255;
export const peekedOf = (outcome: Outcome): Piece => outcome >> 8;

/** The index of a mask's lowest set bit. */
export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);
