import { closeSync, openSync, readSync } from 'node:fs';
import { InputError } from '../definition/errors.js';
import { GAMES } from '../variants/catalogue.js';
import { FILE_LIMITS } from '../variants/files/draft.js';
import { place, readGames } from '../variants/files/reading.js';
import { shelf, withShelved } from '../variants/shelf.js';
import { addVariantFile, type LoadReport, type VariantFile } from '../variants/user-games.js';
import { decodeText } from './text-encoding.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** A file's bytes. It reads no further than the limit, so that a device or a huge file is refused at once. */
function bytesAt(path: string): Buffer {
  const buffer = Buffer.alloc(FILE_LIMITS.size + 1);
  let size = 0;
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    for (let read = 1; read > 0 && size < buffer.length; size += read) {
      read = readSync(descriptor, buffer, size, buffer.length - size, null);
    }
  } catch (error) {
    const { code = 'it cannot be opened' } = error as NodeJS.ErrnoException;
    throw new InputError(`cannot read the variant file ${place(path)}: ${CAUSES[code] ?? code}`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  if (size > FILE_LIMITS.size) {
    throw new InputError(`${place(path)}: a variant file may have at most ${FILE_LIMITS.size / 1024} KB`);
  }
  return buffer.subarray(0, size);
}

function fileAt(path: string): { file: VariantFile; notices: string[] } {
  const { text, encoding } = decodeText(bytesAt(path));
  // An older encoding can only be guessed, and a wrong guess would show as wrong characters.
  const guess = `${place(path)}: the file is not Unicode, and is read as ${encoding}; if its characters look wrong, save it as UTF-8`;
  return { file: { name: path, text }, notices: /^utf/i.test(encoding) ? [] : [guess] };
}

/** Adds the games of the file at this path, under the path as its name. Throws an `InputError` if it is unusable. */
export function readVariantFile(path: string): LoadReport {
  const { file, notices } = fileAt(path);
  const report = addVariantFile(file);
  return { ...report, notices: [...notices, ...report.notices] };
}

/**
 * Looks for mistakes in a file, without adding its games. `games` are the ids of those that load. Throws an
 * `InputError` only if the file cannot be read.
 */
export function checkVariantFile(path: string): { games: string[]; faults: string[] } {
  const { file } = fileAt(path);
  const others = shelf().filter((entry) => entry.file.name !== path);
  try {
    const { games, refusals, mistakes } = readGames(file, withShelved(GAMES, others), { thorough: true });
    return { games: games.map(({ id }) => id), faults: [...refusals, ...mistakes] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { games: [], faults: [error.message] };
  }
}
