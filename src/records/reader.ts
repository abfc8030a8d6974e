import { InputError } from '../definition/errors.js';
import { DhtmlxqGames } from './dhtmlxq.js';
import { RECORD_LIMITS } from './draft.js';
import { startsWithTag } from './headings.js';
import { type ReadOptions, type RecordEntry, Resolver } from './resolve.js';
import { type LineReader, TextGames } from './text-games.js';
import { type Decode, readXqf } from './xqf.js';

export { RECORD_LIMITS } from './draft.js';
export type { ReadOptions, RecordEntry } from './resolve.js';

/** How far into a web page its DhtmlXQ may begin. */
const LONGEST_PREAMBLE = 1_000_000;

/**
 * Reads PGN, WXF files, DhtmlXQ and bare lists of moves from pieces of text, holding one game at a time.
 * A broken game is an entry like any other; only a text that cannot be read on throws an `InputError`.
 */
export class RecordReader {
  private readonly resolver: Resolver;
  private reader: LineReader | undefined;
  /** The text that has not yet been passed on: all of it until its format is known, and then an unfinished line. */
  private pending = '';
  private endsInReturn = false;
  private lines = 0;
  private games = 0;

  constructor(options: ReadOptions = {}) {
    this.resolver = new Resolver(options);
  }

  /** The games that this piece completes. Take them all before giving the next piece. */
  *read(piece: string): Generator<RecordEntry> {
    let text = piece;
    if (!this.reader) {
      this.pending += piece;
      this.reader = readerFor(this.pending, this.pending.length >= LONGEST_PREAMBLE);
      if (!this.reader) return;
      [text, this.pending] = [this.pending, ''];
    }
    if (text === '') return;
    const lines = text.slice(this.endsInReturn && text[0] === '\n' ? 1 : 0).split(/\r\n?|\n/);
    this.endsInReturn = text.endsWith('\r');
    lines[0] = this.pending + lines[0];
    this.pending = lines.pop() as string;
    for (const line of lines) {
      this.readLine(this.reader, line);
      if (this.reader.finished.length > 0) yield* this.take(this.reader);
    }
    this.checkLength(this.pending);
  }

  /** The games that the end of the text completes. */
  *end(): Generator<RecordEntry> {
    if (!this.reader) {
      const text = this.pending;
      this.reader = readerFor(text, true) as LineReader;
      this.pending = '';
      yield* this.read(text);
    }
    this.readLine(this.reader, this.pending);
    this.reader.end();
    yield* this.take(this.reader);
    if (this.games === 0) throw new InputError('no game found: expected PGN, WXF, DhtmlXQ, XQF or a list of moves');
  }

  private readLine(reader: LineReader, line: string): void {
    this.checkLength(line);
    reader.read(line, ++this.lines);
  }

  private checkLength(line: string): void {
    if (line.length <= RECORD_LIMITS.size) return;
    throw new InputError(`line ${this.lines + 1} is longer than ${RECORD_LIMITS.size.toLocaleString('en')} characters`);
  }

  private *take(reader: LineReader): Generator<RecordEntry> {
    for (const draft of reader.finished.splice(0)) {
      this.games++;
      yield this.resolver.resolve(draft);
    }
  }
}

/** The reader for a text that begins like this, unless more of it is needed to tell. */
function readerFor(start: string, isAll: boolean): LineReader | undefined {
  const head = start.slice(0, 4096).trimStart();
  // Whatever its names and comments say, a text that opens with a tag is PGN.
  if (startsWithTag(head) || /^position\s/.test(head)) return new TextGames();
  if (head.startsWith('CCBridge') || head.includes('<ChineseChessRecord')) {
    throw new InputError("CCBridge's own files cannot be read: export the games from it as PGN, XQF or DhtmlXQ");
  }
  if (head.includes('\0')) throw new InputError('this is neither text nor an XQF file');
  if (!isAll) return undefined;
  return /\[DhtmlXQ_/i.test(start) ? new DhtmlxqGames() : new TextGames();
}

/** Every game of a text: PGN, a WXF file, DhtmlXQ or a bare list of moves. */
export function parseRecords(text: string, options?: ReadOptions): RecordEntry[] {
  const reader = new RecordReader(options);
  return [...reader.read(text), ...reader.end()];
}

/** The game of an XQF file. Where `TextDecoder` lacks GB18030, give a `decode` that reads it. */
export function parseXqf(bytes: Uint8Array, options: ReadOptions & { readonly decode?: Decode } = {}): RecordEntry {
  const { decode = (text: Uint8Array): string => new TextDecoder('gb18030').decode(text) } = options;
  return new Resolver(options).resolve(readXqf(bytes, decode));
}
