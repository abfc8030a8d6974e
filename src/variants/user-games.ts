import { InputError } from '../definition/errors.js';
import type { Text } from '../definition/phrase.js';
import { readGames } from './files/read.js';
import { BUILT_IN, setUserFiles, type UserFile, userFiles, type VariantFile, withUserGames } from './registry.js';

/** The result of adding a file. Each notice and error is one line, ready to show. */
export interface LoadReport {
  /** The ids of the games that can now be played. */
  readonly loaded: string[];
  /** For example, that a game has replaced a built-in one. */
  readonly notices: string[];
  /** The games that were left out, each with its line and the cause. */
  readonly refusals: string[];
}

/** Adds the games of a variant file. If none of it is usable, throws an `InputError` and changes nothing. */
export function addVariantFile(file: VariantFile, wording?: (text: Text) => string): LoadReport {
  const others = without(file.name);
  const { games, notices, refusals } = readGames(file, withUserGames(BUILT_IN, others), { wording });
  if (games.length === 0) throw new InputError(refusals[0]);
  setUserFiles([...others, { file, games }]);
  return { loaded: games.map(({ id }) => id), notices, refusals };
}

/** Takes a file's games away again, and with them any that were derived from them. */
export function removeVariantFile(name: string): void {
  setUserFiles(without(name));
}

/** The registry without one file. Later files are parsed again, since their games may inherit from it. */
function without(name: string): readonly UserFile[] {
  const index = userFiles().findIndex(({ file }) => file.name === name);
  if (index < 0) return userFiles();
  const kept = userFiles().slice(0, index);
  for (const { file } of userFiles().slice(index + 1)) {
    const { games } = readGames(file, withUserGames(BUILT_IN, kept));
    if (games.length > 0) kept.push({ file, games });
  }
  return kept;
}
