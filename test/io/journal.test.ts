import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { openJournal, parseJournal, readJournal } from '../../src/io/journal.js';
import { scratchFolder } from '../support/cli.js';

const FORMAT = {
  name: 'test',
  version: 2,
  description: 'a test journal',
  header: v.object({ name: v.string() }),
  entry: v.object({ n: v.number() }),
};
const HEADER = '{"format":"test","version":1,"name":"象"}\n';
const numbersIn = (text: string) => parseJournal(text, 'j', FORMAT).entries.map(({ n }) => n);

test('a journal that is cut at any byte keeps its whole lines, and can be cut and resumed again', async () => {
  const path = join(scratchFolder(), 'j');
  const whole = Buffer.from(`${HEADER}{"n":1}\n${HEADER}{"n":2}\n`);
  for (let size = 0; size <= whole.length; size++) {
    const cut = whole.subarray(0, size);
    writeFileSync(path, Buffer.concat([cut, Buffer.from(size % 2 ? '\n{"form' : '')]));
    const journal = await openJournal(path, FORMAT);
    journal.begin({ name: '象' });
    journal.append({ n: 3 });
    journal.close();
    const { headers, entries } = readJournal(path, FORMAT);
    const kept = [1, 2].filter((n) => cut.includes(`{"n":${n}}`));
    expect(entries.map(({ n }) => n)).toEqual([...kept, 3]);
    expect(new Set(headers.map(({ name }) => name))).toEqual(new Set(['象']));
  }
});

test.each([
  ['notes', "'j' is not a test journal"],
  ['{"n":1}', "'j' is not a test journal"],
  [`${HEADER}{"n":\n{"n":2}`, "'j' is damaged at line 2"],
  [`${HEADER}junk\nmore junk`, "'j' is damaged at line 2"],
  [`${HEADER}{"n":"one"}`, "'j' is damaged at line 2, in the field 'n'"],
  ['{"format":"test","version":3}', "'j' has format version 3, and this release reads 2"],
])('%j is refused', (text, message) => {
  expect(() => numbersIn(text)).toThrow(message);
});

test('a journal that was saved as UTF-16 goes on in it', async () => {
  const path = join(scratchFolder(), 'j');
  writeFileSync(path, `\uFEFF${HEADER}{"n":1}\r\n`, 'utf16le');
  const journal = await openJournal(path, FORMAT);
  journal.begin({ name: '象' });
  journal.append({ n: 2 });
  journal.close();
  expect(numbersIn(readFileSync(path, 'utf16le'))).toEqual([1, 2]);
});

test('a journal is locked until it is closed, or found to be another kind of file', async () => {
  const path = join(scratchFolder(), 'j');
  const journal = await openJournal(path, FORMAT);
  await expect(openJournal(path, FORMAT)).rejects.toThrow('is in use by another process');
  journal.close();
  writeFileSync(path, 'notes');
  await expect(openJournal(path, FORMAT)).rejects.toThrow('is not a test journal');
  await expect(openJournal(path, FORMAT)).rejects.toThrow('is not a test journal');
});
