import { linkSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { claimOutput } from '../../src/io/overwrite-guard.js';
import { readText } from '../../src/io/text-files.js';
import { scratchFolder } from '../support/cli.js';

function folder() {
  const root = scratchFolder();
  const at = (name: string) => join(root, name);
  mkdirSync(at('real'));
  symlinkSync(at('real'), at('linked'));
  return at;
}

test('a file that has been read is refused under each of its names', () => {
  const at = folder();
  writeFileSync(at('real/in'), 'text');
  symlinkSync(at('real/in'), at('soft'));
  linkSync(at('real/in'), at('hard'));
  readText(at('real/in'));
  for (const name of ['real/in', 'linked/in', 'soft', 'hard']) {
    expect(() => claimOutput(at(name))).toThrow('it is the file that is being read');
  }
});

test('so is a second output to a file that does not exist yet', () => {
  const at = folder();
  symlinkSync('real/out', at('dangling'));
  claimOutput(at('real/out'), 'log');
  claimOutput(at('linked/out'), 'log');
  for (const name of ['real/out', 'linked/out', 'dangling']) {
    expect(() => claimOutput(at(name))).toThrow('another output of this command');
  }
});

test('devices may be shared, and an output that cannot be made is refused before any work', () => {
  const at = folder();
  expect(() => ['/dev/null', '/dev/null'].map((path) => claimOutput(path))).not.toThrow();
  expect(() => claimOutput(at('real'))).toThrow('it is a folder');
  expect(() => claimOutput(at('none/out'))).toThrow('there is no such file or folder');
});
