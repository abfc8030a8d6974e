import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { findMessage, LANGUAGES, translate } from '../../src/i18n/translate.js';
import { ROOT } from '../support/cli.js';

const FOLDER = join(ROOT, 'src', 'i18n');

/** Every message under a value. A list of aliases is no message. */
function messagesIn(value, key = '') {
  if (/^(aliases|LANGUAGES|\w+_WORDS)$/.test(key) || typeof value !== 'object') return [];
  if (Array.isArray(value) && typeof value[0] === 'string') return [value];
  return Object.entries(value).flatMap(([name, each]) => messagesIn(each, name));
}

const modules = await Promise.all(
  readdirSync(FOLDER, { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => import(join(FOLDER, name))),
);
/** A mechanic keeps its messages in its own module, so they are taken from the source. */
const MECHANIC_MESSAGES = readdirSync(join(ROOT, 'src', 'mechanics')).flatMap((name) => {
  const source = readFileSync(join(ROOT, 'src', 'mechanics', name), 'utf8');
  const lists = source.match(/\[\s*(?:(['"`]).*?\1,\s*)(?:'[^'\n]*\p{Script=Han}[^'\n]*',?\s*)+\]/gu) ?? [];
  return lists.map((list) => Array.from(list.matchAll(/(['"`])(.*?)\1/g), ([, , text]) => text));
});
const MESSAGES = [...modules.flatMap((each) => messagesIn(each)), ...MECHANIC_MESSAGES];

test('a translation uses only the values that the English has', () => {
  const names = (text: string) => text.match(/\{\w+\}/g) ?? [];
  expect(MESSAGES.length).toBeGreaterThan(300);
  expect(MECHANIC_MESSAGES.length).toBeGreaterThan(25);
  for (const [en, ...others] of MESSAGES) {
    for (const other of others) expect(names(en), other).toEqual(expect.arrayContaining(names(other)));
  }
});

test('a value is inserted as it is, and simplified Chinese falls back on traditional', () => {
  expect(translate(['{a} {b}', '{b}{a}'], 'zh-Hans', { a: '{b}', b: '$&' })).toBe('$&{b}');
  expect(findMessage({}, 'constructor')).toBeUndefined();
});

test('no translation stands outside the catalogues', () => {
  const files = ['diagram', 'explain', 'session', 'terminal'].flatMap((folder) =>
    readdirSync(join(ROOT, 'src', folder), { recursive: true }).map((name) => join(ROOT, 'src', folder, name)),
  );
  const inline = /['`][^'`]*[a-z]{3}[^'`]*['`],\s+['`][^'`\n]*\p{Script=Han}/u;
  expect(files.filter((path) => path.endsWith('.ts') && inline.test(readFileSync(path, 'utf8')))).toEqual([]);
});

test.each([
  ['zh-Hant', 'big5'],
  ['zh-Hans', 'gb2312'],
])('%s has only the characters of %s', (language, encoding) => {
  // iconv-lite's GB2312 is really GBK, whose further characters have a byte below A1.
  const fits = (character: string) =>
    encoding === 'big5'
      ? iconv.encode(character, encoding)[0] >= 0xa4
      : iconv.encode(character, encoding).every((byte) => byte >= 0xa1);
  const characters = MESSAGES.flatMap(
    (message) => (message[LANGUAGES.indexOf(language)] ?? message[1]).match(/\p{Script=Han}/gu) ?? [],
  );
  expect(characters.filter((character) => !fits(character))).toEqual([]);
});
