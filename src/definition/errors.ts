import { asPhrase, msg, type Phrase, type Text } from './phrase.js';

/** What kind of input was bad. Programs may rely on these, whereas messages may be reworded. */
export type ErrorCode =
  | 'invalid-input'
  | 'invalid-argument'
  | 'unknown-variant'
  | 'invalid-variant'
  | 'invalid-variant-file'
  | 'invalid-fen'
  | 'unreadable-move'
  | 'illegal-move'
  | 'ambiguous-move'
  | 'missing-outcome'
  | 'game-over'
  | 'game-too-long'
  | 'invalid-record'
  | 'invalid-request'
  | 'invalid-weights';

/** Bad input from a user or a client. The message is one line that names the cause, and can be shown as it is. */
export class InputError extends Error {
  override readonly name = 'InputError';
  code: ErrorCode;
  readonly #text: Text;

  constructor(message: Text = '', options?: { readonly code?: ErrorCode; readonly cause?: unknown }) {
    super(String(message), options);
    this.code = options?.code ?? 'invalid-input';
    this.#text = message;
  }

  /** The message, which is always English, in a form that can be translated. */
  get text(): Text {
    return this.#text;
  }
}

/** What any error says, as a value for another message. */
export function textOf(error: unknown): Phrase {
  return asPhrase(error instanceof InputError ? error.text : error instanceof Error ? error.message : String(error));
}

/** Runs `work`, and gives this code to any `InputError` that has none of its own. One call covers a whole parser. */
export function withCode<T>(code: ErrorCode, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError && error.code === 'invalid-input') error.code = code;
    throw error;
  }
}

/** An `InputError` with the number of a ply added to its message. Any other error is returned as it is. */
export const atPly = (error: unknown, ply: number): unknown =>
  error instanceof InputError ? new InputError(msg`${textOf(error)} (ply ${ply})`, { code: error.code }) : error;

const MAX_QUOTE_LENGTH = 60;

/** Quotes a user's text for an error message: shortened, and with control characters replaced. */
export function quote(text: string): string {
  const short = text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
  return `'${short.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '\uFFFD')}'`;
}

/** Puts a user's text on one line, and replaces the control characters that a terminal would act on. */
export function printable(text: string): string {
  return text.replace(/[\t\n\r\p{Zl}\p{Zp}]+/gu, ' ').replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
}
