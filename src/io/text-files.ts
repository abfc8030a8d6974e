import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { InputError, textOf } from '../definition/errors.js';
import { msg, type Text } from '../definition/phrase.js';
import { decodeText } from './decode.js';
import { quotePath, withFileErrors } from './errors.js';
import { claimInput } from './overwrite-guard.js';

const HEAD_SIZE = 256;
const MB = 2 ** 20;
export const MAX_TEXT_SIZE = 256 * MB;

export interface NumberedLine {
  readonly text: string;
  /** The file and the line's number, for messages. */
  readonly place: Text;
}

/** A file's bytes. It reads no further than the limit, so that an endless device or a huge file is refused at once. */
export function readBytes(path: string, limit: number, subject: Text = quotePath(path)): Buffer {
  claimInput(path);
  return withFileErrors(msg`cannot read ${subject}`, () => {
    const tooLarge = new InputError(msg`it is larger than ${limit < MB ? `${limit / 1024} KB` : `${limit / MB} MB`}`);
    const { size } = statSync(path);
    if (size > limit) throw tooLarge;
    const descriptor = openSync(path, 'r');
    try {
      // A pipe has no size, so the buffer grows as it fills.
      let buffer = Buffer.allocUnsafe(size + 1);
      for (let length = 0; length <= limit; ) {
        if (length === buffer.length) buffer = Buffer.concat([buffer], 2 * length);
        const read = readSync(descriptor, buffer, length, buffer.length - length, null);
        if (read === 0) return buffer.subarray(0, length);
        length += read;
      }
      throw tooLarge;
    } finally {
      closeSync(descriptor);
    }
  });
}

/** The start of a file, as text. It is empty for what is no ordinary file: what is read from a pipe cannot be read again. */
export function readHead(path: string): string {
  return withFileErrors(msg`cannot read ${quotePath(path)}`, () => {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return '';
    const [descriptor, head] = [openSync(path, 'r'), Buffer.alloc(HEAD_SIZE)];
    try {
      return decodeText(head.subarray(0, readSync(descriptor, head))).text;
    } finally {
      closeSync(descriptor);
    }
  });
}

/** A text file as people save it: UTF-8 or UTF-16, with or without a byte order mark, or a legacy encoding. */
export const readText = (path: string): string => decodeText(readBytes(path, MAX_TEXT_SIZE)).text;

/** The lines of a file that are not blank, without their comments, which start with `#`. */
export function readLines(path: string): NumberedLine[] {
  return readText(path)
    .split(/\r\n|[\r\n]/)
    .map((text, index) => ({ text: text.replace(/#.*/, '').trim(), place: msg`${path}, line ${index + 1}` }))
    .filter(({ text }) => text !== '');
}

/** Runs something that reads one line, and adds the file and line number to an `InputError`. */
export function atLine<T>({ place }: NumberedLine, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(msg`${place}: ${textOf(error)}`) : error;
  }
}
