// Writes files so that, whenever the process or the machine stops, each holds either all its old content or all its new.
import { closeSync, fsyncSync, openSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** A file that is written under a temporary name beside its path, and renamed when it is complete. */
export class AtomicFile {
  private readonly target: string;
  /** There is none for a pipe or a device, such as /dev/stdout, which must be written to rather than replaced. */
  private readonly temporary: string | undefined;
  private readonly descriptor: number;

  constructor(path: string) {
    const old = statSync(path, { throwIfNoEntry: false });
    this.target = old?.isFile() ? realpathSync(path) : path;
    // Renaming would replace even a read-only file, so ask first whether it may be written.
    if (old?.isFile()) closeSync(openSync(path, 'r+'));
    const name = `.${basename(this.target).slice(0, 60)}.${process.pid}.part`;
    this.temporary = old && !old.isFile() ? undefined : join(dirname(this.target), name);
    this.descriptor = openSync(this.temporary ?? path, 'w', old?.mode);
  }

  write(content: string | Uint8Array): void {
    writeFileSync(this.descriptor, content);
  }

  /** The new content replaces the old only if `keep` is set. */
  close(keep: boolean): void {
    const { descriptor, temporary } = this;
    try {
      try {
        if (keep && temporary) fsyncSync(descriptor);
      } finally {
        closeSync(descriptor);
      }
      if (keep && temporary) renameSync(temporary, this.target);
    } finally {
      if (temporary) rmSync(temporary, { force: true });
    }
  }
}

export function writeAtomically(path: string, content: string | Uint8Array): void {
  const file = new AtomicFile(path);
  let isComplete = false;
  try {
    file.write(content);
    isComplete = true;
  } finally {
    file.close(isComplete);
  }
}
