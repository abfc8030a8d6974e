// The language of the notices and errors that a command prints. It is English until the command line chooses another, so
// the protocols and the library are not affected.
import type { Text } from '../definition/phrase.js';

let wording: (text: Text) => string = String;

export function setWording(next: (text: Text) => string): void {
  wording = next;
}

/** A text in the user's language. */
export const worded = (text: Text): string => wording(text);
