// Reads game records from bytes. This module needs nothing from Node, and runs in a web page too.
import { parseXqf, RECORD_LIMITS, type ReadOptions, type RecordEntry, RecordReader } from '../records/reader.js';
import { isXqf } from '../records/xqf.js';
import { concatBytes, type DecodeOptions, decodeText, StreamDecoder } from './decode.js';

export interface FileOptions extends ReadOptions, DecodeOptions {}

/** Enough of a file to tell its kind. */
const HEAD_SIZE = 1024;

/** Each game in bytes of any format and encoding, as a record or an error. Only one game is held at a time. */
export async function* readRecordStream(
  source: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  options: FileOptions = {},
): AsyncGenerator<RecordEntry> {
  const reader = new RecordReader(options);
  let decoder: StreamDecoder | undefined;
  let head: Uint8Array = new Uint8Array(0);
  for await (const bytes of source) {
    if (decoder) {
      yield* reader.read(decoder.write(bytes));
      continue;
    }
    head = concatBytes(head, bytes);
    if (head.length > RECORD_LIMITS.size && isXqf(head)) break;
    if (head.length < HEAD_SIZE || isXqf(head)) continue;
    decoder = new StreamDecoder(head, options);
    yield* reader.read(decoder.write(head));
  }
  if (isXqf(head)) {
    const decoding = { ...options, encoding: options.encoding ?? 'gb18030' };
    yield parseXqf(head, { ...options, decode: (text) => decodeText(text, decoding).text });
    return;
  }
  if (!decoder) {
    decoder = new StreamDecoder(head, options);
    yield* reader.read(decoder.write(head));
  }
  yield* reader.read(decoder.end());
  yield* reader.end();
}
