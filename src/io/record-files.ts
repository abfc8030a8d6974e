import { createReadStream, readdirSync, statSync } from 'node:fs';
import { isAbsolute, join, sep } from 'node:path';
import iconv from 'iconv-lite';
import { InputError, printable, textOf } from '../definition/errors.js';
import { msg, type Phrase, type Text } from '../definition/phrase.js';
import type { RecordEntry } from '../records/reader.js';
import { causeOf, quotePath, withFileErrors } from './errors.js';
import { claimInput } from './overwrite-guard.js';
import { type FileOptions, readRecordStream } from './record-stream.js';
import { worded } from './wording.js';

export type { FileOptions, RecordEntry };

/** The files of a folder that are taken for records. A file that is named outright may be called anything. */
const RECORD_EXTENSION = /\.(pgns?|xqf|cb[rlf]|gib|wxf|ubb|epd|fen|txt|html?|json)$/i;

/** A collection can have thousands of files in one encoding, so only this many are named for each. */
const MAX_ENCODING_NOTICES = 10;

/** Makes the function that tells the user which encoding was guessed for a file. */
export function encodingNotifier(notify: (notice: string) => void): (file: string, guess: string) => void {
  const counts = new Map<string, number>();
  return (file, guess) => {
    const count = (counts.get(guess) ?? 0) + 1;
    counts.set(guess, count);
    if (count === MAX_ENCODING_NOTICES + 1)
      notify(worded(msg`notice: more files are read as ${guess}, and are not listed`));
    if (count > MAX_ENCODING_NOTICES) return;
    notify(
      worded(
        msg`${nameOf(file)}: notice: the text is not UTF-8, and is read as ${guess}; if it looks wrong, use --encoding`,
      ),
    );
  };
}

const nameOf = (file: string): Text => (file === '-' ? msg`standard input` : printable(file));

/**
 * Each game of a file in any format and encoding, as a record or an error; `-` is standard input. It throws an
 * `InputError` if the file cannot be read, or holds no game.
 */
export async function* readRecordFile(path: string, options: FileOptions = {}): AsyncGenerator<RecordEntry> {
  claimInput(path);
  try {
    const source = path === '-' ? process.stdin : createReadStream(path);
    yield* readRecordStream(source, { decoderFor: iconv.getDecoder, wording: worded, ...options });
  } catch (error) {
    throw new InputError(msg`cannot read ${path === '-' ? msg`standard input` : quotePath(path)}: ${causeOf(error)}`);
  }
}

/**
 * The files that a path stands for: itself, the records in a folder and the folders within it, or the matches of a
 * pattern such as `*.xqf`, which Windows' shells do not expand. They are in the order of their names.
 */
export async function findRecordFiles(path: string, notify: (notice: string) => void): Promise<string[]> {
  const kind = path === '-' ? 'file' : kindOf(path);
  if (kind === 'file' || (kind === undefined && !isPattern(path))) return [path];
  const matches = kind === 'folder' ? [path] : await expandPattern(path);
  const files = matches.flatMap((match) => {
    if (kindOf(match) !== 'folder') return [match];
    const all = withFileErrors(msg`cannot read ${quotePath(match)}`, () => filesWithin(match));
    const others = all.filter((file) => !RECORD_EXTENSION.test(file));
    const more = others.length > 1 ? msg` and ${others.length - 1} more` : '';
    if (others.length > 0)
      notify(worded(msg`${printable(match)}: notice: skipped ${quotePath(others[0])}${more}, not named like records`));
    return all.filter((file) => RECORD_EXTENSION.test(file));
  });
  if (files.length > 0) return [...new Set(files)];
  throw new InputError(
    msg`cannot read ${quotePath(path)}: ${kind ? msg`the folder holds no record file` : msg`no file matches it`}`,
  );
}

/** Whether the path has wildcards, and is not the name of a file. */
export const isPattern = (path: string): boolean => /[*?[{]/.test(path) && kindOf(path) === undefined;

function kindOf(path: string): 'file' | 'folder' | undefined {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    // Reading the path will say what is wrong with it.
    return undefined;
  }
}

/** So that `game2` comes before `game10`. */
const inNaturalOrder = (paths: string[]): string[] => paths.sort(new Intl.Collator('en', { numeric: true }).compare);

/** Hidden files are left out. Links to folders are not followed, since they can form a loop. */
function filesWithin(folder: string): string[] {
  const entries = new Map(readdirSync(folder, { withFileTypes: true }).map((entry) => [entry.name, entry]));
  return inNaturalOrder([...entries.keys()]).flatMap((name) => {
    const [entry, path] = [entries.get(name), join(folder, name)];
    if (name.startsWith('.')) return [];
    if (entry?.isDirectory()) return filesWithin(path);
    return entry?.isFile() || (entry?.isSymbolicLink() && kindOf(path) !== 'folder') ? [path] : [];
  });
}

async function expandPattern(pattern: string): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  // Real folders have round brackets in their names, and collections mix `.xqf` with `.XQF`.
  const literal = pattern
    .split(sep)
    .join('/')
    .replace(/[()!+@|]/g, '\\$&');
  const options = {
    caseSensitiveMatch: false,
    onlyFiles: false,
    expandDirectories: false,
    absolute: isAbsolute(pattern),
  };
  return inNaturalOrder(await glob(literal, options));
}

/**
 * The games of every file that some paths stand for, numbered through. Where there may be several files, each message
 * begins with its file's name, and a file that cannot be read counts as one broken game.
 */
export async function* readRecords(
  paths: readonly string[],
  notify: (notice: string) => void,
  options: FileOptions = {},
  readFile = readRecordFile,
): AsyncGenerator<RecordEntry> {
  const files = new Set<string>();
  for (const path of paths) for (const file of await findRecordFiles(path, notify)) files.add(file);
  const tellGuess = encodingNotifier(notify);
  let number = 0;
  for (const file of files) {
    const named = (message: Text): Phrase => msg`${nameOf(file)}: ${message}`;
    const entries = readFile(file, { ...options, onGuess: (guess) => tellGuess(file, guess) });
    if (paths.length === 1 && file === paths[0]) return yield* entries;
    try {
      for await (const entry of entries) {
        const read = entry.error ? entry.partial : entry;
        read?.warnings.splice(0, read.warnings.length, ...read.warnings.map((each) => worded(named(each))));
        yield entry.error
          ? { ...entry, number: ++number, error: new InputError(named(textOf(entry.error))) }
          : { ...entry, number: ++number };
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      yield { number: ++number, error };
    }
  }
}
