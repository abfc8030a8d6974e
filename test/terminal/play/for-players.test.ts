import { describe, expect, test } from 'vitest';
import { renderText, rowsNeeded } from '../../../src/diagram/text.js';
import { describePly } from '../../../src/explain/moves.js';
import { formatMove, parsePlayed } from '../../../src/notation/coordinates.js';
import { parseTyped } from '../../../src/notation/notations.js';
import { firstNewPly } from '../../../src/session/recent-plies.js';
import { CHARACTERS, LETTERS, positionOf } from '../../diagram/board-support.js';
import { played, sit, start, texts } from './support.js';

describe('pinyin', () => {
  const STACKS = '3k5/9/9/4P4/4P4/4P4/1R7/1R7/9/4K4 w';

  test.each([
    ['p2p5', 'h3e3'],
    ['M2J3', 'h1g3'],
    ['ｃ１ｊ１', 'i1i2'],
    ['j9j2', 'a1a3'],
    ['s4j5', 'f1e2'],
    ['s5j1', 'e1e2'],
    ['x3j5', 'g1e3'],
    ['b7j1', 'c4c5'],
    ['p8t1', 'b3b2'],
    ['z7j1', 'g7g6', 'h3e3'],
    ['j5j1', 'e10e9', 'h3e3'],
    ['qcp7', 'b4c4', '', STACKS],
    ['hjt1', 'b3b2', '', STACKS],
    ['zbp4', 'e6f6', '', STACKS],
  ])('%s is %s', (text, move, moves = '', fen = undefined) => {
    const position = positionOf('xiangqi', moves, fen);
    expect(formatMove(position, parseTyped(position, text))).toBe(move);
  });

  test("Black's j is refused if both the chariot and the king fit", () => {
    const position = positionOf('xiangqi', '', '4k4/9/9/4r4/9/9/9/9/9/3K5 b');
    expect(() => parseTyped(position, 'j5j1')).toThrow('it could be e7e6 or e10e9');
  });

  test('on a board that has the files, the same text is two cells', () => {
    const position = positionOf('qiguo');
    expect(() => parseTyped(position, 'p2p5')).toThrow(expect.objectContaining({ from: 34, to: 91 }));
  });
});

test.each([
  ['xiangqi', { side: '黑棋' }, 1],
  ['xiangqi', { side: '执黑' }, 1],
  ['xiangqi', { side: '紅棋' }, 0],
  ['banqi', { side: '后手' }, 1],
  ['sanguo', { side: '魏國' }, 2],
  ['xiangqi', { odds: '讓兩馬' }, 1],
])('%s with %o seats the person at %i', (variant, options, seat) => {
  expect(start(variant, options).seatsOf('person')).toEqual([seat]);
});

test.each(['让两先', '讓二先', '让2先'])('%s gives a move in hand', (odds) => {
  expect(start('xiangqi', { odds }).movesInHand).toBe(1);
});

test.each([
  ['xiangqi', 'h3e3 h10g8', 'e3e7', 'C5+4 (e3e7) takes the soldier', '炮五進四 (e3e7) 吃卒'],
  ['chess', 'e2e4 d7d5', 'e4d5', 'exd5 takes the pawn', 'exd5 吃兵'],
  ['banqi', '', 'c2c2n', "c2 shows Black's horse", 'c2 翻出黑馬'],
  ['banqi', 'a1a1R a2a2n', 'a1a2', 'chariot a1a2 takes the horse', '車 a1a2 吃馬'],
  ['jieqi', '', 'b3b10Pr', "C8+7 (b3b10) takes the chariot and shows Red's soldier", '炮八進七 (b3b10) 吃車，翻出紅兵'],
])('in %s after "%s", %s is told in words', (variant, moves, text, english, chinese) => {
  const position = positionOf(variant, moves);
  const told = (language) => describePly(position, parsePlayed(position, text), { style: { ...LETTERS, language } });
  expect([told('en'), told('zh-Hant')]).toEqual([english, chinese]);
});

test('a piece captured face down is named only to its captor', async () => {
  const shared = await sit(start('jieqi', { side: 'all' }), ['b3b10']);
  expect(shared).toMatch(/b3b10\) takes a face-down piece and shows Red's/);
  expect(await sit(start('jieqi'), ['b3b10'])).toMatch(/b3b10\) takes the (?!face)/);
});

test("every move since the person's own is marked", async () => {
  const session = start('sanguo');
  const board = (await sit(session, ['a4a5'])).split('1. Shu soldier a4a5')[1];
  expect(firstNewPly(session)).toBe(1);
  expect([board.match(/</g), board.match(/\( \)/g)].map((marks) => marks.length)).toEqual([2, 2]);
  expect(firstNewPly(played(start('xiangqi', { side: 'all' }), 'h3e3 h10g8 h1g3'))).toBe(2);
});

describe('where moves share their cells', () => {
  const onBall = () => start('shuangqiu', { side: 'all', fen: '4q3/p7/8/8/8/8/P7/4Q3 w - - 0 1 e1,e8 -' });

  test('the player is asked', async () => {
    const session = onBall();
    const text = await sit(session, ['e1d1', 'help', '3', '2']);
    expect(text).toMatch(
      /1 Qd1 leaves the ball {3}2 queen e1d1o carries the ball\n.*\nType the number.*\n.*\n.*1 to 2/,
    );
    expect(texts(session)).toEqual(['e1d1o']);
  });

  test('a script that does not answer gets the moves as it typed them', async () => {
    const session = onBall();
    await sit(session, ['e1d1', 'e8d8o', 'a2a3']);
    expect(texts(session)).toEqual(['e1d1', 'e8d8o', 'a2a3']);
  });
});

test.each([
  ['a1', undefined, 'The rook on a1 has no legal move.'],
  ['Rd1', '4k3/8/8/8/8/8/4K3/RN4NR w', 'the rook is blocked at'],
])('%s names a blocked piece', async (line, fen, answer) => {
  expect(await sit(start('chess', { fen }), [line])).toContain(answer);
});

test('help is answered at each question of the menu, and at an offer of a draw', async () => {
  const text = await sit({ kind: 'menu' }, ['help', '1', '帮助', '1', '?', '0', 'quit'], { language: 'zh-Hans' });
  expect(text).toMatch(/help\n请输入棋种的编号[\s\S]*帮助\n请输入你要执的一方[\s\S]*\?\n请输入电脑的棋力[\s\S]*红方> /);
  expect(await sit(start('xiangqi', { side: 'all' }), ['draw', 'help', 'y'])).toMatch(/Type y to agree[\s\S]*Drawn/);
});

describe('a board', () => {
  const rows = (view, style = CHARACTERS) => renderText(positionOf('xiangqi'), style, view).split('\n');
  const labels = (view) => [0, -2, -1].map((row) => rows(view).at(row).replaceAll(' ', ''));

  test('is labelled as its notation counts, from either side', () => {
    expect(labels({ notation: 'chinese' })).toEqual(['123456789', '九八七六五四三二一', 'abcdefghi']);
    expect(labels({ notation: 'chinese', viewer: 1 })).toEqual(['一二三四五六七八九', '987654321', 'ihgfedcba']);
    expect(labels({ notation: 'wxf' })).toEqual(['123456789', '987654321', 'abcdefghi']);
    expect(rows({ notation: 'iccs' }, LETTERS).slice(0, 2).join('\n')).toMatch(/^ +A +B.*\n10 .* 9$/);
    expect(rows({ notation: 'uci' })).toEqual(rows({}));
  });

  test.each(['sanguo', 'yanyi', 'chess-four'])('of %s fits 24 rows with all its pieces', (id) => {
    const position = positionOf(id);
    const [full, compact] = [undefined, 24].map((rows) => renderText(position, { ...CHARACTERS, rows }));
    const pieces = (text) => text.match(/\p{Script=Han}/gu).sort();
    expect(compact.split('\n').length).toBeLessThanOrEqual(22);
    expect(pieces(compact)).toEqual(pieces(full));
  });

  test('has its legend beside it if there is no room below', () => {
    const lines = renderText(positionOf('jieqi'), { ...CHARACTERS, rows: 24 }, { notation: 'wxf' }).split('\n');
    expect(lines).toHaveLength(22);
    expect(lines.join('\n')).toMatch(/\S {2,}Unseen: /);
  });

  test('that cannot be made compact says what it needs', () => {
    expect(rowsNeeded(positionOf('dingqi'), CHARACTERS)).toEqual({ board: 35, withLegend: 36 });
  });
});
