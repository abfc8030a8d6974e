/** Bad input from a user or a client. The message is one line that names the cause, and can be shown as it is. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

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
