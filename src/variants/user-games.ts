import { InputError } from '../definition/errors.js';
import { readGames } from './files/reading.js';
import { BUILT_IN, type Shelved, setShelf, shelf, type VariantFile, withShelved } from './shelf.js';

export { type VariantFile, variantFiles } from './shelf.js';

/** What came of adding a file. Each notice and refusal is one line, fit to show as it is. */
export interface LoadReport {
  /** The ids of the games that can now be played. */
  readonly loaded: string[];
  /** Such as that a game has replaced a built-in one. */
  readonly notices: string[];
  /** The games that were left out, each with its line and the cause. */
  readonly refusals: string[];
}

/** Adds the games of a variant file. If none of it is usable, throws an `InputError` and changes nothing. */
export function addVariantFile(file: VariantFile): LoadReport {
  const others = without(file.name);
  const { games, notices, refusals } = readGames(file, withShelved(BUILT_IN, others));
  if (games.length === 0) throw new InputError(refusals[0]);
  setShelf([...others, { file, games }]);
  return { loaded: games.map(({ id }) => id), notices, refusals };
}

/** Takes a file's games away again, and with them any that were derived from them. */
export function removeVariantFile(name: string): void {
  setShelf(without(name));
}

/** The shelf without one file. The files after it are read afresh, as a worker would read them. */
function without(name: string): readonly Shelved[] {
  const index = shelf().findIndex(({ file }) => file.name === name);
  if (index < 0) return shelf();
  const kept = shelf().slice(0, index);
  for (const { file } of shelf().slice(index + 1)) {
    const { games } = readGames(file, withShelved(BUILT_IN, kept));
    if (games.length > 0) kept.push({ file, games });
  }
  return kept;
}
