import { expect, test } from 'vitest';
import { COMMAND_LINE } from '../../src/cli/translated-command.js';
import { joined, msg, render } from '../../src/definition/phrase.js';
import { DESCRIPTIONS } from '../../src/explain/descriptions.js';
import { ERRORS, errorText } from '../../src/i18n/error-text.js';
import { SEPARATORS, translatorFor } from '../../src/i18n/translator.js';
import { Game } from '../../src/index.js';
import { SOURCES, templatesIn, textsToTranslate } from './texts.js';

const TEXTS = await textsToTranslate();
const BOOKS = [...new Set([SEPARATORS, ...DESCRIPTIONS, ...COMMAND_LINE])];
const KEYS = BOOKS.flatMap((book) => book.map(([english]) => english));

test('every text has its Chinese in a phrasebook', () => {
  const known = new Set(KEYS);
  expect(TEXTS.size).toBeGreaterThan(1000);
  expect([...TEXTS].flatMap(([text, place]) => (known.has(text) ? [] : `${place}: ${text}`))).toEqual([]);
});

test('no error outside the protocols is a plain string', () => {
  const plain = /(?:new (?:Input|InvalidArgument)Error\(|\.(?:fail|warn|truncate)\((?:[\w.]+, )?)\s*['`][^'`]* [a-z]+ /;
  expect(SOURCES.flatMap(({ name, text }) => (!name.startsWith('protocol') && plain.test(text) ? name : []))).toEqual(
    [],
  );
});

test("an error's Chinese is in a phrasebook that is loaded for errors", () => {
  const known = new Set([SEPARATORS, ...ERRORS].flat().map(([english]) => english));
  const thrown = SOURCES.flatMap(({ text }) =>
    text
      .split(/(?:Error|\.fail)\(\s*(?=msg`)/)
      .slice(1)
      .map((rest) => templatesIn(rest)[0]),
  );
  expect(thrown.length).toBeGreaterThan(200);
  expect(thrown.filter((text) => TEXTS.has(text) && !known.has(text))).toEqual([]);
});

test('a phrasebook has no entry that nothing uses', () => {
  const ours = BOOKS.filter((book) => book !== SEPARATORS && book !== COMMAND_LINE[0]).flat();
  expect(ours.flatMap(([english]) => (TEXTS.has(english) ? [] : english))).toEqual([]);
});

test('no text has two translations', () => {
  const translations = new Map(BOOKS.flat().map(([english, chinese]) => [english, chinese]));
  expect(BOOKS.flat().filter(([english, chinese]) => translations.get(english) !== chinese)).toEqual([]);
});

test("Chinese has a space beside a Latin value, and a user's text is not translated", () => {
  const translator = translatorFor('zh-Hans', DESCRIPTIONS);
  expect(render(msg`It never leaves ${'the palace'}.`, translator)).toBe('不能离开 the palace。');
  expect(render(msg`It never leaves ${msg`the palace`}.`, translator)).toBe('不能离开九宫。');
  expect(render(joined(['a1', '{0}$&'], ' or '), translator)).toBe('a1 或 {0}$&');
  expect(String(msg`It never leaves ${'九宮'}.`)).toBe('It never leaves 九宮.');
});

test('an error is worded for its reader, and its message stays in English', () => {
  let error: Error;
  try {
    new Game('xiangqi', { fen: '9/9 w' });
  } catch (thrown) {
    error = thrown;
  }
  expect(error.message).toBe("FEN board '9/9' has 2 ranks, expected 10");
  expect(errorText(error, 'zh-Hant')).toBe("FEN 的棋盤 '9/9' 有 2 條橫線，應為 10 條");
});
