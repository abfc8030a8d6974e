import { InputError } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { FILE_LIMITS } from '../variants/files/common.js';
import { place, readGames } from '../variants/files/read.js';
import { BUILT_IN, userFiles, type VariantFile, withUserGames } from '../variants/registry.js';
import { addVariantFile, type LoadReport } from '../variants/user-games.js';
import { decodeText } from './decode.js';
import { fullDecoder } from './legacy-encodings.js';
import { readBytes } from './text-files.js';
import { worded } from './wording.js';

function fileAt(path: string): { file: VariantFile; notices: string[] } {
  const bytes = readBytes(path, FILE_LIMITS.size, msg`the variant file ${place(path)}`);
  const { text, guess } = decodeText(bytes, { decoderFor: fullDecoder });
  const notice = msg`${place(path)}: the file is not Unicode, and is read as ${guess}; if its characters look wrong, save it as UTF-8`;
  return { file: { name: path, text }, notices: guess ? [worded(notice)] : [] };
}

/** Adds the games of the file at this path, under the path as its name. Throws an `InputError` if it is unusable. */
export function readVariantFile(path: string): LoadReport {
  const { file, notices } = fileAt(path);
  const report = addVariantFile(file, worded);
  return { ...report, notices: [...notices, ...report.notices] };
}

/**
 * Looks for mistakes in a file, without adding its games. `games` are the ids of those that load. Throws an
 * `InputError` only if the file cannot be read.
 */
export function checkVariantFile(path: string): { games: string[]; faults: string[] } {
  const { file } = fileAt(path);
  const others = userFiles().filter((entry) => entry.file.name !== path);
  try {
    const { games, refusals, mistakes } = readGames(file, withUserGames(BUILT_IN, others), {
      thorough: true,
      wording: worded,
    });
    return { games: games.map(({ id }) => id), faults: [...refusals, ...mistakes] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { games: [], faults: [worded(error.text)] };
  }
}
