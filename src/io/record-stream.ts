// Reads game records from bytes. This module needs nothing from Node, and runs in a web page too.
import { isGib } from '../records/gib.js';
import {
  binarySizeLimit,
  type ReadOptions,
  type RecordEntry,
  RecordReader,
  readBinaryRecords,
} from '../records/reader.js';
import { concatBytes, type DecodeOptions, decodeText, markedEncoding, StreamDecoder } from './decode.js';

export interface FileOptions extends ReadOptions, DecodeOptions {
  /** Called, before any game that it affects, with the legacy encoding that was guessed for a text. */
  readonly onGuess?: (encoding: string) => void;
}

/** Enough of a file to tell its kind. */
const HEAD_SIZE = 1024;

/** Takes a file's bytes in pieces. Text is read as it comes; a binary format is gathered, and read at its end. */
class ByteReader {
  private readonly text: RecordReader;
  private decoder: StreamDecoder | undefined;
  private held: Uint8Array[] = [];
  private heldSize = 0;
  private sizeLimit: number | undefined;
  private hasToldGuess = false;

  constructor(private readonly options: FileOptions) {
    this.text = new RecordReader(options);
  }

  /** A binary file is past its limit, so there is no point in reading on. */
  get isFull(): boolean {
    return this.heldSize > (this.sizeLimit ?? Number.POSITIVE_INFINITY);
  }

  *read(bytes: Uint8Array): Generator<RecordEntry> {
    if (this.decoder) return yield* this.readText(this.decoder.write(bytes));
    this.held.push(bytes);
    this.heldSize += bytes.length;
    if (this.heldSize >= HEAD_SIZE && this.sizeLimit === undefined) yield* this.chooseFormat();
  }

  *end(): Generator<RecordEntry> {
    if (!this.decoder && this.sizeLimit === undefined) yield* this.chooseFormat();
    if (this.decoder) {
      yield* this.readText(this.decoder.end());
      return yield* this.text.end();
    }
    const decoding = { ...this.options, encoding: this.options.encoding ?? 'gb18030' };
    yield* readBinaryRecords(
      concatBytes(this.held.splice(0)),
      (bytes) => decodeText(bytes, decoding).text,
      this.options,
    );
  }

  private *chooseFormat(): Generator<RecordEntry> {
    const head = concatBytes(this.held);
    this.sizeLimit = binarySizeLimit(head);
    if (this.sizeLimit !== undefined) return;
    const encoding = this.options.encoding ?? markedEncoding(head) ?? (isLegacyGib(head) ? 'euc-kr' : undefined);
    this.decoder = new StreamDecoder(head, { ...this.options, encoding });
    this.held = [];
    yield* this.readText(this.decoder.write(head));
  }

  private readText(text: string): Generator<RecordEntry> {
    if (this.decoder?.guess && !this.hasToldGuess) {
      this.hasToldGuess = true;
      this.options.onGuess?.(this.decoder.guess);
    }
    return this.text.read(text);
  }
}

/** The .gib format is in Korea's code page, as XQF is in GB18030, so its tags identify the encoding with the format. */
function isLegacyGib(bytes: Uint8Array): boolean {
  const head = bytes.subarray(0, HEAD_SIZE);
  const hasForeignTag = head.some((byte, index) => byte === 0x5b && head[index + 1] >= 0x80);
  return hasForeignTag && isGib(new TextDecoder('euc-kr').decode(head));
}

/** Each game in bytes of any format and encoding, as a record or an error. */
export function parseRecordBytes(bytes: Uint8Array, options: FileOptions = {}): RecordEntry[] {
  const reader = new ByteReader(options);
  return [...reader.read(bytes), ...reader.end()];
}

/** The same for bytes that come in pieces. Of a text, only one game is held at a time. */
export async function* readRecordStream(
  source: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  options: FileOptions = {},
): AsyncGenerator<RecordEntry> {
  const reader = new ByteReader(options);
  for await (const bytes of source) {
    yield* reader.read(bytes);
    if (reader.isFull) break;
  }
  yield* reader.end();
}
