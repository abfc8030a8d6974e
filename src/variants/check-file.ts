import { InputError } from '../definition/errors.js';
import type { Text } from '../definition/phrase.js';
import { readGames } from './files/read.js';
import { BUILT_IN, userFiles, type VariantFile, withUserGames } from './registry.js';

export interface FileCheck {
  /** The ids of the games that load. */
  readonly games: string[];
  /** Each starts with the file's name and a line number. */
  readonly faults: string[];
}

/** Looks for mistakes in a variant file, without adding its games. */
export function checkVariantText(file: VariantFile, wording: (text: Text) => string): FileCheck {
  const others = userFiles().filter((entry) => entry.file.name !== file.name);
  try {
    const { games, refusals, mistakes } = readGames(file, withUserGames(BUILT_IN, others), { thorough: true, wording });
    return { games: games.map(({ id }) => id), faults: [...refusals, ...mistakes] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { games: [], faults: [wording(error.text)] };
  }
}
