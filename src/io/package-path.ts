import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Where a file of the package is. A single executable has none. This module is always two folders below the root. */
export function packagePath(name: string): string | undefined {
  if (!import.meta.url?.startsWith('file:')) return undefined;
  const path = fileURLToPath(new URL(`../../${name}`, import.meta.url));
  return existsSync(path) ? path : undefined;
}
