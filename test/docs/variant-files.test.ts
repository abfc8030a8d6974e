import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FILE_MECHANICS } from '../../src/variants/files/yaml/mechanics.js';
import { bianqi, ROOT, scratchFolder } from '../support/cli.js';
import { load } from '../variants/support.js';

const page = (name: string) => readFileSync(join(ROOT, 'docs', name), 'utf8');
const blocksOf = (name: string) =>
  [...page(name).matchAll(/^```(\w+)\n(.*?)^```/gms)].map(([, kind, text]) => ({ kind, text }));

test("the tutorial's commands print what it shows", () => {
  const cwd = scratchFolder();
  let file = '';
  let commands = 0;
  for (const { kind, text } of blocksOf('tutorial.md')) {
    if (kind === 'yaml') {
      file = text.startsWith('format') ? text : file + text;
      writeFileSync(join(cwd, 'camel.yaml'), file);
      continue;
    }
    const [command, ...output] = text.split('\n');
    const { stdout, stderr } = bianqi(command.split(' ').slice(2), { cwd });
    expect(stdout || stderr).toContain(output.join('\n') || 'camel');
    commands++;
  }
  expect(commands).toBe(5);
});

test.each(['variant-files.md', 'fairy-ini.md'])('the sample in %s loads', (name) => {
  expect(load(blocksOf(name)[0].text).loaded).toHaveLength(1);
});

test('the reference lists every mechanic', () => {
  const listed = [
    ...page('variant-files.md')
      .split('## Mechanics')[1]
      .split('\n### ')[0]
      .matchAll(/^\| `([a-z-]+)`/gm),
  ].map(([, id]) => id);
  expect(listed.sort()).toEqual([...FILE_MECHANICS.keys()].sort());
});
