import { InputError } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { isCbf, readCbf } from './cbf.js';
import { isCbl, isCbr, readCbl, readCbr } from './ccbridge.js';
import { DhtmlxqGames, hasDhtmlxq } from './dhtmlxq.js';
import { GibGames, isGib } from './gib.js';
import { startsWithTag } from './headings.js';
import { isJieqiBox, readJieqiBox } from './jieqibox.js';
import { type LineReader, RECORD_LIMITS } from './raw-game.js';
import { type ReadOptions, type RecordEntry, Resolver } from './resolve.js';
import { TextGames } from './text-games.js';
import { isWebPage, WebPageGames } from './web-page.js';
import { WholeTextGames } from './whole-text.js';
import { type Decode, isXqf, readXqf } from './xqf.js';

export { RECORD_LIMITS } from './raw-game.js';
export type { ReadOptions, RecordEntry } from './resolve.js';

/** How far into a web page its DhtmlXQ may begin. */
const MAX_PREAMBLE_LENGTH = 1_000_000;
/** A library is held whole, since its index may list the records in any order. */
const MAX_LIBRARY_SIZE = 2 ** 29;
const NO_GAME = msg`no game found: expected PGN, a list of moves or positions, or another format of game records`;

/**
 * Reads any text format from pieces of text, holding one game at a time.
 * A broken game is an entry like any other; only a text that cannot be read on throws an `InputError`.
 */
export class RecordReader {
  private readonly resolver: Resolver;
  private reader: LineReader | undefined;
  /** The text that has not yet been passed on: all of it until its format is known, and then an unfinished line. */
  private pending = '';
  private endsInReturn = false;
  private lines = 0;

  constructor(options: ReadOptions = {}) {
    this.resolver = new Resolver(options);
  }

  /** The games that this piece completes. Take them all before giving the next piece. */
  *read(piece: string): Generator<RecordEntry> {
    let text = piece;
    if (!this.reader) {
      this.pending += piece;
      this.reader = readerFor(this.pending, this.pending.length >= MAX_PREAMBLE_LENGTH);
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
    if (this.resolver.games === 0) throw new InputError(NO_GAME);
  }

  private readLine(reader: LineReader, line: string): void {
    this.checkLength(line);
    reader.read(line, ++this.lines);
  }

  private checkLength(line: string): void {
    if (line.length <= RECORD_LIMITS.size) return;
    throw new InputError(
      msg`line ${this.lines + 1} is longer than ${RECORD_LIMITS.size.toLocaleString('en')} characters`,
    );
  }

  private *take(reader: LineReader): Generator<RecordEntry> {
    for (const raw of reader.finished.splice(0)) yield this.resolver.resolve(raw);
  }
}

/** Picks the parser from the start of the text. Gives nothing if more text is needed to tell. */
function readerFor(start: string, isAll: boolean): LineReader | undefined {
  const head = start.slice(0, 4096).trimStart();
  if (isGib(head)) return new GibGames();
  // Whatever its names and comments say, a text that opens with a tag is PGN.
  if (startsWithTag(head) || /^position\s/.test(head)) return new TextGames();
  if (isCbf(head)) return new WholeTextGames(readCbf);
  if (isJieqiBox(head)) return new WholeTextGames(readJieqiBox);
  if (/^CCBridge( Record|Library)/.test(head))
    throw new InputError(msg`this CCBridge file is damaged, or was read as text`);
  if (/^\{\s*"\w+"\s*:/.test(head))
    throw new InputError(msg`this JSON is not JieqiBox's; a saved game opens with play`);
  if (head.includes('\0')) throw new InputError(msg`this is neither text nor an XQF file nor one of CCBridge's`);
  if (!isAll) return undefined;
  if (hasDhtmlxq(start)) return new DhtmlxqGames(isWebPage(head));
  return isWebPage(head) ? new WebPageGames() : new TextGames();
}

/** Every game of a text, in any text format. */
export function parseRecords(text: string, options?: ReadOptions): RecordEntry[] {
  const reader = new RecordReader(options);
  return [...reader.read(text), ...reader.end()];
}

/** If a file that begins with these bytes is in a binary format: how many bytes it may have. */
export function binarySizeLimit(head: Uint8Array): number | undefined {
  if (isCbl(head)) return MAX_LIBRARY_SIZE;
  return isCbr(head) || isXqf(head) ? RECORD_LIMITS.size : undefined;
}

/** The games of an XQF, CBR or CBL file. `decode` reads XQF's text. */
export function* readBinaryRecords(
  bytes: Uint8Array,
  decode: Decode,
  options: ReadOptions = {},
): Generator<RecordEntry> {
  if (bytes.length > MAX_LIBRARY_SIZE)
    throw new InputError(msg`a library may have at most ${MAX_LIBRARY_SIZE / 2 ** 20} MB`);
  const resolver = new Resolver(options);
  const games = isCbl(bytes) ? readCbl(bytes) : [isCbr(bytes) ? readCbr(bytes) : readXqf(bytes, decode)];
  for (const raw of games) yield resolver.resolve(raw);
  if (resolver.games === 0) throw new InputError(msg`the library holds no game`);
}
