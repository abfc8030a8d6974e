// What a mechanic tells players and other programs. The core calls none of this, and nothing here affects play.
import type { Text } from '../definition/phrase.js';
import type { Message, ValuesFor } from '../i18n/translate.js';
import type { Cell, Move, Piece } from './encoding.js';
import type { Position } from './position.js';

/** The context in which a mechanic says why a move from a cell is illegal. */
export interface Explainer {
  readonly position: Position;
  readonly from: Cell;
  readonly mover: Piece;
  /** Translates a clause with no full stop, in which `{piece}` is the mover. */
  say<M extends Message>(message: M, ...values: ValuesFor<M, 'piece'>): string;
  cellName(cell: Cell): string;
  pieceName(piece: Piece): string;
  /** The first few legal moves that pass a test, as text. */
  examples(test?: (move: Move) => boolean): string;
}

/** Something other than a piece that is drawn on the board. */
export interface BoardMark {
  /** Any number of items may share a cell with a piece. A target is a coloured cell, and each seat has one. */
  readonly kind: 'item' | 'target';
  /** Its class in SVG, its property in a `CellInfo`, and its heading in the legend. */
  readonly names: { readonly svg: string; readonly cellInfo: string; readonly legend: Message };
  readonly letter: string;
  readonly glyph?: string;
  /** For SVG, and as indexes into a terminal's 256 colours. */
  readonly colours: { readonly svg: string; readonly fg: number; readonly bg: number };
  cells(position: Position): readonly Cell[];
}

export interface Presentation {
  /** Why `filter` has removed a move. Without this, the player is shown the rule's summary. */
  whyBarred?(explainer: Explainer): string;
  /** Why the mechanic offers no move to a cell that none of the piece's own paths reach, if it looks like its move. */
  whyNoMove?(explainer: Explainer, to: Cell): string | undefined;
  /** For a move that moves nothing but is no ordinary pass: its name, and a prompt for the `{seat}` that must play it. */
  describeIdleMove?(move: Move): { readonly name: Message; readonly prompt: Message } | undefined;
  /** What it adds to a move besides captures, in words that follow the move's text. */
  describeMove?(position: Position, move: Move): Message | undefined;
  /** Whether notations should write the move as castling. */
  isCastling?(move: Move): boolean;
  readonly boardMark?: BoardMark;
  /** The legend's heading for what `count` returns. */
  readonly countHeading?: Message;
  /** For the rule page: a sentence to add to a piece's description. */
  describePiece?(piece: Piece): Text | undefined;
  /** For the rule page: which of its plies reset the no-progress count, such as "a flip". */
  readonly progressText?: Text;
  /** For the rule page: it offers promotions; and a seat that is not in check always has a move. */
  readonly promotes?: boolean;
  readonly preventsStalemate?: boolean;
  /** For the rule page: its summary says how a stalemate ends, and the game's usual result does not hold. */
  readonly decidesStalemate?: boolean;
  /** A running count, for the legend. */
  tally?(position: Position): { readonly name: Message; readonly text: string } | undefined;
}

/** XBoard moves one piece and removes what it lands on. It can show a rule that needs no more, or that it knows. */
export interface XBoardSupport {
  /** The rules that it knows itself hold only on its usual board. */
  readonly boards: 'any' | '8x8';
  readonly forcesCaptures?: boolean;
  /** The game has hands, which either take captured pieces or hold only those of the start. */
  readonly hands?: 'captured' | 'given';
  /** These add the rule's moves to a piece's Betza notation. */
  kingMoves?(betza: string): string;
  pawnMoves?(betza: string): string;
}
