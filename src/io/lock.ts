// Keeps two processes from working on one journal or folder. The system holds the lock, and so frees it however the
// process ends: a run that was killed can be resumed at once, and no lock file is left behind.

import { once } from 'node:events';
import { closeSync, constants, openSync, realpathSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { InputError } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { quotePath } from './errors.js';

// Flags of `open` that Node has no names for.
const BSD_EXCLUSIVE_LOCK = 0x20;
const WINDOWS_NO_SHARING = 0x1000_0000;
const WINDOWS_DELETE_ON_CLOSE = 0x40;

/** Node has no flock(), but each system has something that only one process can hold. */
async function acquire(path: string): Promise<() => void> {
  if (process.platform === 'linux') {
    // The name of an abstract socket. Nothing is ever sent over it.
    const { dev, ino } = statSync(path, { bigint: true });
    const server = createServer((socket) => socket.destroy()).unref();
    await once(server.listen(`\0bianqi-lock-${dev}-${ino}`), 'listening');
    return () => void server.close();
  }
  const { O_CREAT, O_NONBLOCK, O_RDONLY } = constants;
  const descriptor =
    process.platform === 'win32'
      ? openSync(`${realpathSync.native(path)}.bianqi-lock`, O_CREAT | WINDOWS_NO_SHARING | WINDOWS_DELETE_ON_CLOSE)
      : openSync(path, O_RDONLY | O_NONBLOCK | BSD_EXCLUSIVE_LOCK);
  return () => closeSync(descriptor);
}

/**
 * Locks an existing file or folder against other processes on this machine, and returns the function that unlocks it.
 * Throws an `InputError` if another process holds the lock.
 */
export async function lockPath(path: string): Promise<() => void> {
  try {
    return await acquire(path);
  } catch (error) {
    const isHeld = ['EADDRINUSE', 'EBUSY', 'EAGAIN'].includes((error as NodeJS.ErrnoException).code ?? '');
    if (isHeld) throw new InputError(msg`${quotePath(path)} is in use by another process`);
    // Where there are no locks, as in some sandboxes, the work goes on without one.
    return () => {};
  }
}
