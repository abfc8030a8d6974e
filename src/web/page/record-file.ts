// Reads a file of game records a little at a time, so that the page goes on answering.
import { wordingIn } from '../../i18n/error-text.js';
import { type Localized, localize } from '../../i18n/translate.js';
import { WEB } from '../../i18n/web.js';
import { readRecordStream } from '../../io/record-stream.js';
import type { RecordEntry } from '../../records/reader.js';
import { preferences } from './preferences.js';
import { newKey } from './storage.js';

/** All the games that are listed are held in memory. */
const MAX_GAMES = 5000;
const PIECE_SIZE = 2 ** 16;
/** In milliseconds: how long it reads before the page gets a turn. */
const SLICE = 50;

export interface RecordFile {
  readonly key: string;
  readonly entries: readonly RecordEntry[];
  /** What the reader should know of the file as a whole. */
  readonly notices: readonly Localized[];
}

async function* piecesOf(file: Blob): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < file.size; start += PIECE_SIZE) {
    yield new Uint8Array(await file.slice(start, start + PIECE_SIZE).arrayBuffer());
  }
}

/** `goesOn` is told now and then how many games have been read, and may end the reading. */
export async function readRecordFile(file: Blob, goesOn: (count: number) => boolean): Promise<RecordFile> {
  const [entries, notices]: [RecordEntry[], Localized[]] = [[], []];
  const onGuess = (encoding: string): unknown => notices.push(localize(WEB.guessedEncoding, { encoding }));
  let rested = performance.now();
  for await (const entry of readRecordStream(piecesOf(file), { onGuess, wording: wordingIn(preferences.language) })) {
    if (entries.length === MAX_GAMES) {
      notices.push(localize(WEB.tooManyGames, { count: MAX_GAMES }));
      break;
    }
    entries.push(entry);
    if (performance.now() - rested < SLICE) continue;
    await new Promise((resolve) => setTimeout(resolve));
    if (!goesOn(entries.length)) break;
    rested = performance.now();
  }
  return { key: newKey(), entries, notices };
}
