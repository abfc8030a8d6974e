// The types and error helpers that the YAML and ini parsers share.

import { closest, distance } from 'fastest-levenshtein';
import type { Definition } from '../../core/mechanic.js';
import { InputError, textOf } from '../../definition/errors.js';
import { msg, type Text } from '../../definition/phrase.js';

export const FILE_LIMITS = { size: 512 * 1024, games: 500, nesting: 16, patterns: 32, name: 60, text: 4096 } as const;

/** Bad input at a known line. */
export class LineError extends InputError {
  constructor(
    readonly line: number,
    message: Text,
  ) {
    super(message);
  }
}

/** Runs `read`, and adds this line to any input error that has none. */
export function atLine<T>(line: number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError && !(error instanceof LineError) ? new LineError(line, textOf(error)) : error;
  }
}

/** A "did you mean" hint to append to a message about an unknown word. */
export function suggestion(word: string, known: readonly string[]): Text {
  if (known.length === 0) return '';
  const nearest = closest(word.slice(0, FILE_LIMITS.name), known as string[]);
  const isNear =
    distance(word.slice(0, FILE_LIMITS.name).toLowerCase(), nearest.toLowerCase()) <= Math.max(2, word.length / 4);
  if (isNear) return msg`; did you mean ${nearest}?`;
  return known.length <= 16 ? msg`; expected ${known.join(', ')}` : '';
}

/** A game as its file describes it, not yet compiled. */
export interface ParsedVariant {
  readonly definition: Definition;
  /** The line that defines each thing that an error may name: `FEN`, `the horse`, `mechanic pool`. */
  readonly lines: ReadonlyMap<string, number>;
  readonly notices?: readonly Text[];
}

/** One game's part of a file. */
export interface Section {
  readonly id: string;
  readonly line: number;
  /** `known` are the games that may be its parent. */
  parse(known: readonly Definition[]): ParsedVariant;
}
