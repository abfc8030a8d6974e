import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { GAME, MOVE_FAULTS, REASONS } from '../../src/i18n/play.js';
import { ANALYSIS, MENU, STUDY } from '../../src/i18n/study.js';
import { worded } from '../../src/i18n/translate.js';

const PHRASES = [...[GAME, MENU, STUDY, ANALYSIS].flatMap((table) => Object.values(table)), ...REASONS, ...MOVE_FAULTS];

test('each language of a phrase takes the same values', () => {
  const names = (text: string) => [...new Set(text.match(/\{\w+\}/g))].sort();
  for (const [en, ...others] of PHRASES) for (const other of others) expect(names(other), other).toEqual(names(en));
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
  const characters = PHRASES.flatMap((phrase) => worded(phrase, { language }).match(/\p{Script=Han}/gu) ?? []);
  expect(characters.filter((character) => !fits(character))).toEqual([]);
});
