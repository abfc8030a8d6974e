// How the system's file errors are worded for users.

import { InputError, printable, textOf } from '../definition/errors.js';
import { msg, type Phrase, type Text } from '../definition/phrase.js';

const CAUSES: Readonly<Record<string, Phrase>> = {
  ENOENT: msg`there is no such file or folder`,
  ENOTDIR: msg`a part of the path is not a folder`,
  EEXIST: msg`a part of the path is not a folder`,
  EISDIR: msg`it is a folder`,
  EACCES: msg`permission is denied`,
  EPERM: msg`permission is denied`,
  EROFS: msg`the disk is read-only`,
  ENOSPC: msg`the disk is full`,
  EDQUOT: msg`the disk quota is used up`,
  EFBIG: msg`the file is too large`,
  ENAMETOOLONG: msg`the name is too long`,
};

/** A path for a message: in quotes, at its full length, with control characters made harmless. */
export const quotePath = (path: string): string => `'${printable(path)}'`;

/** Why a file was refused, by the system or by an `InputError`. Any other error is rethrown. */
export function causeOf(error: unknown): Text {
  if (error instanceof InputError) return textOf(error);
  if (!(error instanceof Error && 'syscall' in error)) throw error;
  const { code = error.message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? code;
}

/** Runs `work`, and reports a file error as an `InputError` that starts with `action`, such as "cannot read 'a.pgn'". */
export function withFileErrors<T>(action: Text, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new InputError(msg`${action}: ${causeOf(error)}`);
  }
}
