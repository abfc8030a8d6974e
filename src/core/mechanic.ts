import type { GameDefinition, RuleDescription } from '../definition/game.js';
import type { Compiler } from './compiler.js';
import type { Cell, Move, Piece, Seat, Verdict, Want } from './encoding.js';
import type { MoveList } from './move-list.js';
import type { Position } from './position.js';
import type { Survey } from './survey.js';

/** A rule that is not geometry, as it stands in a definition. */
export interface Rule extends RuleDescription {
  /** Hooks run in rising order of this number. */
  readonly order: number;
  /** Claims the state and the tags that the rule needs in one game. */
  bind(compiler: Compiler): Mechanic;
}

export type Definition = GameDefinition<Rule>;

/** The ply being played. One record is reused, so a hook must not keep it. */
export class Ply {
  move: Move = 0;
  from: Cell = 0;
  to: Cell = 0;
  seat: Seat = 0;
  /** What stood on `from` before the move. */
  mover: Piece = 0;
  /** What the core took off `to`. A hook that captures by a manual move sets it. */
  victim: Piece = 0;
  /** What chance showed to all, and to the mover alone. */
  shown: Piece = 0;
  peeked: Piece = 0;
  /** Set by a hook: the ply resets the no-progress count. */
  progress = false;
  /** Set by a hook: the same seat moves again, within the same turn. */
  continues = false;
}

/** A field of the FEN that a mechanic owns. */
export interface FenField {
  /** Its index among the fields, the board being 0; or the brackets after the board; or `N+N` before the counters. */
  readonly slot: number | 'hand' | 'checks';
  /** Gets `undefined` if the FEN stops short of the field. Throws an `InputError` for a bad one. */
  read(position: Position, text: string | undefined): void;
  /** `undefined` leaves the field out. */
  write(position: Position): string | undefined;
}

/** The hooks of a bound rule. None needs undo code: `put` and `set` keep a journal. */
export interface Mechanic {
  /** Adds moves, which are then tested for legality. */
  add?(position: Position, list: MoveList, want: Want): void;
  /** Whether an added move is sure to pass that test, so that it need not be played to find out. */
  vouches?(position: Position, move: Move): boolean;
  /** Changes the legal moves: filters them, doubles them, or adds one that needs no test. */
  amend?(position: Position, list: MoveList, want: Want): void;
  /** Whether the mechanic's pieces attack a seat's cell. It marks each cell that it reads. */
  attacks?(position: Position, cell: Cell, seat: Seat, survey: Survey | null): boolean;
  /** The cell whose face-down piece the move shows, `Cells.Nowhere` for a draw from the pool, or -1. */
  reveals?(position: Position, move: Move): Cell;
  /** Completes a ply, after the core has moved the piece. */
  after?(position: Position, ply: Ply): void;
  /** Chooses who moves next. The legality test skips this hook and the next. */
  turn?(position: Position, ply: Ply, next: Seat): Seat;
  /** Updates state that depends on who moves next, once the turn has passed. */
  settle?(position: Position, ply: Ply): void;
  /** Ends the game, from the state alone. A game that has ended has no moves. */
  readonly ending?: { readonly reason: string; verdict(position: Position): Verdict };
  /** Whether the seat to move is in check by this rule, so that having no move is mate. */
  checked?(position: Position): boolean;
  /** Whether a seat has left a game that others may play on. */
  out?(position: Position, seat: Seat): boolean;
  /** What a seat counts when the game would be drawn. The seat in that counts most then wins. */
  count?(position: Position, seat: Seat): number;
  /** How far a seat has come towards a win by this rule, from 0 to 1. */
  progress?(position: Position, seat: Seat): number;

  readonly fields?: readonly FenField[];
  /** Rewrites the fields of a FEN in another program's dialect. `isOwned` tells which fields the game has a use for. */
  dialect?(fields: string[], isOwned: (slot: number) => boolean): string[];
  /** Derives state from a position just read from a FEN. */
  prepare?(position: Position): void;
  /** Why a position read from a FEN cannot be. */
  refuse?(position: Position): string | undefined;
  /** Changes a move's text, which so far is its two cells. */
  spell?(position: Position, move: Move, text: string, name: (cell: Cell) => string): string;
}
