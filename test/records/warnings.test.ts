// Nothing in a file is dropped or changed without a warning that names its line.
import { describe, expect, test } from 'vitest';
import { makePgn } from '../../src/records/pgn-writer.js';
import { entriesOf, mainLine, onlyRecord, outcomes, outline } from './support.js';

const warningsOf = (text: string) => entriesOf(text).flatMap(({ warnings, error }) => warnings ?? error.message);
const TAG = '[Red "A"]\n';
const ENDING = '[FEN "4k4/9/9/9/9/9/9/9/9/R2K5 b"]\n';

test.each([
  [`${TAG}1. C2=5 1-0 on time`, "line 2: skipped 'on time' after the result"],
  [
    `${TAG}1. C2=5 1-0\n\nsee our site\n----\nor write\n${TAG}*`,
    "game 1, line 4: skipped 'see our site' and 1 more line after",
  ],
  [`${TAG}1. C2=5 H8+7 1-0 2. H2+3`, "line 2: skipped '2. H2+3' after the result"],
  [`${TAG}1. C2=5 1-0 {open`, "line 2: a comment's { has no }, so it is skipped"],
  [`Round one\n${TAG}1. C2=5 *`, "line 1: skipped 'Round one' before the moves"],
  ['C2=5 for beginners\n1. C2=5', "line 1: skipped 'C2=5 for beginners' before the moves"],
  ['天气：晴\n红方：甲\n1. C2=5', "line 1: skipped '天气：晴' before the moves"],
  [`${TAG}% private\n1. C2=5 *`, "line 2: skipped '% private'"],
  [`${TAG}$1 1. C2=5 *`, 'line 2: skipped the mark $1, which follows no move'],
  [`${TAG}[Site "x"]\n[Site "y"]\n*`, "line 3: Site is given twice: 'y' takes the place of 'x'"],
  ['[Result "1-0"]\n1. C2=5\n0-1', 'line 3: the moves end in 0-1, but line 1 gives the result 1-0; 0-1 is kept'],
  ['[Result "1-0"]\n1. C2=5 *', 'line 2: the moves end in *, but line 1 gives the result 1-0; 1-0 is kept'],
  ['[Result "adjourned"]\n1. C2=5 *', "line 1: skipped the result 'adjourned'"],
  ['1. C2=5 H8+7\n3. P7+1 P7+1', "line 2: 'P7+1' is numbered 3, where 2 is due"],
  ['1. C2=5\n2. H2+3 R9+1', "line 2: 'H2+3' is numbered 2, where 1 is due"],
  ['1. C2=5 H8+7 2. H2+3 R9=8\n2. P7+1 P7+1 3. H8+7', "line 2: 'P7+1' is numbered 2, where 3 is due"],
  ['4. C2=5 H8+7 5. H2+3', "line 1: 'C2=5' is numbered 4, where 1 is due"],
  ['1. C2=5 H8+7 2. H2+3\n(5. P7+1) R9=8', "line 2: 'P7+1' is numbered 5, where 2 is due"],
  [`${TAG}1. C2=5 H8+7\n2.`, 'line 3: the text ends after the move number 2'],
  ['[Result "1-0"]\n1. C2=5\nH8+7\n\n', 'line 3: the moves end without a result: the game may be cut short'],
  [`${TAG}1. C2=5 1-0\n${TAG}1. C2=5`, 'game 2, line 4: the moves end without a result'],
  ['RED A\nSTART{\n1. C2.5', 'line 3: the moves end without }END'],
  [`${TAG}1. C2=5 {a\u0007b} *`, 'line 2: the text has control characters'],
  ['[PlyCount "4"]\n1. C2=5 *', 'line 1: the game is said to have 4 plies, but has 1'],
  ['[DhtmlXQ]\n[DhtmlXQ_movelist]7747[/DhtmlXQ_movelist]', 'line 2: the game has no [/DhtmlXQ]'],
  [`${TAG}1. Ch5 *`, 'line 2: the moves are legal whether ranks count from 0 or from 1, and are read from 0'],
  ['[FEN "3k5/9/9/9/9/9/9/9/9/3RK4 w"]\n*', 'line 1: Black is in check, and so is taken to be the side to move'],
])('%j: %s', (text, warning) => {
  expect(warningsOf(text)).toEqual([expect.stringContaining(warning)]);
});

test.each([
  '1. C2=5 {a} 1. H8+7 2. H2+3 {b} 2... R9=8',
  '1. C2=5 2. H8+7 3. H2+3 4. R9=8',
  '1. C2=5 H8+7 2. H2+3 (1. P7+1 P7+1 2. H8+7) R9=8',
  `${ENDING}1. K5+1 2. R9+1 K5+1 3. R9+1 *`,
  `${ENDING}1. K5+1 R9+1 2. K5+1 R9+1 *`,
  `${ENDING}23... K5+1 24. R9+1 *`,
  `=====\n${TAG}1. C2=5\n${TAG}1. P7+1`,
  '[Result "未知"]\n1. C2=5 *\n\x1a',
  'RED A\nAUTHOR B\nSTART{ 1. C2.5 1-0\n}END',
])('%j gets none', (text) => expect(warningsOf(text)).toEqual([]));

test('only the first warnings of a game are listed', () => {
  const warnings = warningsOf(`${TAG}${'$1 '.repeat(60)} *`);
  expect([warnings.length, warnings.at(-1)]).toEqual([51, 'game 1: 10 more warnings are left out']);
});

describe('what is kept', () => {
  test.each([
    [`${TAG}1. C2=5 1-0 {on time}`, 'h3e3 {on time}'],
    [`${TAG}1. C2=5 1-0\n\n{on\ntime} ; twice`, 'h3e3 {on\ntime} {twice}'],
    [
      '1) 炮二平五 马8进7（红方先手）\n2）马二进三【好】 (a quiet move)',
      'h3e3 h10g8 {红方先手} h1g3 {好} {a quiet move}',
    ],
    ['(1) 炮二平五（1. 兵七进一）马8进7（炮8平5也可）\n(2) 马二进三', 'h3e3 (c4c5) h10g8 {炮8平5也可} h1g3'],
    ['1) C2=5 H8+7 2) H2+3 (2) P7+1 P7+1) R9=8', 'h3e3 h10g8 h1g3 (c4c5 g7g6) i10h10'],
    ['1. 炮二平五（这是\n中炮）马8进7', 'h3e3 {这是\n中炮} h10g8'],
  ])('%j', (text, moves) => {
    expect([outline(onlyRecord(text).moves), warningsOf(text)]).toEqual([moves, []]);
  });

  test.each([
    `${TAG}1. C2=5 H8+7 1-0\n\nP7+1 P7+1 0-1`,
    `${TAG}1. C2=5 H8+7 1-0 1. P7+1 P7+1 0-1`,
    '1. C2=5 H8+7\n\n1. P7+1 P7+1',
  ])('a second game in %j', (text) => {
    expect([outcomes(entriesOf(text)), warningsOf(text)]).toEqual([['h3e3 h10g8', 'c4c5 g7g6'], []]);
  });

  test("a book's columns are read by their numbers", () => {
    const text = '1. 炮二平五 马8进7   3. 兵七进一 卒7进1\n2. 马二进三 车9平8   4. 马八进七';
    expect(mainLine(onlyRecord(text))).toBe('h3e3 h10g8 h1g3 i10h10 c4c5 g7g6 b1c3');
    expect(warningsOf(text)).toEqual([expect.stringContaining('line 1: the moves stand in columns')]);
  });

  test('the result may end the last column before the first has ended', () => {
    const record = onlyRecord(`${TAG}[Result "1-0"]\n1. C2=5 H8+7   4. H8+7 1-0\n2. H2+3 R9=8\n3. P7+1 P7+1`);
    expect([mainLine(record), record.result]).toEqual(['h3e3 h10g8 h1g3 i10h10 c4c5 g7g6 b1c3', '1-0']);
  });

  test('numbers that are only swapped leave the moves in their order', () => {
    expect(mainLine(onlyRecord('1. C2=5 H8+7\n3. H2+3 R9=8\n2. P7+1'))).toBe('h3e3 h10g8 h1g3 i10h10 c4c5');
  });

  test('a variation from a null move on, as a comment', () => {
    const [{ record, warnings }] = entriesOf(
      '[White "a"]\n1. e4 e5 (1... -- 2. d4 {threat}) (1... c5 2. Z0 d5) 2. Nf3 *',
    );
    expect(makePgn(record)).toContain('1. e4 e5 {(1... -- 2. d4 threat)} (1... c5 {2. Z0 d5}) 2. Nf3 *');
    expect(warnings).toEqual(new Array(2).fill(expect.stringContaining('kept as a comment')));
  });
});

describe('a game that breaks off', () => {
  test.each([
    ['1. C2=5 {a} (1. P7+1) H8+7 2. H2+4 R9=8 1-0', "illegal move 'H2+4'"],
    ['1. C2=5 {a} (1. P7+1) H8+7 {cut sho', "a comment's { has no }"],
    ['1. C2=5 {a} (1. P7+1) H8+7 (1... C8', "a variation's ( has no )"],
  ])('%s has a record up to there, with no result', (text, cause) => {
    const [{ record, error, partial }] = entriesOf(`${TAG}[Result "1-0"][PlyCount "4"]\n${text}`);
    expect([record, error.message]).toEqual([undefined, expect.stringContaining(cause)]);
    const { moves, result, tags } = partial.record;
    expect([outline(moves), result, tags]).toEqual(['h3e3 {a} (c4c5) h10g8', '*', { Red: 'A' }]);
  });

  test('one without a start has none', () => {
    expect(entriesOf('[FEN "9/9"] 1. C2=5')[0].partial).toBeUndefined();
  });
});
