import type { Cell, Move } from '../core/encoding.js';
import { type ErrorCode, InputError, quote } from '../definition/errors.js';
import type { Localized } from '../i18n/translate.js';

/** Text that names no one legal move. The `reason`, if one is known, ends the message. */
export class MoveError extends InputError {
  constructor(
    text: string,
    readonly reason?: Localized,
    code: ErrorCode = 'illegal-move',
  ) {
    const adjective = code === 'ambiguous-move' ? 'ambiguous' : 'illegal';
    super(`${adjective} move ${quote(text)}${reason ? `: ${reason('en')}` : ''}`, { code });
  }
}

/** A well-formed move that the rules forbid, with the cells that it names. */
export class IllegalMove extends MoveError {
  constructor(
    text: string,
    readonly from: Cell,
    readonly to: Cell,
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
