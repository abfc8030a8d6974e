import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { parseRecordBytes } from '../../src/io/record-stream.js';
import { entriesOf, mainLine, onlyRecord, outcomes, outline } from './support.js';

const HEAD = '[대회명 "연습"]\n[초차림 "마상마상"]\n[한차림 "상마마상"]\n';
const GAME = `${HEAD}[초대국자 "김"]\n[총수 "3"]\n[대국결과 "한 시간승"]\n\n1. 71楚卒72 {좋다} 2. 한수쉼 3. 02楚馬83\n`;

test.each(['cp949', 'utf8', 'utf16'])('a file in %s has set-ups, names, a result and passes', (encoding) => {
  const guesses = [];
  const entries = parseRecordBytes(iconv.encode(`${GAME}\x1a${GAME}`, encoding), {
    onGuess: (name) => guesses.push(name),
  });
  expect([entries.map(({ warnings }) => warnings), guesses]).toEqual([[[], []], []]);
  const { variant, startFen, tags, result, moves } = entries[1].record;
  expect([variant.id, result, outline(moves)]).toEqual(['janggimodern', '0-1', 'a4b4 {좋다} e9e9 b1c3']);
  expect(startFen).toBe('rbna1anbr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ANBR w - - 0 1');
  expect(tags).toEqual({ Event: '연습', Cho: '김', PlyCount: '3', Termination: '한 시간승' });
});

test.each(['1. 71졸72 2. 41병42', '1.7172 2.4142 <0>', '1. 71卒72장군 2. 41漢兵42 장군'])(
  'moves may be %s',
  (moves) => {
    expect(mainLine(onlyRecord(HEAD + moves))).toBe('a4b4 a7b7');
  },
);

test('a game at odds gives its board, and who starts', () => {
  const record = onlyRecord('[대회명 "접장기"]\n[판 "차/4장///////3將/8車 한 접장기"]\n1. 19漢車29');
  expect([record.startFen, mainLine(record)]).toEqual(['8r/3k5/9/9/9/9/9/9/4K4/R8 b - - 0 1', 'i10i9']);
});

test('the kings may face, unless a form with bikjang is asked for', () => {
  const text = `${HEAD}1. 75楚卒76 2. 45漢兵46 3. 71楚卒72`;
  expect(mainLine(onlyRecord(text))).toBe('e4f4 e7f7 a4b4');
  expect(outcomes(entriesOf(text, 'janggi'))).toEqual([
    "game 1, line 4, move 2 (Cho): illegal move '71楚卒72' (it was read as janggi, but is legal in janggimodern)",
  ]);
});

test.each([
  [`${HEAD}[총수 "4"]\n1. 71楚卒72`, 'line 4: the game is said to have 4 plies, but has 1'],
  [`${HEAD}1. 71楚卒72 4. 41漢兵42`, "line 4: '41漢兵42' is numbered 4"],
  [`기보 모음\n${HEAD}1. 71楚卒72`, "line 1: skipped '기보 모음'"],
  ['[대회명 "연습"]\n1. 71楚卒72', "line 1: a side's set-up is not given"],
])('%j gets a warning', (text, warning) => {
  expect(entriesOf(text).flatMap(({ warnings }) => warnings)).toEqual([expect.stringContaining(warning)]);
});

test('a broken game spares the next', () => {
  expect(
    outcomes(
      entriesOf(`${HEAD.replace('마상마상', '마마상상')}1. 71楚卒72\n${HEAD}1. 71楚卒72 {open\n${HEAD}1. 71楚卒72`),
    ),
  ).toEqual([
    "game 1, line 2: '마마상상' is not a set-up such as 마상상마",
    "game 2, line 8: a comment's { has no }",
    'a4b4',
  ]);
});
