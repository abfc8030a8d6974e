// A journal is a JSON Lines file that only grows. Each run adds a header, and then an entry for each piece of work that
// it finishes, so a run that is killed loses only the work in hand.

import { statSync } from 'node:fs';
import * as v from 'valibot';
import { InputError, quote } from '../definition/errors.js';
import { msg, type Text } from '../definition/phrase.js';
import { appendWhole } from './append.js';
import { decodeText, markedEncoding } from './decode.js';
import { quotePath } from './errors.js';
import { lockPath } from './lock.js';
import { MAX_TEXT_SIZE, readBytes } from './text-files.js';

export interface JournalFormat<Header, Entry> {
  /** The `format` field of each header. */
  readonly name: string;
  /** The `version` field that is written. Any from 1 to this one is read. */
  readonly version: number;
  /** For messages: "the journal of a match". */
  readonly description: Text;
  readonly header: v.GenericSchema<unknown, Header>;
  readonly entry: v.GenericSchema<unknown, Entry>;
}

export interface JournalContents<Header, Entry> {
  /** One for each run, in order. There is none in a file that is empty. */
  readonly headers: Header[];
  readonly entries: Entry[];
}

/** Throws an `InputError` unless a file's `version` field is from 1 to `newest`. */
export function checkVersion(source: string, version: unknown, newest: number): void {
  if (Number.isInteger(version) && Number(version) >= 1 && Number(version) <= newest) return;
  if (typeof version !== 'number')
    throw new InputError(msg`${quotePath(source)} is damaged: its version is not a number`);
  throw new InputError(msg`${quotePath(source)} has format version ${version}, and this release reads ${newest}`);
}

/** The object on a line, or `undefined` if the line is not JSON. */
export function parseJsonLine(line: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(line) ?? undefined;
  } catch {
    return undefined;
  }
}

/** `source` names the file in messages. Throws an `InputError` for another kind of file, or a damaged one. */
export function parseJournal<Header, Entry>(
  text: string,
  source: string,
  format: JournalFormat<Header, Entry>,
): JournalContents<Header, Entry> {
  const contents: JournalContents<Header, Entry> = { headers: [], entries: [] };
  const damaged = (index: number, cause: Text = ''): InputError =>
    new InputError(msg`${quotePath(source)} is damaged at line ${index + 1}${cause}`);
  const checked = <T>(schema: v.GenericSchema<unknown, T>, value: unknown, index: number): T => {
    const result = v.safeParse(schema, value, { abortEarly: true });
    if (result.success) return result.output;
    const field = v.getDotPath(result.issues[0]);
    throw damaged(index, field ? msg`, in the field ${quote(field)}` : '');
  };
  const opening = `{"format":"${format.name}"`;
  // A run that was killed may have left half a line: at the end, or before the header that the next run wrote.
  let torn: number | undefined;
  for (const [index, whole] of text.split(/\r\n|[\r\n]/).entries()) {
    const line = whole.trim();
    if (line === '') continue;
    const value = parseJsonLine(line);
    if (value?.format === format.name) {
      checkVersion(source, value.version, format.version);
      contents.headers.push(checked(format.header, value, index));
      torn = undefined;
    } else if (!value && opening.startsWith(line.slice(0, opening.length))) torn ??= index;
    else if (contents.headers.length === 0)
      throw new InputError(msg`${quotePath(source)} is not ${format.description}`);
    else if (torn !== undefined) throw damaged(torn);
    else if (value) contents.entries.push(checked(format.entry, value, index));
    else torn = index;
  }
  return contents;
}

function readJournalText(path: string): { text: string; encoding: string } {
  const bytes = readBytes(path, MAX_TEXT_SIZE);
  // A line that was cut within a character must not make the file look like a legacy encoding.
  const encoding = markedEncoding(bytes) ?? 'utf-8';
  return { text: decodeText(bytes, { encoding }).text, encoding };
}

export const readJournal = <Header, Entry>(
  path: string,
  format: JournalFormat<Header, Entry>,
): JournalContents<Header, Entry> => parseJournal(readJournalText(path).text, path, format);

/** A journal that this process alone may add to. `headers` and `entries` are those of earlier runs. */
export interface Journal<Header, Entry> extends JournalContents<Header, Entry> {
  /** Starts this run's part. Call it once the earlier headers have been found to be of the same work. */
  begin(header: object): void;
  append(entry: Entry): void;
  /** Frees the lock. */
  close(): void;
}

/** Makes the file if need be, locks it and reads it. Throws an `InputError` if another process has it open. */
export async function openJournal<Header, Entry>(
  path: string,
  format: JournalFormat<Header, Entry>,
): Promise<Journal<Header, Entry>> {
  appendWhole(path, '');
  const isFile = statSync(path).isFile();
  const close = isFile ? await lockPath(path) : () => {};
  try {
    const { text, encoding } = isFile ? readJournalText(path) : { text: '', encoding: 'utf-8' };
    // An editor or a shell on Windows may have saved the file as UTF-16.
    const write = (lines: string): void => {
      const bytes = Buffer.from(lines, encoding === 'utf-8' ? 'utf8' : 'utf16le');
      appendWhole(path, encoding === 'utf-16be' ? bytes.swap16() : bytes);
    };
    const { name, version } = format;
    const lineBreak = text === '' || text.endsWith('\n') ? '' : '\n';
    return {
      ...parseJournal(text, path, format),
      begin: (header) => write(`${lineBreak}${JSON.stringify({ format: name, version, ...header })}\n`),
      append: (entry) => write(`${JSON.stringify(entry)}\n`),
      close,
    };
  } catch (error) {
    close();
    throw error;
  }
}
