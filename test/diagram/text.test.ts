import { describe, expect, test } from 'vitest';
import { withChanges } from '../../src/definition/edit.js';
import { renderText } from '../../src/diagram/text.js';
import { compileVariant } from '../../src/mechanics/list.js';
import { parseMove } from '../../src/notation/coordinates.js';
import { parseFen } from '../../src/notation/fen.js';
import { loadVariant } from '../../src/variants/registry.js';
import { CHARACTERS, COLOUR, LETTERS, positionOf, spotOf } from './board-support.js';

const lineOf = (text, start) => text.split('\n').find((line) => line.startsWith(start));

function after(id, moves, style, fen?) {
  const all = moves.split(' ');
  const position = positionOf(id, all.slice(0, -1).join(' '), fen);
  const lastMove = parseMove(position, all.at(-1));
  position.make(lastMove);
  return renderText(position, style, { lastMove });
}

test('xiangqi has its characters, river and palaces, and shows the last move and check without colour', () => {
  expect(`\n${after('xiangqi', 'h3e3 h8e8 e3e7 d10e9 b3b5 b10c8 b5e5 c8e7 e5e8', CHARACTERS)}`).toBe(`
    a   b   c   d   e   f   g   h   i
10 [車]─┬──[象]─┬──[將![士][象][馬][車] 10
    │   │   │   │ ╲ │ ╱ │   │   │   │
 9  ├───┼───┼───┼──[士]─┼───┼───┼───┤   9
    │   │   │   │ ╱ │ ╲ │   │   │   │
 8  ├──[砲]─┼───┼──(炮<─┼───┼───┼───┤   8
    │   │   │   │   │   │   │   │   │
 7 [卒]─┼──[卒]─┼──[馬]─┼──[卒]─┼──[卒] 7
    │   │   │   │   │   │   │   │   │
 6  ├───┴───┴───┴───┴───┴───┴───┴───┤   6
    │     楚 河           漢 界     │
 5  ├───┬───┬───┬──( )──┬───┬───┬───┤   5
    │   │   │   │   │   │   │   │   │
 4 (兵)─┼──(兵)─┼──(兵)─┼──(兵)─┼──(兵) 4
    │   │   │   │   │   │   │   │   │
 3  ├───┼───┼───┼───┼───┼───┼───┼───┤   3
    │   │   │   │ ╲ │ ╱ │   │   │   │
 2  ├───┼───┼───┼───┼───┼───┼───┼───┤   2
    │   │   │   │ ╱ │ ╲ │   │   │   │
 1 (俥)(傌)(相)(仕)(帥)(仕)(相)(傌)(俥) 1
    a   b   c   d   e   f   g   h   i
Captured: (炮) [砲] [卒]`);
});

test.each([0, 1, 2])("from seat %i, a lattice's lines lead from a point to its file and its rank", (viewer) => {
  const variant = loadVariant('dingqi');
  for (const name of ['b11', 'h8', 'g9', 'i7']) {
    const { screen, x, y } = spotOf(variant, name, LETTERS, viewer);
    const ends = [
      [1, -1],
      [1, 1],
      [-1, -1],
      [-1, 1],
      [1, 0],
      [-1, 0],
    ].map(([dx, dy]) => {
      let [column, row] = [x, y];
      while (screen[row] && column >= 0 && column < 80 && !/\w/.test(screen[row][column] ?? ''))
        [column, row] = [column + dx, row + dy];
      return `${screen[row]?.slice(Math.max(0, column - 1), column + 2).join('')}`.match(/\w+/)?.[0];
    });
    expect(ends).toEqual(expect.arrayContaining([name[0], name.slice(1)]));
  }
});

test.each([
  ['xiangqi', 1, 'e10', 'e1'],
  ['chess', 1, 'e8', 'e1'],
  ['sanguo', 2, 'e11', 'e1'],
  ['dingqi', 1, 'l12', 'l1'],
  ['dingqi', 2, 'a12', 'l1'],
  ['yanyi', 2, 'a9', 'q9'],
  ['chess-four', 1, 'l7', 'g1'],
])('%s turns seat %i to the bottom', (id, viewer, own, other) => {
  const variant = loadVariant(id);
  const home = spotOf(variant, own, LETTERS, viewer);
  expect(home.y).toBeGreaterThan(spotOf(variant, other, LETTERS, viewer).y);
  expect(home.screen.slice(home.y + 2).some((row) => row.includes('+'))).toBe(false);
});

test.each([0, 2])('from seat %i, each line across the three rivers leads where the rules say', (viewer) => {
  const variant = loadVariant('sanguo');
  const arms = { up: '│└┘', down: '│┌┐┬', left: '─┐┘┬', right: '─┌└┬' };
  const ways = [
    [0, -1, arms.up, arms.down],
    [0, 1, arms.down, arms.up],
    [-1, 0, arms.left, arms.right],
    [1, 0, arms.right, arms.left],
  ];
  const banks = [5, 10, 15].flatMap((rank) => [...'abcdefghi'].map((file) => file + rank));
  const spots = banks.map((name) => ({ name, ...spotOf(variant, name, CHARACTERS, viewer) }));
  const rows = new Set(spots.map(({ y }) => y));
  for (const { name, screen, x, y } of spots) {
    const seen = new Set([`${x},${y}`]);
    const reached = [];
    const follow = (column, row) => {
      if (seen.has(`${column},${row}`)) return;
      seen.add(`${column},${row}`);
      if (rows.has(row)) reached.push(spots.find((spot) => spot.x === column && spot.y === row).name);
      else for (const [dx, dy, out] of ways) if (out.includes(screen[row][column])) follow(column + dx, row + dy);
    };
    follow(x, y === Math.min(...rows) ? y + 1 : y - 1);
    const { layout, tracer } = variant;
    const expected = tracer.straight(layout.cellNamed(name), 0).map((line) => layout.cellName(line[0]));
    expect(reached.sort()).toEqual(expected.sort());
  }
});

test("the sea's lines differ, with colour and without", () => {
  expect(renderText(positionOf('sanyou'), LETTERS)).toContain('|   |   |   :   :   :   |');
  expect(renderText(positionOf('sanyou'), COLOUR)).toContain('\x1b[38;5;26m');
  expect(renderText(positionOf('sanguo'), LETTERS)).not.toContain('~');
});

test('a possible move is marked on an empty point and on a victim', () => {
  const position = positionOf('xiangqi');
  const marks = ['b9', 'b10'].map((name) => position.variant.layout.cellNamed(name));
  expect(renderText(position, LETTERS, { marks })).toMatch(/^10 {2}r - n\*- b.*\n.*\n 9 {2}\+-- \* --\+/m);
});

test('a board too tall for the window loses only its spacing', () => {
  const draw = (id, rows) => renderText(positionOf(id), { ...CHARACTERS, rows }).split('\n');
  const short = draw('qiguo', 24);
  const full = draw('qiguo').filter((line) => /[^ │]/.test(line));
  expect(short).toEqual([...full.slice(-2), ...full.slice(0, -2)]);
  expect(short).toHaveLength(23);
  expect(short[12]).toContain('┤   周  ├');
  expect(draw('xiangqi', 24)).toEqual(draw('xiangqi'));
});

test('characters follow the language', () => {
  const draw = (language) => renderText(positionOf('xiangqi'), { ...CHARACTERS, language });
  expect(draw('zh-Hans')).toMatch(/\[车\]\[马\].*汉 界.*\(帅\)/s);
  expect(draw('zh-Hant')).toMatch(/\[車\]\[馬\].*漢 界.*\(帥\)/s);
});

test('numbers, giants, balls, goals and promoted twins are drawn', () => {
  expect(renderText(positionOf('shuzi'), CHARACTERS)).toContain('│(４)│(３)│(５)│(６)│(０)│');
  expect(renderText(positionOf('giant'), LETTERS)).toContain(' 6  G # G --+');

  expect(renderText(positionOf('shuangqiu', 'd1e1'), LETTERS)).toContain('|   |@Q | B |');
  expect(renderText(positionOf('shuangqiu', 'd1e1 a7a6 e1d1o'), LETTERS)).toContain('|@Q | # | B |');
  const promoted = positionOf('xiangqi+promote-king', 'a9a10w', '4k4/P8/9/9/9/9/9/9/9/3K5 w - - 0 1');
  expect(renderText(promoted, CHARACTERS)).toContain('10 +兵)');
});

describe('captured pieces', () => {
  test.each([
    ['a capture', 'xiangqi', 'h3h10 i10h10', undefined, 'C n'],
    ['en passant', 'chess', 'e2e4 a7a6 e4e5 d7d5 e5d6', undefined, 'p'],
    ['a promotion', 'chess', 'a7b8q', '1n2k3/P7/8/8/8/8/8/4K3 w - - 0 1', 'n'],
    ['castling', 'chess', 'e1g1', '4k3/8/8/8/8/8/8/4K2R w K - 0 1', undefined],
    ['an explosion', 'missile', 'a1a7', '4k6/11/11/n10/11/11/11/11/11/M4K5 w', 'M n'],
    ['a string', 'zuhe', 'a1a5', '7k/8/8/p7/n7/8/8/R3K3 w - - 0 1', 'n p'],
    ['a giant', 'giant', 'c1c5', '**3k5**/**9**/**9**/**9**/2gg9/2gg9/**9**/**9**/**9**/**R3K4** w - - 0 1', 'g'],
    ['a merger', 'shuzi', 'd2e1', undefined, undefined],
    ['a flip', 'banqi', 'a1a1K b1b1r a1b1', undefined, 'r'],
    ['a blind capture', 'banqi+blind-captures', 'a1a1K h4h4r a1b1n', undefined, 'n'],
    ['a piece taken unseen', 'jieqi', 'b3b10P', undefined, 'x'],
    ['a piece that the captor saw', 'jieqi', 'b3b10Pr', undefined, 'r'],
    ['odds', 'xiangqi', '', 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/R1BAKABNR w - - 0 1', undefined],
    ['a game taken up late', 'chess', '', 'rnbqkbnr/pppppp2/8/8/8/8/QPPPPPPP/RNBQKBN1 w - - 0 30', 'R p2'],
  ])('after %s', (_, id, moves, fen, expected) => {
    expect(lineOf(renderText(positionOf(id, moves, fen), LETTERS), 'Captured')).toBe(
      expected && `Captured: ${expected}`,
    );
  });
});

test('the pool, the hand, the owners and the points are listed', () => {
  const drawn = renderText(positionOf('luoqi', '@r'), LETTERS);
  expect(lineOf(drawn, 'In hand')).toBe('In hand: r');
  expect(lineOf(drawn, 'Unseen')).toBe('Unseen: K A2 B2 R2 N2 C2 P5 k a2 b2 r n2 c2 p5');
  expect(lineOf(drawn, 'Armies')).toBe('Armies: K Red (owned by Second)   k Black (owned by First)');
  expect(lineOf(renderText(positionOf('janggi'), LETTERS), 'Points')).toBe('Points: Cho 72   Han 73.5');
  const beaten = positionOf('sanguo', '', '9/9/9/9/3cK5/9/9/9/9/bR8/9/9/9/9/4aK4 a - - 0 1 aac');
  expect(lineOf(renderText(beaten, LETTERS), 'Armies')).toBe('Armies: aK Shu   bK Wu (owned by Shu)   cK Wei');
  const allied = positionOf('yanyi', '', loadVariant('yanyi').definition.start.replace('ab-d', 'abad'));
  expect(lineOf(renderText(allied, LETTERS), 'Allies')).toBe('Allies: Wei + Shu');
});

test("a user's glyphs and names neither shift the lines nor reach the terminal as commands", () => {
  const xiangqi = loadVariant('xiangqi').definition;
  const glyphs = {
    king: '\x1b',
    advisor: '♔',
    elephant: '●',
    horse: '大馬',
    chariot: '🐘',
    cannon: 'q',
    soldier: '\u0301',
  };
  const variant = compileVariant(
    withChanges(xiangqi, {
      pieces: Object.fromEntries(Object.entries(glyphs).map(([name, glyph]) => [name, { glyphs: [glyph] }])),
      seats: [{ name: '\x1b[2J', letters: 'w' }, xiangqi.seats[1]],
    }),
  );
  const drawn = renderText(parseFen(variant, xiangqi.start), CHARACTERS);
  expect(drawn).not.toContain('\x1b');
  expect(lineOf(drawn, ' 1')).toBe(' 1 (🐘)(Ｎ)(Ｂ)(♔ )(Ｋ)(♔ )(Ｂ)(Ｎ)(🐘) 1');
});
