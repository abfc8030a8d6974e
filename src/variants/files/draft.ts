// What the readers of both formats hand on, and how they say what is wrong.
import { closest, distance } from 'fastest-levenshtein';
import type { Definition } from '../../core/mechanic.js';
import { InputError } from '../../definition/errors.js';

export const FILE_LIMITS = { size: 512 * 1024, games: 500, nesting: 16, patterns: 32, name: 60, text: 4096 } as const;

/** Bad input at a known line. */
export class Fault extends InputError {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

/** Runs a reader that knows no lines, and gives its refusal this one. */
export function atLine<T>(line: number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError && !(error instanceof Fault) ? new Fault(line, error.message) : error;
  }
}

/** The end of a message about an unknown word. */
export function suggestion(word: string, known: readonly string[]): string {
  if (known.length === 0) return '';
  const nearest = closest(word.slice(0, FILE_LIMITS.name), known as string[]);
  const isNear =
    distance(word.slice(0, FILE_LIMITS.name).toLowerCase(), nearest.toLowerCase()) <= Math.max(2, word.length / 4);
  if (isNear) return `; did you mean ${nearest}?`;
  return known.length <= 16 ? `; expected ${known.join(', ')}` : '';
}

/** A game as its file describes it, not yet compiled. */
export interface Draft {
  readonly definition: Definition;
  /** Where the file sets what a later message may name: `FEN`, `the horse`, `mechanic pool`. */
  readonly lines: ReadonlyMap<string, number>;
  readonly notices?: readonly string[];
}

/** One game's part of a file. */
export interface Section {
  readonly id: string;
  readonly line: number;
  /** `known` are the games that may be its parent. */
  draft(known: readonly Definition[]): Draft;
}
