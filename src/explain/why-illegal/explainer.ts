import { POOL } from '../../core/chance.js';
import type { Cell, Move, Piece } from '../../core/encoding.js';
import { armyOf } from '../../core/encoding.js';
import { legalMoves } from '../../core/generate.js';
import type { Position } from '../../core/position.js';
import type { Explainer } from '../../core/presentation.js';
import { printable } from '../../definition/errors.js';
import { render, type Text } from '../../definition/phrase.js';
import { ILLEGAL } from '../../i18n/illegal-move.js';
import { HIDDEN_AND_MANY_MECHANICS } from '../../i18n/phrasebooks/hidden-and-many-mechanics.js';
import { LABELS } from '../../i18n/phrasebooks/labels.js';
import { MECHANIC_SUMMARIES } from '../../i18n/phrasebooks/mechanics.js';
import { chinesePieceName } from '../../i18n/pieces.js';
import { formatList, type Language, type Message, translate, type ValuesFor } from '../../i18n/translate.js';
import { translatorFor } from '../../i18n/translator.js';
import { type FirstRank, formatMove } from '../../notation/coordinates.js';

const MAX_EXAMPLES = 4;

/** The context for explaining a move from one cell: it names pieces and cells, and fills in messages. */
export class MoveExplainer implements Explainer {
  /** The piece that was to move, or 0. */
  readonly mover: Piece;

  constructor(
    readonly position: Position,
    readonly from: Cell,
    readonly language: Language,
    private readonly firstRank: FirstRank,
  ) {
    this.mover = position.board[from];
  }

  say<M extends Message>(message: M, ...[values]: ValuesFor<M, 'piece'>): string {
    const piece = this.mover ? this.pieceName(this.mover) : '';
    return printable(translate<Message>(message, this.language, { piece, ...values }));
  }

  translate(text: Text): string {
    return render(
      text,
      translatorFor(
        this.language,
        [LABELS, MECHANIC_SUMMARIES, HIDDEN_AND_MANY_MECHANICS],
        this.position.variant.definition,
      ),
    );
  }

  cellName(cell: Cell): string {
    return this.position.variant.layout.cellName(cell, this.firstRank);
  }

  list(items: readonly string[]): string {
    return formatList(items, this.language, 'and');
  }

  pieceName(piece: Piece): string {
    const { variant } = this.position;
    const name = variant.layout.nameOf(piece);
    if (variant.find(POOL)?.isHidden(piece)) return translate(ILLEGAL.hidden, this.language, { name });
    return this.language === 'en'
      ? name
      : chinesePieceName(variant.definition, name, this.language, Math.max(0, armyOf(piece) - 1));
  }

  /** "the horse on b1" */
  pieceOn(cell: Cell): string {
    return this.say(ILLEGAL.pieceOn, { name: this.pieceName(this.position.board[cell]), at: this.cellName(cell) });
  }

  /** The first few legal moves that pass a test. */
  examples(test: (move: Move) => boolean = () => true): string {
    const moves = legalMoves(this.position).filter(test);
    const shown = moves.slice(0, MAX_EXAMPLES).map((move) => formatMove(this.position, move, this.firstRank));
    return shown.join(', ') + (moves.length > MAX_EXAMPLES ? ', ...' : '');
  }
}
