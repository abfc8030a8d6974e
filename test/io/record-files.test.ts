import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText } from '../../src/io/decode.js';
import { entriesOfBytes, outcomes, outline } from '../records/support.js';

// In Big5, the second byte of 許 is a backslash and that of 開 a closing brace.
const GAME = '[Red "許"]\n1. 炮二平五 {開} 馬８進７ *\n';

test.each([
  ['utf8', false],
  ['utf8', true],
  ['utf16le', true],
  ['utf16be', true],
  ['utf16le', false],
  ['utf16be', false],
  ['gbk', false],
  ['big5', false],
])('%s, with a mark: %s, in pieces that split its characters', async (encoding, addBOM) => {
  const entries = await entriesOfBytes(iconv.encode(GAME.repeat(40), encoding, { addBOM }), 7);
  expect(entries.map(({ record }) => `${record.tags.Red} ${outline(record.moves)}`)).toEqual(
    new Array(40).fill('許 h3e3 {開} h10g8'),
  );
});

test('the encoding is chosen on the first characters that show it, however late they come', async () => {
  const plain = `[Red "A"]\n1. C2=5 {${'x'.repeat(100_000)}} *\n`;
  const entries = await entriesOfBytes(iconv.encode(plain + plain + GAME, 'big5'));
  expect(entries.map(({ record }) => record.tags.Red)).toEqual(['A', 'A', '許']);
});

test.each([
  ['gbk', '胡荣华'],
  ['gbk', '胡'],
  ['big5', '許銀川'],
  ['latin1', 'Hübner, René'],
  ['latin1', 'José'],
])('a name alone shows that a file is in %s: %s', async (encoding, name) => {
  const [{ record }] = await entriesOfBytes(iconv.encode(`[Red "${name}"]\n1. H2-E2 *\n`, encoding));
  expect(record.tags.Red).toBe(name);
});

test('one damaged character does not turn UTF-8 into another encoding, and is reported', async () => {
  const bytes = Buffer.from(GAME.repeat(3));
  bytes[7] = 0x20;
  const entries = await entriesOfBytes(bytes);
  expect(outcomes(entries)).toEqual(new Array(3).fill('h3e3 h10g8'));
  expect(entries.map(({ warnings }) => warnings.length)).toEqual([1, 0, 0]);
});

test('files that were joined keep their marks between games', async () => {
  expect(outcomes(await entriesOfBytes(Buffer.from(`\uFEFF${GAME}`.repeat(2))))).toEqual(['h3e3 h10g8', 'h3e3 h10g8']);
});

test.each(['utf8', 'utf16le', 'gb18030', 'big5'])('a whole text in %s is decoded at once', (encoding) => {
  expect(decodeText(iconv.encode(GAME, encoding, { addBOM: true }))).toEqual({
    text: GAME,
    guess: encoding.startsWith('utf') ? undefined : encoding,
  });
});

test('a binary file is refused', async () => {
  const bytes = Uint8Array.from({ length: 5000 }, (_, i) => (i * 7) % 251);
  await expect(entriesOfBytes(bytes)).rejects.toThrow('neither text nor an XQF file');
});
