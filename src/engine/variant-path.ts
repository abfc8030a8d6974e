import { readFileSync } from 'node:fs';
import { GAMES } from '../variants/catalogue.js';
import { readGames } from '../variants/files/reading.js';
import { addVariantFile, type LoadReport, type VariantFile } from '../variants/user-games.js';

function fileAt(path: string): VariantFile {
  return { name: path, text: readFileSync(path, 'utf8') };
}

/** Adds the games of the file at this path, under the path as its name. Throws an `InputError` if it is unusable. */
export function readVariantFile(path: string): LoadReport {
  return addVariantFile(fileAt(path));
}

/** Looks for mistakes in a file, without adding its games. `games` are the ids of those that load. */
export function checkVariantFile(path: string): { games: string[]; faults: string[] } {
  const { games, refusals } = readGames(fileAt(path), GAMES);
  return { games: games.map(({ id }) => id), faults: refusals };
}
