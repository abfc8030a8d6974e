// Under Node, the import `#shipped-weights` leads here, so that start-up reads no weights. In a bundle it leads to a
// module that holds them all, which `scripts/build.js` writes.
import { readFileSync } from 'node:fs';
import { packagePath } from './package-path.js';

/** The shipped weights file of the game with this id, if there is one. */
export function shippedFile(id: string): Uint8Array | undefined {
  const path = /^[a-z0-9-]+$/.test(id) ? packagePath(`weights/${id}.weights`) : undefined;
  return path === undefined ? undefined : readFileSync(path);
}
