import { describe, expect, test } from 'vitest';
import { entriesOf, mainLine, onlyRecord, outcomes, outline } from './support.js';

const FEN = '4k4/9/9/9/9/9/9/9/9/R2K5';

describe('a bare list', () => {
  test('has a heading with names, a result and a FEN', () => {
    const record = onlyRecord(
      `标题: 练习\n红方：甲\n黑方：\n日期：2024/1/2\n结果：黑胜\n局面 FEN：${FEN} b 黑先\n\n 1. 将５进１\n`,
    );
    expect(record.tags).toEqual({ Title: '练习', Red: '甲', Date: '2024/1/2' });
    expect([record.startFen, mainLine(record), record.result]).toEqual([`${FEN} b - - 0 1`, 'e10e9', '0-1']);
  });

  test.each([
    'A1 group',
    '--',
    '==========',
    '1. My best game',
    '2024.05.01',
    '1990',
    '炮二平五开局研究',
    '[精彩对局]',
    'https://example.org/a/b/c/d/e/f/g/h',
    'Fen Club, board 2',
    'XQStudio export',
    'B20 中炮',
  ])('may have the title %j', (title) => {
    expect(mainLine(onlyRecord(`${title}\n1. C2=5 H8+7`))).toBe('h3e3 h10g8');
  });

  test('a title that begins like a move is no game when tags follow', () => {
    expect(outcomes(entriesOf('C2=5 for beginners\n[Red "A"]\n1. C2=5'))).toEqual(['h3e3']);
    expect(outcomes(entriesOf('1. P7+1 P7+1\n[Red "A"]\n1. C2=5'))).toEqual(['c4c5 g7g6', 'h3e3']);
  });

  test.each([
    '1. 炮二平X 马８进７\n2. 马二进三',
    '炮二平X\n马８进７',
    '1. ??? 马８进７\n2. x',
    'C2=\nH8+7',
    'h2e\nh0g2',
  ])('a mistyped first move is not taken for a heading: %j', (text) => {
    expect(entriesOf(text)[0].error.message).toMatch(/^game 1, line \d/);
  });

  test('holds many games, parted by results, headings or FENs', () => {
    const text = `炮二平五 红胜\n第二局\n1. 兵七进一\n\n第三局 红方：乙\n1. 相三进五\n${FEN} w\n车九进一\n和棋\n`;
    const entries = entriesOf(text);
    expect(outcomes(entries)).toEqual(['h3e3', 'c4c5', 'g1e3', 'a1a2']);
    expect(entries.map(({ record }) => record.result)).toEqual(['1-0', '*', '*', '1/2-1/2']);
  });

  test('text after the moves is skipped with a warning, but text among them is an error', () => {
    const [entry] = entriesOf('1. 炮二平五\n棋谱由 某网站 生成\n');
    expect([mainLine(entry.record), entry.warnings]).toEqual([
      'h3e3',
      ["game 1, line 2: skipped '棋谱由 某网站 生成' after the moves"],
    ]);
    expect(outcomes(entriesOf('炮二平五\n这步看不清\n马二进三'))).toEqual([
      "game 1, line 2: '这步看不清' is not move text",
    ]);
  });

  test('may give each game a heading and one line', () => {
    const text = 'Hu - Li\nh2e2 h9g7 h0g2 i9h9\n\nLi - Hu\nc3c4 g6g5 b0c2 h9g7\n';
    expect(outcomes(entriesOf(text))).toEqual(['h3e3 h10g8 h1g3 i10h10', 'c4c5 g7g6 b1c3 h10g8']);
  });

  test('may have a label before its moves', () => {
    expect(mainLine(onlyRecord('棋谱：炮二平五 马８进７\n马二进三'))).toBe('h3e3 h10g8 h1g3');
  });

  test('a list of FENs is a list of games without moves', () => {
    const entries = entriesOf(`${FEN} w\n${FEN} b - - 3 9\n`);
    expect(entries.map(({ record }) => record.startFen)).toEqual([`${FEN} w - - 0 1`, `${FEN} b - - 3 9`]);
  });

  test('moves that fit only chess are read as chess, with a warning', () => {
    const [entry] = entriesOf('1. e4 e5 2. Nf3');
    expect([entry.record.variant.id, entry.warnings.length]).toEqual(['chess', 1]);
  });

  test.each(['', ' \n', 'Dear all,\nno moves here.'])('%j holds no game', (text) => {
    expect(() => entriesOf(text)).toThrow('no game found');
  });
});

describe('position lines', () => {
  test('are a game each, with ranks from 1 or else from 0', () => {
    const text = `position startpos\nposition startpos moves h3e3\nposition fen ${FEN} w - - 0 1 moves a1a2\nposition startpos moves h2e2\nposition fen ${FEN} b\nposition startpos moves h3h3\n`;
    expect(outcomes(entriesOf(text)).slice(0, 5)).toEqual(['', 'h3e3', 'a1a2', 'h3e3', '']);
    expect(outcomes(entriesOf(text))[5]).toContain("game 6, line 6, move 1 (Red): illegal move 'h3h3'");
  });

  test("are found in an engine's log", () => {
    const log =
      '12:00 > isready\n12:01 > position startpos moves h3e3\n12:01 > go depth 1\n> position startpos moves c4c5';
    expect(outcomes(entriesOf(log))).toEqual(['h3e3', 'c4c5']);
  });

  test('hold draws and drops', () => {
    expect(mainLine(onlyRecord('position startpos moves @r r@c2 @P', 'luoqi'))).toBe('@r r@c2 @P');
  });
});

test('WXF files have keys, and moves between START{ and }END', () => {
  const text = `FORMAT\tWXF\nGAME\nRED  Hu ; 2600 ;;\nRESULT 0-1\nFEN ${FEN} w\nSTART{\n 1. R9+1 {note} k5+1 }END\n\nBLACK Li\nSTART{ 1. C2.5\n}END`;
  const [first, second] = entriesOf(text).map(({ record }) => record);
  expect([first.tags, first.result, outline(first.moves)]).toEqual([
    { Red: 'Hu', RedRating: '2600' },
    '0-1',
    'a1a2 {note} e10e9',
  ]);
  expect([second.tags, mainLine(second)]).toEqual([{ Black: 'Li' }, 'h3e3']);
});

test('each line of EPD is a position, which keeps its operations', () => {
  const chess = '4k3/8/8/8/8/8/8/R3K3 w Q -';
  const text = `${chess} bm Ra8#; id "mate; one"; c0 "easy"; hmvc 3; fmvn 40;\n${FEN} b - - 0 1 ;D1 2\n${chess} variant losing;`;
  const entries = entriesOf(text.replace(`${chess} variant`, `${chess.replace('Q -', '- -')} variant`));
  expect(
    entries.map(({ record: { variant, startFen, tags, comments }, warnings }) => [
      variant.id,
      startFen,
      tags,
      comments,
      warnings,
    ]),
  ).toEqual([
    ['chess', `${chess} 3 40`, { Title: 'mate; one' }, ['bm Ra8#', 'easy'], []],
    ['xiangqi', `${FEN} b - - 0 1`, {}, ['D1 2'], []],
    ['losing', '4k3/8/8/8/8/8/8/R3K3 w - - 0 1', {}, [], []],
  ]);
});
