import { createReadStream } from 'node:fs';
import iconv from 'iconv-lite';
import { InputError, printable } from '../definition/errors.js';
import { FileDecoder } from '../engine/text-encoding.js';
import { parseXqf, RECORD_LIMITS, type ReadOptions, type RecordEntry, RecordReader } from '../records/reader.js';
import { isXqf } from '../records/xqf.js';

export type { RecordEntry } from '../records/reader.js';

export interface FileOptions extends ReadOptions {
  /** Such as `big5`, for a file whose encoding is guessed wrongly. */
  readonly encoding?: string;
}

/** Enough of a file to tell its kind. */
const HEAD_SIZE = 1024;
const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
};

/**
 * Each game of a file in any format and encoding, as a record or an error; `-` is standard input. Only one game is held
 * at a time. It throws an `InputError` if the file cannot be read, or holds no game.
 */
export async function* readRecordFile(path: string, options: FileOptions = {}): AsyncGenerator<RecordEntry> {
  try {
    yield* readRecordStream(path === '-' ? process.stdin : createReadStream(path), options);
  } catch (error) {
    throw fileError(error, `cannot read ${path === '-' ? 'standard input' : `'${printable(path)}'`}`);
  }
}

/** Puts what was being done before the cause of an `InputError` or a system's error. Others are left as they are. */
export function fileError(error: unknown, action: string): unknown {
  if (!(error instanceof InputError || (error instanceof Error && 'syscall' in error))) return error;
  const { code = '' } = error as NodeJS.ErrnoException;
  return new InputError(`${action}: ${FILE_FAULTS[code] ?? (code || error.message)}`);
}

/** The same as `readRecordFile`, for bytes from anywhere. */
export async function* readRecordStream(
  source: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  options: FileOptions = {},
): AsyncGenerator<RecordEntry> {
  const reader = new RecordReader(options);
  let decoder: FileDecoder | undefined;
  let head = Buffer.alloc(0);
  for await (const piece of source) {
    const bytes = Buffer.from(piece.buffer, piece.byteOffset, piece.length);
    if (decoder) {
      yield* reader.read(decoder.write(bytes));
      continue;
    }
    head = Buffer.concat([head, bytes]);
    if (head.length > RECORD_LIMITS.size && isXqf(head)) break;
    if (head.length < HEAD_SIZE || isXqf(head)) continue;
    decoder = new FileDecoder(head, options.encoding);
    yield* reader.read(decoder.write(head));
  }
  if (isXqf(head)) {
    yield parseXqf(head, {
      ...options,
      decode: (text) => iconv.decode(Buffer.from(text), options.encoding ?? 'gb18030'),
    });
    return;
  }
  if (!decoder) {
    decoder = new FileDecoder(head, options.encoding);
    yield* reader.read(decoder.write(head));
  }
  yield* reader.read(decoder.end());
  yield* reader.end();
}
