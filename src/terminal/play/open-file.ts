// Opens what `load` and `--resume` are given: a saved game, or a file of records.
import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError, printable } from '../../definition/errors.js';
import type { Look } from '../../diagram/text/style.js';
import { GAME } from '../../i18n/play.js';
import { worded } from '../../i18n/translate.js';
import { decodeText } from '../../io/decode.js';
import { causeOf } from '../../io/errors.js';
import type { ReadOptions } from '../../records/reader.js';
import { parseSavedGame, type SavedGame } from '../../session/saved-game.js';
import { Session } from '../../session/session.js';
import { localTime } from '../../session/session-record.js';
import { type Shelved, setShelf, shelf, variantFiles } from '../../variants/shelf.js';
import type { Next } from './desk.js';
import { RecordFile } from './record-file.js';

export const LARGEST_SAVED_GAME = 2 ** 24;
const HEAD = 256;

/** Gives any refusal the file's name. */
function refusing<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const cause = error instanceof InputError ? error.message : causeOf(error);
    throw new InputError(`cannot open ${printable(path)}: ${cause}`);
  }
}

/** Goes by the name, so that a damaged game is refused as one, or else by how the file begins. */
export function isSavedGame(path: string): boolean {
  if (/\.json$/i.test(path)) return true;
  return refusing(path, () => {
    // What is read from a pipe cannot be read again.
    if (statSync(path).isFIFO()) return false;
    const file = openSync(path, 'r');
    try {
      const head = Buffer.alloc(HEAD);
      return /^\s*\{\s*"\w+"\s*:/.test(decodeText(head.subarray(0, readSync(file, head))).text);
    } finally {
      closeSync(file);
    }
  });
}

export function readSavedGame(path: string): SavedGame {
  return refusing(path, () => {
    const stats = statSync(path);
    if (!stats.isFile()) throw new InputError(stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
    if (stats.size > LARGEST_SAVED_GAME) throw new InputError(`it is larger than ${LARGEST_SAVED_GAME / 2 ** 20} MB`);
    return parseSavedGame(decodeText(readFileSync(path)).text);
  });
}

/** The game's own variant files are loaded as they were, since its moves depend on them. A refusal loads none. */
export async function openSavedGame(path: string): Promise<Session> {
  const game = readSavedGame(path);
  const before = shelf();
  const isLoaded = JSON.stringify(variantFiles()) === JSON.stringify(game.variantFiles);
  const reader = isLoaded ? undefined : await import('../../variants/user-games.js');
  try {
    return refusing(path, () => {
      // A file that was loaded since may have given the game's id to other rules.
      const [id] = game.variant.split('+');
      const isRival = ({ file, games }: Shelved): boolean =>
        games.some((each) => each.id === id) && game.variantFiles.every(({ name }) => name !== file.name);
      for (const { file } of before.filter(isRival)) reader?.removeVariantFile(file.name);
      for (const file of game.variantFiles) reader?.addVariantFile(file);
      return new Session(game);
    });
  } catch (error) {
    setShelf(before);
    throw error;
  }
}

export async function openFile(path: string, number?: number, options?: ReadOptions): Promise<Next> {
  if (isSavedGame(path)) return { kind: 'game', session: await openSavedGame(path), file: path };
  const file = await RecordFile.open(path, options);
  if (number === undefined && file.titles.length > 1) return { kind: 'choice', file };
  return file.study(number ?? 1);
}

/** A line for a list of saved games. */
export function describeSavedGame(path: string, look: Look): string {
  try {
    const { variant, started, moves } = readSavedGame(path);
    const { day, time } = localTime(started);
    return `${printable(variant)}, ${day} ${time}, ${worded(GAME.plies, look, { count: moves.length })}`;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message.replace(printable(path), printable(basename(path)));
  }
}
