import type { Variant } from '../core/variant.js';
import { InputError, quote, withCode } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { Game, type GameOptions, variantOf } from '../game/game.js';
import { type FileOptions, parseRecordBytes } from '../io/record-stream.js';
import { makePgn as writePgn } from '../records/pgn-writer.js';
import { parseRecords as parseText, type RecordEntry } from '../records/reader.js';
import { type GameRecord, revived } from '../records/record.js';
import { checkInteger } from './arguments.js';

export interface RecordOptions extends Pick<FileOptions, 'encoding' | 'onGuess'> {
  /** The game of the records that name none. */
  readonly variant?: Variant | string;
}

/** Every game in a text, or in a file's bytes in any format and encoding. A broken game is an entry with an error. */
export function parseRecords(source: string | Uint8Array | ArrayBuffer, given: RecordOptions = {}): RecordEntry[] {
  const options = { ...given, variant: given.variant === undefined ? undefined : variantOf(given.variant) };
  try {
    if (options.encoding !== undefined) new TextDecoder(options.encoding);
  } catch {
    throw new InputError(msg`unknown encoding ${quote(String(options.encoding))}`, { code: 'invalid-argument' });
  }
  return withCode('invalid-record', () =>
    typeof source === 'string' ? parseText(source, options) : parseRecordBytes(new Uint8Array(source), options),
  );
}

/** A record as PGN. The record may have been through JSON or `structuredClone`. */
export const makePgn: typeof writePgn = (record, options) => writePgn(revived(record), options);

/** The game after a record's main line, or after its first `plies`. */
export function gameOf(record: GameRecord, options: RecordGameOptions = {}): Game {
  const { variant, startFen, moves } = revived(record);
  const { plies = moves.length, ...rest } = options;
  const game = new Game(variant, { ...rest, fen: startFen, moves: [] });
  for (const move of moves.slice(0, checkInteger(msg`the number of plies`, plies, moves.length))) game.playParsed(move);
  return game;
}

export type RecordGameOptions = Omit<GameOptions, 'fen' | 'moves'> & { readonly plies?: number };
