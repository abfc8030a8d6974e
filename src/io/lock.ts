// Keeps two processes from working on one journal or folder. The system holds the lock, and so frees it however the
// process ends: a run that was killed can be resumed at once, and no lock file is left behind.
import { once } from 'node:events';
import { closeSync, constants, openSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { InputError } from '../definition/errors.js';
import { quotePath } from './errors.js';

/** The BSDs' flag for `open` that takes an exclusive lock. Node has no name for it. */
const O_EXLOCK = 0x20;

/**
 * Locks an existing file or folder against other processes on this machine, and returns the function that unlocks it.
 * Throws an `InputError` if another process holds the lock.
 */
export async function lockPath(path: string): Promise<() => void> {
  const { dev, ino } = statSync(path, { bigint: true });
  try {
    if (process.platform !== 'linux' && process.platform !== 'win32') {
      const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK | O_EXLOCK);
      return () => closeSync(descriptor);
    }
    // Node has no flock(). But only one process can own the name of an abstract socket, or of a named pipe.
    const name = `${process.platform === 'linux' ? '\0' : '\\\\.\\pipe\\'}bianqi-lock-${dev}-${ino}`;
    const server = createServer((socket) => socket.destroy()).unref();
    await once(server.listen(name), 'listening');
    return () => void server.close();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE' || code === 'EAGAIN')
      throw new InputError(`${quotePath(path)} is in use by another process`);
    // Where locks are not to be had, as in some sandboxes, the work is still worth doing.
    return () => {};
  }
}
