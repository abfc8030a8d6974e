import { expect, test } from 'vitest';
import { parseRecordBytes } from '../../src/io/record-stream.js';
import { entriesOfBytes, outline } from './support.js';
import { encodeXqf, SAMPLE_TREE } from './xqf-encoder.js';

const ENDING = Object.assign(new Array(32), { 0: 'a0', 4: 'd0', 20: 'e9' });
const BOARD = '4k4/9/9/9/9/9/9/9/9/R2K5';

test.each([10, 11, 12, 18])('version %i gives its tree, names and result', async (version) => {
  const bytes = encodeXqf(SAMPLE_TREE, { version, fields: { 80: '标题', 304: '甲', 320: '乙' }, result: 2 });
  const [{ record }] = await entriesOfBytes(bytes, 100);
  expect(outline(record.moves)).toBe('h3e3 (c4c5) h10g8 {屏风马\n稳健} (h8e8 h1g3 (b1c3)) (b8e8) h1g3');
  expect([record.tags, record.result, record.comments]).toEqual([
    { Title: '标题', Red: '甲', Black: '乙' },
    '0-1',
    ['开局'],
  ]);
  expect(record.startFen).toBe(record.variant.definition.start);
});

test('the header says who starts only if there is no move', () => {
  const start = (replies, blackStarts) =>
    parseRecordBytes(encodeXqf({ replies }, { points: ENDING, blackStarts }))[0].record.startFen;
  expect(start([{ move: 'e9e8' }], 0)).toBe(`${BOARD} b - - 0 1`);
  expect(start([{ move: 'a0a1' }], 1)).toBe(`${BOARD} w - - 0 1`);
  expect(start([], 1)).toBe(`${BOARD} b - - 0 1`);
});

test('a name that overruns its field is cut there, without half a character', () => {
  expect(parseRecordBytes(encodeXqf({}, { fields: { 464: '一二三四五六七八' } }))[0].record.tags.Annotator).toBe(
    '一二三四五六七',
  );
});

test('a first node that promises a move in vain is a game with none', () => {
  expect(parseRecordBytes(encodeXqf({ replies: [{ move: 'h2e2' }] }).subarray(0, 1028))[0].record.moves).toEqual([]);
});

test('an illegal variation is cut, and the alternatives to its illegal move are kept', () => {
  const replies = [{ move: 'h2e2' }, { move: 'c3c4', replies: [{ move: 'a9a0' }, { move: 'g6g5' }, { move: 'c6c5' }] }];
  const { record, warnings } = parseRecordBytes(encodeXqf({ replies }))[0];
  expect(outline(record.moves)).toBe('h3e3 (c4c5 g7g6 (c7c6))');
  expect(warnings).toEqual(["game 1, move 1 (Black): illegal move 'A9-A0'; the variation is cut there"]);
});

test.each([
  ['XQF version 19 is unknown', encodeXqf(SAMPLE_TREE, { version: 19 })],
  ['ends within its header', encodeXqf(SAMPLE_TREE).subarray(0, 500)],
  ['ends before its moves', encodeXqf(SAMPLE_TREE).subarray(0, 1024)],
  ['is cut short after 7 of its moves', encodeXqf(SAMPLE_TREE).subarray(0, -1)],
  ['keys are damaged', encodeXqf(SAMPLE_TREE).fill(1, 13, 14)],
  ['Black has 0 kings', encodeXqf({}, { points: ENDING.slice(0, 16) })],
  ["move 1 (Red): illegal move 'A0-A5'", encodeXqf({ replies: [{ move: 'a0a5' }] })],
])('a broken file: %s', async (cause, bytes) => {
  expect((await entriesOfBytes(bytes))[0].error.message).toContain(cause);
});
