// Keeps a command from writing over one of its own inputs, or two of its outputs to one file.

import { accessSync, constants, fstatSync, lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { quotePath, withFileErrors } from './errors.js';

/** The files that this process has read or will read, and those that it will write, by their identity. */
const inputs = new Set<string>();
const outputs = new Map<string, unknown>();

/** Equal for all names of one file: links, and other spellings of its path. Pipes and devices have no identity. */
function identityOf(file: string | number): string | undefined {
  const options = { bigint: true, throwIfNoEntry: false } as const;
  const stats = typeof file === 'number' ? fstatSync(file, options) : statSync(file, options);
  // The time of birth tells a file from a deleted one whose inode it has taken over.
  if (stats) return stats.isFile() ? `${stats.dev}:${stats.ino}:${stats.birthtimeNs}` : undefined;
  // A file that does not exist yet is known by where it would be made.
  const path = String(file);
  const folder = realpathSync.native(dirname(path));
  if (lstatSync(path, options)?.isSymbolicLink()) return identityOf(resolve(folder, readlinkSync(path)));
  return join(folder, process.platform === 'linux' ? basename(path) : basename(path).toLowerCase());
}

/** Notes a file that the command reads; `-` is standard input. The readers in this folder call it themselves. */
export function claimInput(path: string): void {
  let identity: string | undefined;
  try {
    identity = identityOf(path === '-' ? 0 : path);
  } catch {
    // Reading the file will say what is wrong with it.
  }
  if (identity !== undefined) inputs.add(identity);
}

/**
 * Throws an `InputError` unless the command may write this file; `-` is standard output. Call it once for each output:
 * after the inputs have been read or claimed, and before any work or writing, so that a refusal loses nothing.
 * A file may be claimed again only with the same `purpose`, and standard output always.
 */
export function claimOutput(path: string, purpose: unknown = /^(-|\/dev\/stdout)$/.test(path) ? '-' : Symbol()): void {
  withFileErrors(msg`cannot write ${path === '-' ? msg`standard output` : quotePath(path)}`, () => {
    const identity = identityOf(path === '-' ? 1 : path);
    if (path !== '-') checkWritable(path);
    if (identity === undefined) return;
    if (inputs.has(identity)) throw new InputError(msg`it is the file that is being read`);
    if ((outputs.get(identity) ?? purpose) !== purpose)
      throw new InputError(msg`another output of this command goes to the same file`);
    outputs.set(identity, purpose);
  });
}

function checkWritable(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) throw new InputError(msg`it is a folder`);
  accessSync(stats ? path : dirname(path), constants.W_OK);
}
