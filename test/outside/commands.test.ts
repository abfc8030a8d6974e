import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'vitest';
import { readCases } from '../support/cases.js';
import { ROOT } from '../support/cli.js';
import { runCommands } from './commands.js';
import { SHARED } from './programs.js';

const FOLDER = join(ROOT, 'test', 'outside', 'cases');

describe.each(readdirSync(FOLDER))('%s', (name) => {
  test.for(readCases(join(FOLDER, name)))('$title', runCommands);
});

describe('what the first release stored, and programs written against it', () => {
  test.for(readCases(join(SHARED, 'cases', 'released.commands')))('$title', runCommands);
});

describe("other people's records", () => {
  const cases = readCases(join(SHARED, 'cases', 'files.commands'));
  test.for(cases.filter(({ steps }) => steps.some((step) => step.includes('$SHARED'))))('$title', runCommands);
});
