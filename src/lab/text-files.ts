import { readFileSync, statSync } from 'node:fs';
import { InputError, quote } from '../definition/errors.js';
import { decodeUnicode } from '../engine/unicode.js';

const LARGEST_FILE_MB = 256;

export interface NumberedLine {
  readonly text: string;
  /** The file and the line's number, for messages. */
  readonly place: string;
}

/** A text file as people save it: UTF-8 or UTF-16, with or without a byte-order mark. */
export function readText(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`there is no file ${quote(path)}`);
  if (stats.isDirectory()) throw new InputError(`${quote(path)} is a folder`);
  if (stats.size > LARGEST_FILE_MB * 2 ** 20)
    throw new InputError(`${quote(path)} is larger than ${LARGEST_FILE_MB} MB`);
  return decodeUnicode(readFileSync(path));
}

/** The lines of a file that are not blank, without their comments, which start with `#`. */
export function readLines(path: string): NumberedLine[] {
  return readText(path)
    .split(/\r\n|[\r\n]/)
    .map((text, index) => ({ text: text.replace(/#.*/, '').trim(), place: `${path}, line ${index + 1}` }))
    .filter(({ text }) => text !== '');
}

/** Gives nothing for a line that is not JSON. */
export function parseJsonLine(line: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(line) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Runs something that reads one line, and adds the line's place to a refusal. */
export function atLine<T>({ place }: NumberedLine, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
}

/** A start and the moves from it. */
export interface Setup {
  readonly fen?: string;
  readonly moves: readonly string[];
}

/** What follows `position` in UCI, with or without that word; or a bare FEN. */
export function parseSetup(text: string): Setup {
  const [start, moves = ''] = text.replace(/^position\s+/, '').split(/\s+moves(?:\s+|$)/, 2);
  return { fen: start === 'startpos' ? undefined : start.replace(/^fen\s+/, ''), moves: moves.match(/\S+/g) ?? [] };
}
