import { expect, test } from 'vitest';
import { BIN } from '../support/cli.js';
import { run } from './programs.js';

test('every count and result of the perft suite holds', { timeout: 300_000 }, async () => {
  const { cases, passed } = JSON.parse(await run(process.execPath, [BIN, 'perft', '--suite', '--json']));
  expect(cases).toBeGreaterThan(500);
  expect(passed).toBe(cases);
});
