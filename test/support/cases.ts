import { readFileSync } from 'node:fs';

/** The cases of a file in which `= TITLE` starts each, and `#` starts a comment line. */
export function readCases(path: string | URL) {
  const cases = readFileSync(path, 'utf8')
    .split(/^= /m)
    .slice(1)
    .map((text) => text.split('\n').filter((line) => line.trim() !== '' && !line.startsWith('#')))
    .map(([title, ...steps]) => ({ title, steps }));
  if (cases.length === 0) throw new Error(`${path} has no case`);
  return cases;
}
