import { describe, expect, test } from 'vitest';
import { parseRecordBytes } from '../../src/io/record-stream.js';
import { encodeCbl, encodeCbr } from './ccbridge-encoder.js';
import { entriesOf, entriesOfBytes, mainLine, outcomes, outline } from './support.js';

const TREE = {
  comment: '开局',
  replies: [
    { move: 'h2e2', comment: '中炮', replies: [{ move: 'h9g7', replies: [{ move: 'h0g2' }] }, { move: 'h7e7' }] },
    { move: 'c3c4' },
  ],
};
const single = (move: string, comment?: string) => encodeCbr({ replies: [{ move, comment }] });

describe('CBR', () => {
  test.each([1, 2])('version %i has names, a result, comments and variations', (version) => {
    const [{ record, warnings }] = parseRecordBytes(encodeCbr(TREE, { version, title: '一', red: '甲', result: 2 }));
    expect([record.tags, record.result, record.comments]).toEqual([{ Title: '一', Red: '甲' }, '0-1', ['开局']]);
    expect([outline(record.moves), warnings]).toEqual(['h3e3 {中炮} (c4c5) h10g8 (h8e8) h1g3', []]);
  });

  test('the first move shows who starts, and the header only if there is none', () => {
    const board = '4k4/9/9/9/9/9/9/9/9/R2K5';
    const sideOf = (root, side) => parseRecordBytes(encodeCbr(root, { board, side }))[0].record.startFen.split(' ')[1];
    expect([sideOf({ replies: [{ move: 'e9e8' }] }, 1), sideOf({}, 2), sideOf({}, 1)]).toEqual(['b', 'b', 'w']);
  });

  test('one that is cut short is broken, but keeps its first moves', () => {
    const [{ error, partial }] = parseRecordBytes(encodeCbr(TREE).subarray(0, -10));
    expect(error.message).toBe('game 1: the CCBridge record is cut short after 2 of its moves');
    expect(mainLine(partial.record)).toBe('h3e3 h10g8');
  });

  test.each([
    [encodeCbr(TREE).subarray(0, 500), 'ends within its header'],
    [encodeCbr(TREE).fill(3, 19, 20), 'version 3 is unknown'],
  ])('a damaged one is refused: %#', (bytes, cause) => {
    expect(outcomes(parseRecordBytes(bytes))).toEqual([expect.stringContaining(cause)]);
  });
});

describe('CBL', () => {
  test("records come in the index's order, without deleted ones, and may fill several blocks", async () => {
    const library = encodeCbl([single('h2e2', 'x'.repeat(5000)), single('c3c4'), single('g0e2')], [2, 0]);
    const entries = await entriesOfBytes(library, 10_000);
    expect(outcomes(entries)).toEqual(['g1e3', 'h3e3']);
    expect(entries[1].record.moves[0].comments[0]).toHaveLength(5000);
  });

  test('a heading with an empty board is skipped with a warning', () => {
    const heading = encodeCbr({}, { board: '9/9/9/9/9/9/9/9/9/9', title: '男子组' });
    expect(parseRecordBytes(encodeCbl([heading, single('h2e2')])).map(({ warnings }) => warnings)).toEqual([
      ["game 1: skipped the heading '男子组', which has no pieces and no moves"],
    ]);
  });

  test('a library that is cut short names what is lost', () => {
    const library = encodeCbl([single('h2e2'), single('c3c4')]);
    expect(outcomes(parseRecordBytes(library.subarray(0, -4096)))).toEqual([
      'h3e3',
      'game 2: the CCBridge record is missing or damaged',
    ]);
    expect(() => parseRecordBytes(library.subarray(0, 70_000))).toThrow('ends within its index');
    expect(() => parseRecordBytes(encodeCbl([]))).toThrow('holds no game');
  });
});

describe('CBF', () => {
  const cbf = (moves: string) => `<?xml version="1.0" encoding="UTF-8"?>
<ChineseChessRecord Version="1.0">
 <Head><Name>A &amp; B</Name><Red>甲</Red><Black /><RecordResult>3</RecordResult></Head>
 <MoveList>
  <Move value="00-00"><![CDATA[<start>]]></Move>
  ${moves}
 </MoveList>
</ChineseChessRecord>`;

  test('has names, a result and comments', () => {
    const [{ record, warnings }] = entriesOf(`\n${cbf('<Move value="77-47" /><Move value="70-62" end="1">好</Move>')}`);
    expect([record.tags, record.result, record.comments]).toEqual([
      { Title: 'A & B', Red: '甲' },
      '1/2-1/2',
      ['<start>'],
    ]);
    expect([outline(record.moves), warnings]).toEqual(['h3e3 h10g8 {好}', []]);
  });

  test('faults have their lines', () => {
    expect(entriesOf(cbf('<Move value="77-47" end="1" />\n<Move value="26-25" />'))[0].warnings).toEqual([
      expect.stringContaining("line 7: skipped 1 more moves after the main line's end"),
    ]);
    expect(outcomes(entriesOf(cbf('<Move value="77-48" />')))[0]).toContain('line 6, move 1 (Red): illegal move');
    expect(outcomes(entriesOf(cbf('').slice(0, -25)))[0]).toMatch(/line \d: the XML is damaged or cut short/);
  });
});
