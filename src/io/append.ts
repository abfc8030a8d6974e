import { closeSync, fstatSync, openSync, truncateSync, writeSync } from 'node:fs';
import { msg } from '../definition/phrase.js';
import { quotePath, withFileErrors } from './errors.js';

/** Adds to the end of a file, which is made if need be. If the disk fills up, the part that was written is taken back. */
export function appendWhole(path: string, content: string | Uint8Array): void {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  withFileErrors(msg`cannot write ${quotePath(path)}`, () => {
    const descriptor = openSync(path, 'a');
    let written = 0;
    try {
      while (written < bytes.length) written += writeSync(descriptor, bytes, written);
    } catch (error) {
      const stats = fstatSync(descriptor);
      if (stats.isFile()) truncateSync(path, stats.size - written);
      throw error;
    } finally {
      closeSync(descriptor);
    }
  });
}
