// The games that `analyse` and `book` are given.
import { textOf } from '../../definition/errors.js';
import type { BOOK_COMMAND } from '../../i18n/book.js';
import type { REVIEW } from '../../i18n/review.js';
import { phraseOf } from '../../i18n/translate.js';
import { claimInput } from '../../io/overwrite-guard.js';
import {
  type FileOptions,
  findRecordFiles,
  type RecordEntry,
  readRecordFile,
  readRecords,
} from '../../io/record-files.js';
import { worded } from '../../io/wording.js';
import type { GameRecord } from '../../records/record.js';
import { sessionRecord } from '../../session/session-record.js';
import { loadVariant } from '../../variants/registry.js';
import { isSavedGame, openSavedGame } from '../play/open-file.js';

type Complain = (text: string) => void;

/** Call this before an output is claimed, so that no input can be written over. */
export async function claimInputs(paths: readonly string[]): Promise<void> {
  for (const path of paths) for (const file of await findRecordFiles(path, () => {})) claimInput(file);
}

async function* readGameFile(file: string, options?: FileOptions): AsyncGenerator<RecordEntry> {
  if (file === '-' || !isSavedGame(file)) return yield* readRecordFile(file, options);
  yield { number: 1, record: sessionRecord(await openSavedGame(file)), warnings: [] };
}

/** The records and the saved games of some files, folders or patterns, numbered through. */
export function readGames(
  paths: readonly string[],
  { variant, encoding }: { readonly variant?: string; readonly encoding?: string },
  complain: Complain,
): AsyncGenerator<RecordEntry> {
  const options = { variant: variant === undefined ? undefined : loadVariant(variant), encoding };
  return readRecords(paths, complain, options, readGameFile);
}

/** Reports what is wrong with a game, and gives as much of it as was read. An error sets the exit status. */
export function usablePart(
  entry: RecordEntry,
  complain: Complain,
  partial: typeof REVIEW.partial | typeof BOOK_COMMAND.partial,
): GameRecord | undefined {
  const read = entry.error ? entry.partial : entry;
  for (const warning of read?.warnings ?? []) complain(warning);
  if (!entry.error) return entry.record;
  const [record, cause] = [read?.record.moves.length ? read.record : undefined, textOf(entry.error)];
  complain(worded(record ? phraseOf(partial, { cause }) : cause));
  process.exitCode = 2;
  return record;
}
