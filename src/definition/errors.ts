/** Bad input from a user or a client. The message is one line that names the cause, fit to show as it is. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

const LONGEST_QUOTE = 60;

/** Users' text for an error message: in quotes, shortened, with control characters made harmless. */
export function quote(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `'${short.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '\uFFFD')}'`;
}

/** Users' text on one line, with nothing left in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[\t\n\r\p{Zl}\p{Zp}]+/gu, ' ').replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
}
