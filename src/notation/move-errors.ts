import type { Cell, Move, Piece } from '../core/encoding.js';
import { type ErrorCode, InputError, quote } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { asValue, type Localized, type Message, translate } from '../i18n/translate.js';

/** A reason that lists some `{moves}` as alternatives. */
export const withMoves =
  (message: Message, moves: readonly string[]): Localized =>
  (language) =>
    translate(message, language, { moves: moves.join(language === 'en' ? ' or ' : ' 或 ') });

/** Text that names no one legal move. The `reason`, if one is known, ends the message. */
export class MoveError extends InputError {
  constructor(
    text: string,
    readonly reason?: Localized,
    code: ErrorCode = 'illegal-move',
  ) {
    const move = code === 'ambiguous-move' ? msg`ambiguous move ${quote(text)}` : msg`illegal move ${quote(text)}`;
    super(reason ? msg`${move}: ${asValue(reason)}` : move, { code });
  }
}

/** A well-formed move that the rules forbid, with the cells that it names. */
export class IllegalMove extends MoveError {
  constructor(
    text: string,
    readonly from: Cell,
    readonly to: Cell,
    /** For a drop: the piece that it names, if the game has it. */
    readonly dropped?: Piece,
  ) {
    super(text);
  }
}

/** Text that fits several legal moves. */
export class AmbiguousMove extends MoveError {
  constructor(
    text: string,
    reason: Localized,
    readonly moves: readonly Move[],
  ) {
    super(text, reason, 'ambiguous-move');
  }
}
