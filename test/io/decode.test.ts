import { expect, test } from 'vitest';
import { decodeText } from '../../src/io/decode.js';

const TEXT = '{"game": "變棋"}\n';
const little = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-16, little end first', little],
  ['UTF-16, big end first', (text) => little(text).swap16()],
])('%s is read with and without a byte order mark', (_, encode) => {
  expect([TEXT, `\uFEFF${TEXT}`].map((text) => decodeText(encode(text)).text)).toEqual([TEXT, TEXT]);
});

test('the zeros that a crash leaves at the end of a file do not make it UTF-16', () => {
  const text = TEXT + '\0'.repeat(101);
  expect(decodeText(Buffer.from(text)).text).toBe(text);
});
