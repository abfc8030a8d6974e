import { expect } from 'vitest';
import { readRecordStream } from '../../src/io/record-stream.js';
import { parseRecords } from '../../src/records/reader.js';
import type { GameRecord, RecordedMove } from '../../src/records/record.js';
import { loadVariant } from '../../src/variants/registry.js';

const optionsFor = (variant?: string) => ({ variant: variant ? loadVariant(variant) : undefined });

export const entriesOf = (text: string, variant?: string) => parseRecords(text, optionsFor(variant));

/** The only game of a text, which must be sound. */
export function onlyRecord(text: string, variant?: string) {
  const entries = entriesOf(text, variant);
  expect(entries.map(({ error }) => error?.message)).toEqual([undefined]);
  return entries[0].record;
}

/** The entries of a file's bytes, which arrive in pieces of this size. */
export async function entriesOfBytes(bytes: Uint8Array, pieceSize = 65_536) {
  const pieces = [];
  for (let at = 0; at < bytes.length; at += pieceSize) pieces.push(bytes.subarray(at, at + pieceSize));
  const entries = [];
  for await (const entry of readRecordStream(pieces)) entries.push(entry);
  return entries;
}

export const mainLine = (record: GameRecord) => record.moves.map(({ text }) => text).join(' ');

/** Each game's main line, or its error. */
export const outcomes = (entries) => entries.map(({ record, error }) => (record ? mainLine(record) : error.message));

/** A tree of moves on one line, such as `h3e3 $1 {good} (c4c5) h10g8`. */
export function outline(moves: readonly RecordedMove[]) {
  return moves
    .flatMap(({ commentsBefore = [], text, nags, comments, variations }) => [
      ...commentsBefore.map((comment) => `{${comment}}`),
      text,
      ...nags.map((nag) => `$${nag}`),
      ...comments.map((comment) => `{${comment}}`),
      ...variations.map((line) => `(${outline(line)})`),
    ])
    .join(' ');
}

/** All that a record says, in a form that is quick to compare. */
export const contentOf = ({ variant, moves, ...rest }: GameRecord) => ({
  ...rest,
  variant: variant.id,
  moves: outline(moves),
});
