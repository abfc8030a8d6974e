import { createReadStream } from 'node:fs';
import { InputError } from '../definition/errors.js';
import type { RecordEntry } from '../records/reader.js';
import { causeOf, quotePath } from './errors.js';
import { fullDecoder } from './legacy-encodings.js';
import { claimInput } from './overwrite-guard.js';
import { type FileOptions, readRecordStream } from './record-stream.js';

export type { FileOptions, RecordEntry };

/**
 * Each game of a file in any format and encoding, as a record or an error; `-` is standard input. Only one game is held
 * at a time. It throws an `InputError` if the file cannot be read, or holds no game.
 */
export async function* readRecordFile(path: string, options: FileOptions = {}): AsyncGenerator<RecordEntry> {
  claimInput(path);
  try {
    const source = path === '-' ? process.stdin : createReadStream(path);
    yield* readRecordStream(source, { decoderFor: fullDecoder, ...options });
  } catch (error) {
    throw new InputError(`cannot read ${path === '-' ? 'standard input' : quotePath(path)}: ${causeOf(error)}`);
  }
}
