// Turns clicks and drags on a board into moves. It only picks among the legal moves that it is given.
import {
  armyOf,
  becomesOf,
  type Cell,
  Cells,
  fromOf,
  homeArmy,
  isDrop,
  type Move,
  type Piece,
  pieceOf,
  toOf,
} from '../core/encoding.js';
import { legalMoves } from '../core/generate.js';
import { HANDS } from '../core/hands.js';
import type { Position } from '../core/position.js';
import { InputError, quote } from '../definition/errors.js';
import { sceneOf, sizeOf } from '../diagram/scene.js';
import { explainIllegalMove } from '../explain/why-illegal.js';
import { type MoveType, moveTypeOf } from '../game/inspect.js';
import { PASS_WORDS } from '../i18n/commands.js';
import { PLAY } from '../i18n/play.js';
import { type Localized, localize, translate } from '../i18n/translate.js';
import { WEB } from '../i18n/web.js';
import { AmbiguousMove, IllegalMove, MoveError } from '../notation/move-errors.js';
import { parseTyped } from '../notation/notations.js';

/** What can be picked up: a piece on a cell, or one in hand, whose cell is `Cells.Nowhere`. */
export interface Source {
  readonly cell: Cell;
  readonly piece: Piece;
}

/** What a board does with a pointer or the keyboard. */
export interface BoardInput {
  readonly source: Source | undefined;
  /** The cells on which the `source` may be put. */
  readonly targets: readonly Cell[];
  /** The last move was refused, and no piece has been picked up since. */
  readonly isRefused: boolean;
  /** The cells that a piece covers: none for one in hand, and several for a large one, the lowest first. */
  cellsOf(source: Source): Cell[];
  canPick(source: Source): boolean;
  /** Picks a piece up or, with nothing, puts it back. */
  pick(source?: Source): void;
  click(cell: Cell): void;
  /** Ends a drag of the `source`, on a cell or off the board. */
  release(cell?: Cell): void;
}

export interface MoveHandlers {
  play(move: Move): void;
  refuse(why: Localized): void;
}

interface Choice {
  readonly move: Move;
  readonly type: MoveType;
  readonly source: Source;
}

/** The piece that a drop takes from the hand. It may be put down with its other side up. */
function heldFor(position: Position, move: Move): Piece {
  if (!isDrop(move)) return sceneOf(position).held;
  const dropped = pieceOf(homeArmy(position.seat), becomesOf(move));
  return position.variant.find(HANDS)?.drops.find(({ piece }) => piece === dropped)?.held ?? dropped;
}

/** The input for one ply. The position must not change while it is in use. */
export class MoveInput implements BoardInput {
  source: Source | undefined;
  /** The moves between which the player must choose, since they share their cells. */
  question: readonly Move[] = [];
  isRefused = false;
  private readonly choices: readonly Choice[];

  constructor(
    private readonly position: Position,
    moves: readonly Move[],
    private readonly handlers: MoveHandlers,
  ) {
    this.choices = moves.map((move) => {
      const [type, cell] = [moveTypeOf(position, move), fromOf(move)];
      return { move, type, source: { cell, piece: type === 'drop' ? heldFor(position, move) : position.board[cell] } };
    });
    this.pick();
  }

  /** The moves that no cell stands for: a pass, or a draw from the pool. */
  get offBoard(): Move[] {
    return this.choices.filter(({ type }) => type === 'pass' || type === 'draw').map(({ move }) => move);
  }

  get mustPass(): boolean {
    return this.choices.every(({ type }) => type === 'pass');
  }

  get targets(): Cell[] {
    return this.choicesOf(this.source).flatMap(({ move }) => this.landing(move));
  }

  canPick({ cell, piece }: Source): boolean {
    const { position } = this;
    const isOwn = piece !== 0 && ((position.ownArmies(position.seat) >> armyOf(piece)) & 1) === 1;
    return isOwn || this.choicesOf({ cell, piece }).some(({ type }) => type !== 'flip');
  }

  /** A piece that must be dropped stays picked up. */
  pick(source?: Source): void {
    const first = this.choices.at(0);
    const isForced = this.choices.every(
      ({ type, source: { piece } }) => type === 'drop' && piece === first?.source.piece,
    );
    this.source = source ?? (isForced ? first?.source : undefined);
    this.question = [];
    this.isRefused = false;
  }

  click(cell: Cell): void {
    const { source } = this;
    const clicked = { cell, piece: this.position.board[cell] };
    const own = this.choicesOf(clicked);
    const onlyFlips = own.length > 0 && own.every(({ type }) => type === 'flip');
    if (this.targets.includes(cell)) this.release(cell);
    else if (source && this.cellsOf(source).includes(cell)) this.pick();
    else if (onlyFlips && !source) this.choose(own);
    else if (this.canPick(clicked)) this.pick(clicked);
    else if (source) this.release(cell);
    else if (clicked.piece !== 0) this.refuse({ from: cell, to: cell });
  }

  release(cell?: Cell): void {
    const { source } = this;
    const fitting = this.choicesOf(source).filter(({ move }) => this.landing(move).some((each) => each === cell));
    if (!source || cell === undefined) this.pick();
    else if (fitting.length > 0) this.choose(fitting);
    else if (source.cell === Cells.Nowhere) this.refuse({ from: source.cell, to: cell, dropped: source.piece });
    else this.refuse({ from: this.cellsOf(source)[0], to: cell });
  }

  /** Reads a move in any notation. Gives false if it is refused. */
  type(text: string): boolean {
    const isAllowed = (move: Move): boolean => this.choices.some((each) => each.move === move);
    try {
      const pass = PASS_WORDS.includes(text.toLowerCase()) && this.choices.find(({ type }) => type === 'pass');
      const move = pass ? pass.move : parseTyped(this.position, text);
      if (isAllowed(move)) this.play(move);
      else this.handlers.refuse(localize(PLAY.notInHand));
      return isAllowed(move);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.question = error instanceof AmbiguousMove ? error.moves.filter(isAllowed) : [];
      if (this.question.length > 0) return true;
      const reason = error instanceof MoveError ? error.reason : undefined;
      if (error instanceof IllegalMove) this.refuse(error);
      else this.handlers.refuse(reason ?? localize(WEB.notAMove, { text: quote(text) }));
      return false;
    }
  }

  /** Plays one of the moves of the `question`, or of those `offBoard`. */
  play(move: Move): void {
    this.pick();
    this.handlers.play(move);
  }

  cellsOf({ cell, piece }: Source): Cell[] {
    const { board, variant } = this.position;
    if (cell === Cells.Nowhere) return [];
    return sizeOf(variant, piece) === 1 ? [cell] : variant.layout.cells.filter((each) => board[each] === piece);
  }

  private choose(fitting: readonly Choice[]): void {
    const [{ move, type }] = fitting;
    // A second click on a piece usually means to put it back, so a change in place is confirmed.
    const isInPlace = type === 'move' && fromOf(move) === toOf(move);
    if (fitting.length === 1 && !isInPlace) this.play(move);
    else this.question = fitting.map((each) => each.move);
  }

  private refuse(attempt: Pick<IllegalMove, 'from' | 'to' | 'dropped'>): void {
    const { from, to } = attempt;
    const { position } = this;
    const isWithheld = legalMoves(position).some(
      (move) => fromOf(move) === from && toOf(move) === to && this.choices.every((each) => each.move !== move),
    );
    this.pick();
    this.isRefused = true;
    this.handlers.refuse((language) =>
      isWithheld ? translate(PLAY.notInHand, language) : explainIllegalMove(position, attempt, language),
    );
  }

  private choicesOf(picked: Source | undefined): Choice[] {
    if (!picked) return [];
    const [cell = Cells.Nowhere] = this.cellsOf(picked);
    return this.choices.filter(
      ({ type, source }) => type !== 'pass' && type !== 'draw' && source.cell === cell && source.piece === picked.piece,
    );
  }

  /** The cells that the piece will cover. */
  private landing(move: Move): Cell[] {
    const from = fromOf(move);
    if (from === Cells.Nowhere) return [toOf(move)];
    return this.cellsOf({ cell: from, piece: this.position.board[from] }).map((cell) => cell - from + toOf(move));
  }
}
