// How the system's file errors are worded for users.
import { InputError, printable } from '../definition/errors.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'a part of the path is not a folder',
  EEXIST: 'a part of the path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is too large',
  ENAMETOOLONG: 'the name is too long',
};

/** A path for a message: in quotes, at its full length, with control characters made harmless. */
export const quotePath = (path: string): string => `'${printable(path)}'`;

/** Why a file was refused, by the system or by an `InputError`. Any other error is rethrown. */
export function causeOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  if (!(error instanceof Error && 'syscall' in error)) throw error;
  const { code = error.message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? code;
}

/** Runs `work`, and reports a file error as an `InputError` that starts with `action`, such as "cannot read 'a.pgn'". */
export function withFileErrors<T>(action: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new InputError(`${action}: ${causeOf(error)}`);
  }
}
