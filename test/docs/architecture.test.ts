import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli.js';

test('the example of a mechanic is its real source', () => {
  const page = readFileSync(join(ROOT, 'docs', 'architecture.md'), 'utf8');
  const [, path, example] = /This is `(.*?)`, without its imports:\s+```ts\n(.*?)```/s.exec(page);
  expect(readFileSync(join(ROOT, 'src', path), 'utf8').replace(/^(import .*\n)+\n/, '')).toBe(example);
});
