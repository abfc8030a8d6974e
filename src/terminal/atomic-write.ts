import { closeSync, fsyncSync, openSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** Writes a file so that, whenever the process or the machine stops, it holds either all the old text or all the new. */
export function writeAtomically(path: string, text: string | Uint8Array): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile()) {
    // A pipe or a device, such as /dev/stdout, must be written to rather than replaced.
    writeFileSync(path, text);
    return;
  }
  const target = old ? realpathSync(path) : path;
  const draft = join(dirname(target), `.${basename(target).slice(0, 60)}.${process.pid}.tmp`);
  const file = openSync(draft, 'w', old?.mode);
  try {
    try {
      writeFileSync(file, text);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'a part of the path is not a folder',
  EEXIST: 'a part of the path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ENAMETOOLONG: 'the name is too long',
};

/** Why the system refused a file, in words. Any other error is thrown on. */
export function causeOf(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (!(error instanceof Error) || code === undefined) throw error;
  return CAUSES[code] ?? code;
}
