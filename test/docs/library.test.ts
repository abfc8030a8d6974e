import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli.js';

test("the library's example runs", () => {
  const [, code] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs', 'library.md'), 'utf8'));
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', code], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  expect(stderr).toBe('');
  expect(stdout).toMatch(/^rnbakabnr\S+\/1C2C4\/9\/RNBAKABNR b - - 1 1 \d+ \* \d+\n[A-Z]\d[-+=]\d \{ cp: -?\d+ \}\n$/);
});
