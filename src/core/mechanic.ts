import type { GameDefinition, RuleDescription } from '../definition/game-definition.js';
import type { Text } from '../definition/phrase.js';
import type { Message } from '../i18n/translate.js';
import type { Compiler } from './compiler.js';
import type { Cell, Move, Piece, Seat, Verdict, Want } from './encoding.js';
import type { MoveList } from './move-list.js';
import type { Position } from './position.js';
import type { Presentation, XBoardSupport } from './presentation.js';

/** A rule that is not geometry, as it stands in a definition. */
export interface Rule extends RuleDescription {
  /** Without this, the game is not offered to XBoard. */
  readonly xboard?: XBoardSupport;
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
  /** The piece revealed to every seat, and the face-down victim that only the mover has seen. */
  shown: Piece = 0;
  peeked: Piece = 0;
  /** Set by a hook: the ply resets the no-progress count. */
  resetsClock = false;
  /** Set by a hook: the same seat moves again, within the same turn. */
  continues = false;
  /** Set by a `settle` hook that has changed the board or the turn: all `settle` hooks then run again. */
  isUnsettled = false;
  /** How many seats have been skipped since the ply. */
  skips = 0;
}

/** A mechanic's field of the FEN. If an earlier rule of the game has taken its place, it is written last, as `id=text`. */
export interface FenField {
  /** Its index among the fields, the board being 0; or the brackets after the board; or `N+N` before the counters. */
  readonly place: number | 'hand' | 'checks';
  /** `write` may return `undefined`, which leaves the field out. */
  readonly isOptional?: boolean;
  /** Gets `undefined` if the FEN lacks the field. Throws an `InputError` for a bad one; `where` is such as "field 7". */
  read(position: Position, text: string | undefined, where: Text): void;
  write(position: Position): string | undefined;
  /** A number to write in place of the no-progress count, if there is one. */
  clock?(position: Position): number | undefined;
}

/** A set of plain moves: those of a piece from a cell that passes one test to a cell that passes the other. */
export interface MoveTrigger {
  from(piece: Piece, cell: Cell): boolean;
  to(piece: Piece, cell: Cell): boolean;
}

/**
 * When a mechanic's hooks have work to do, so that the kernel need not call them otherwise. A hook may still be called at
 * any time, and must then do no harm. Without its trigger it is always called.
 */
export interface Triggers {
  /** For `add`, `filter` and `expand`: while one of these slots is not 0, or the mover has one of these check flags. */
  readonly generation?: { readonly slots?: readonly number[]; readonly checkFlags?: number };
  /** `add` and `expand` give no noisy move. */
  readonly quietOnly?: boolean;
  /** For `after`, `turn` and `settle`, which always see a tagged move or a reveal: the other plies that they need. */
  readonly ply?: {
    readonly slots?: readonly number[];
    readonly captures?: boolean;
    readonly moves?: readonly MoveTrigger[];
  };
}

export interface Ending {
  /** Its English text is a result's `reason`. */
  readonly reason: Message;
  verdict(position: Position): Verdict;
  /** The verdict depends only on slots and on the numbers of pieces, so a move that changes neither cannot change it. */
  readonly isMaterial?: boolean;
}

/** The hooks of a bound rule. None needs undo code: `put` and `set` keep a journal. */
export interface Mechanic extends Presentation {
  readonly triggers?: Triggers;
  /** Adds moves, which are then tested for legality. It must not generate moves itself. */
  add?(position: Position, list: MoveList, want: Want): void;
  /** Whether an added move is sure to pass that test, so that it need not be made to find out. */
  isKnownLegal?(position: Position, move: Move): boolean;
  /** Removes or replaces legal moves. It sees all the wanted moves at once, so the search cannot take them in stages. */
  filter?(position: Position, list: MoveList, want: Want): void;
  /** Adds moves that need no test: variations of listed moves, or moves of its own. It may see only the quiet moves. */
  expand?(position: Position, list: MoveList, want: Want): void;
  /** Adds a move for a seat that would otherwise have none. */
  fallback?(position: Position, list: MoveList): void;
  /** Whether the mechanic's pieces attack a seat's cell. If it is given `mark`, it calls that with each cell that it reads. */
  attacks?(position: Position, cell: Cell, seat: Seat, mark?: (cell: Cell) => void): boolean;
  /** The cell whose face-down piece the move shows, `Cells.Nowhere` for a draw from the pool, or -1. */
  reveals?(position: Position, move: Move): Cell;
  /** Completes a ply, after the core has moved the piece. */
  after?(position: Position, ply: Ply): void;
  /** Chooses who moves next. The legality test skips this hook and the next. */
  turn?(position: Position, ply: Ply, next: Seat): Seat;
  /** Updates state that depends on who moves next, once the turn has passed. It may run twice for one ply. */
  settle?(position: Position, ply: Ply): void;
  /** Ends the game, from the state alone. A game that has ended has no moves. */
  readonly ending?: Ending;
  /**
   * Whether the rule could still decide a game in which only the royal pieces are on the board, other than by mate or
   * stalemate, or through its state slots. By default a rule with an `ending` could.
   */
  keepsAlive?(position: Position): boolean;
  /** Whether the seat to move is in check by this rule, so that having no move is mate. */
  checked?(position: Position): boolean;
  /** Whether a mate of the seat to move broke this rule, so that the seat wins. */
  isFoulMate?(position: Position): boolean;
  /** Whether this rule forbids leaving the piece on a cell under attack. */
  isGuarded?(position: Position, cell: Cell): boolean;
  /** The verdict when the seat to move has no legal move, or `Verdicts.None` for the game's usual one. */
  stuck?(position: Position, inCheck: boolean): Verdict;
  /** Whether a seat has left a game that others may play on. */
  out?(position: Position, seat: Seat): boolean;
  /** A seat's points when the game would be drawn. Of the seats still in, the one with most then wins. */
  count?(position: Position, seat: Seat): number;
  /** How far a seat has come towards a win by this rule, from 0 to 1. */
  progress?(position: Position, seat: Seat): number;
  /** A term of the evaluation, in centipawns, for this seat against the rest. */
  evaluate?(position: Position, seat: Seat, distances: { between(a: Cell, b: Cell): number }): number;
  /** By seat: the cell that the evaluation draws its pieces towards, in place of the enemy's king. */
  readonly tropismTargets?: readonly Cell[];

  readonly fenField?: FenField;
  /** Rewrites the fields of a FEN in another program's dialect. `isOwned` tells which fields the game has a use for. */
  dialect?(fields: string[], isOwned: (place: number) => boolean): string[];
  /** Derives state from a position just read from a FEN. */
  prepare?(position: Position): void;
  /** Why a position read from a FEN is impossible, if it is. */
  validate?(position: Position): Text | undefined;
  /** Changes a move's text in coordinates. `text` is its two cells, with any earlier mechanic's changes. */
  formatMove?(position: Position, move: Move, text: string, name: (cell: Cell) => string): string;
}
