// Opens what `load` and `--resume` are given: a saved game, or a file of records.

import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError, printable } from '../../definition/errors.js';
import { msg } from '../../definition/phrase.js';
import type { TextStyle } from '../../diagram/text/style.js';
import { PLAY } from '../../i18n/play.js';
import { translate } from '../../i18n/translate.js';
import { decodeText } from '../../io/decode.js';
import { withFileErrors } from '../../io/errors.js';
import { type FileOptions, isPattern } from '../../io/record-files.js';
import { readHead } from '../../io/text-files.js';
import { worded } from '../../io/wording.js';
import type { SavedGame } from '../../session/saved-game.js';
import { looksLikeSavedGame, MAX_SAVED_MEGABYTES } from '../../session/saved-game-file.js';
import { Session } from '../../session/session.js';
import { localTime } from '../../session/session-record.js';
import { setUserFiles, type UserFile, userFiles, variantFiles } from '../../variants/registry.js';
import type { NextScreen } from './context.js';
import { RecordFile } from './record-file.js';

/** Adds the file's name to any error. */
const withFileName = <T>(path: string, read: () => T): T => withFileErrors(msg`cannot open ${printable(path)}`, read);

export function isSavedGame(path: string): boolean {
  if (isPattern(path)) return false;
  return withFileName(path, () => statSync(path).isFile()) && looksLikeSavedGame(path, readHead(path));
}

export async function readSavedGame(path: string): Promise<SavedGame> {
  const { parseSavedGame } = await import('../../session/parse-saved-game.js');
  return withFileName(path, () => {
    const stats = statSync(path);
    if (!stats.isFile())
      throw new InputError(stats.isDirectory() ? msg`it is a folder` : msg`it is not an ordinary file`);
    if (stats.size > MAX_SAVED_MEGABYTES * 2 ** 20)
      throw new InputError(msg`it is larger than ${MAX_SAVED_MEGABYTES} MB`);
    return parseSavedGame(decodeText(readFileSync(path)).text);
  });
}

/** While a saved game's variant files are loaded: those that the user had loaded before. */
let ownFiles: readonly UserFile[] | undefined;

/**
 * Opens another game under the user's own rules, not those that came with a saved game. The saved game's files stay
 * loaded only if it cannot be opened without them.
 */
export async function withOwnRules<T>(open: () => T | Promise<T>): Promise<T> {
  if (!ownFiles) return open();
  const borrowed = userFiles();
  setUserFiles(ownFiles);
  try {
    const opened = await open();
    ownFiles = undefined;
    return opened;
  } catch (error) {
    setUserFiles(borrowed);
    if (error instanceof InputError) return open();
    throw error;
  }
}

/** Loads the variant files stored in the game, since its moves depend on them. After an error none stays loaded. */
export async function openSavedGame(path: string): Promise<Session> {
  const game = await readSavedGame(path);
  const before = userFiles();
  const isLoaded = JSON.stringify(variantFiles()) === JSON.stringify(game.variantFiles);
  const reader = isLoaded ? undefined : await import('../../variants/user-games.js');
  try {
    return withFileName(path, () => {
      // A file that is loaded now may use the game's id for other rules.
      const [id] = game.variant.split('+');
      const isRival = ({ file, games }: UserFile): boolean =>
        games.some((each) => each.id === id) && game.variantFiles.every(({ name }) => name !== file.name);
      for (const { file } of before.filter(isRival)) reader?.removeVariantFile(file.name);
      for (const file of game.variantFiles) reader?.addVariantFile(file);
      const session = new Session(game);
      if (reader) ownFiles ??= before;
      return session;
    });
  } catch (error) {
    setUserFiles(before);
    throw error;
  }
}

/** A file of puzzles is set as puzzles, unless `toStudy`. */
export async function openFile(
  path: string,
  number?: number,
  options?: FileOptions,
  toStudy = false,
): Promise<NextScreen> {
  if (isSavedGame(path)) return { kind: 'game', session: await openSavedGame(path), file: path };
  return withOwnRules<NextScreen>(async () => {
    const file = await RecordFile.open(path, options);
    const puzzle = file.hasPuzzles && !toStudy ? await file.puzzleAfter((number ?? 1) - 1) : undefined;
    if (puzzle) return puzzle;
    if (number === undefined && file.titles.length > 1) return { kind: 'choice', file };
    return file.study(number ?? 1);
  });
}

/** A line for a list of saved games. */
export async function describeSavedGame(path: string, style: TextStyle): Promise<string> {
  try {
    const { variant, started, moves } = await readSavedGame(path);
    const { day, time } = localTime(started);
    return `${printable(variant)}, ${day} ${time}, ${translate(PLAY.plies, style.language, { count: moves.length })}`;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return worded(error.text).replace(printable(path), printable(basename(path)));
  }
}
