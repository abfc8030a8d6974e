import type { Seat } from '../core/encoding.js';
import type { Variant } from '../core/variant.js';
import type { Notation } from '../notation/notations.js';
import { relativeBoard } from '../notation/relative-board.js';
import { SIMPLIFIED } from '../notation/relative-writer.js';

/** WXF and Chinese notation count each side's files from its own right, and name no ranks. */
export const countsFiles = (variant: Variant, notation: Notation | undefined): boolean =>
  (notation === 'wxf' || notation === 'chinese') && relativeBoard(variant).isWritable;

/** What a seat calls a file in such a notation. */
export function fileNumber(files: number, file: number, seat: Seat, notation: Notation | undefined): string {
  if (seat !== 0) return String(file + 1);
  return notation === 'chinese' ? SIMPLIFIED.numerals[0][files - 1 - file] : String(files - file);
}
