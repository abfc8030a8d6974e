import { expect, test } from 'vitest';
import { Cells } from '../../src/core/encoding.js';
import { point } from '../../src/definition/board.js';
import { explainIllegalMove } from '../../src/explain/why-illegal.js';
import { positionOf } from '../diagram/board-support.js';

function why(id, start, move, language = 'en') {
  const position = start.includes('/') ? positionOf(id, '', start) : positionOf(id, start);
  const [from, to] = move
    .match(/@|[a-z]\d+/g)
    .map((name) => (name === '@' ? Cells.Nowhere : position.variant.layout.cellAt(point(name))));
  return explainIllegalMove(position, { from, to }, language);
}

test.each([
  ['xiangqi', 'b3b2 a7a6', 'b1c3', "the horse's leg is blocked at b2"],
  ['xiangqi', 'b3b2 a7a6', 'c1a3', "the elephant's eye is blocked at b2"],
  ['xiangqi', '', 'b3b8', 'the cannon needs a screen, and nothing stands between b3 and b8'],
  ['xiangqi', 'h3e3 h8e8', 'e3e8', 'the cannon needs exactly one screen, but there are 2, on e4 and e7'],
  ['xiangqi', '', 'b3b9', 'the cannon is blocked at b8'],
  ['xiangqi', '', 'a1a5', 'the chariot is blocked at a4'],
  ['xiangqi', '', 'a1a4', 'your own soldier is on a4'],
  ['xiangqi', '', 'd1c2', 'the advisor may not leave the palace (d1-f3)'],
  ['xiangqi', '3k5/9/9/9/9/2B6/9/9/9/4K4 w', 'c5e7', 'the elephant may not cross the river'],
  ['xiangqi', '', 'a4b4', 'the soldier moves that way only after crossing the river'],
  ['xiangqi', '', 'a4a3', 'the soldier has no move from a4 to a3'],
  ['xiangqi', '', 'a7a6', "the soldier on a7 is Black's, and Red is to move"],
  ['xiangqi', '', 'e5e6', 'there is no piece on e5'],
  ['xiangqi', '', 'e1e1', 'the king on e1 may not stay where it is'],
  ['xiangqi', '', 'a1a15', 'that is off the board'],
  ['xiangqi', '3k5/9/9/9/9/9/9/9/9/4K4 w', 'e1d1', 'the kings would face each other'],
  ['xiangqi', '3k5/4r4/9/9/9/9/9/9/4N4/4K4 w', 'e2c3', 'the king would be in check from the chariot on e9'],
  [
    'xiangqi',
    '3k5/4r4/9/9/9/9/9/3n5/9/R3K4 w',
    'a1a2',
    'the king would still be in check from the horse on d3 and the chariot on e9',
  ],
  ['xiangqi', '3k5/4R4/9/9/9/9/9/9/9/4K4 b', 'd10d9', 'the game is over'],
  [
    'xiangqi+promote',
    '4k4/P8/9/9/9/9/9/9/9/3K5 w',
    'a9a10',
    /^the move is legal, and is written a9a10\w, a9a10\w, a9a10\w$/,
  ],
  ['xiangqi+pass', '', 'e1e1', 'a side may pass only when it has no move'],
  ['xiangqi+crossing-elephants', '3k5/9/9/9/9/2B6/9/9/9/4K4 w', 'c5e7', /never across the river/],
  ['manchu', '3k5/9/9/9/9/9/9/9/9/MC2K4 w', 'a1c2', "the banner's leg is blocked at b1"],
  ['janggi', '', 'b3b10', 'the cannon on b8 cannot be a screen'],
  ['janggi', '3k5/9/9/9/9/9/9/9/9/C3K3c w', 'a1i1', 'the cannon may not capture the cannon on i1'],
  ['janggi', '', 'd1c2', /^the advisor/],
  ['janggi', '', 'a1b2', 'the chariot moves that way only along the palace diagonals'],
  ['janggi', '4k4/9/9/9/9/9/9/9/9/R3K4 w', 'a1a2', 'the kings face each other: end the facing, or pass'],
  ['chess', '', 'e2d3', 'the pawn moves that way only to capture'],
  ['chess', 'e2e4 e7e5', 'e4e5', 'the pawn does not capture that way'],
  ['chess', 'e2e3 e7e6', 'e3e5', 'the pawn moves that way only from rank 2'],
  ['chess', '', 'e1g1', 'castling is blocked at f1'],
  ['chess', '4kr2/8/8/8/8/8/8/4K2R w K', 'e1g1', 'the king may not castle out of or through check, and f1 is attacked'],
  ['chess', '4k1r1/8/8/8/8/8/8/4K2R w K', 'e1g1', 'the king would be in check from the rook on g8'],
  ['chess', '4k3/8/8/8/8/8/8/4K2R w -', 'e1g1', 'castling is lost: the king or that rook has moved'],
  ['chess', '4k3/8/8/K2pP2r/8/8/8/8 w - d6', 'e5d6', 'the king would be in check from the rook on h5'],
  ['antichess', 'e2e4 d7d5', 'a2a3', 'a capture is compulsory: e4d5'],
  ['wuhu', 'a4a5', 'c1e3', "a second ply is due: a soldier's move, or the stop e1e1"],
  ['loneking', '', 'a1a2', /^the lone king in hand must be placed first: K@a1, /],
  ['loneking', '', '@a6', /in check from the soldier on a7$/],
  ['luoqi', '@r r@a1 @K', '@a1', 'a1 is occupied'],
  ['banqi', 'a1a1K b1b1p', 'a1b1', 'the king may not capture the soldier on b1'],
  ['banqi', 'a1a1K h1h1p', 'a1b1', 'the face-down piece on b1 must be turned over before it is captured'],
  [
    'banqi+chain-captures',
    'a1a1K b1b1r d4d4R c1c1n a1b1',
    'b1a1',
    /^the piece that has just captured must capture again, or stop: b1c1, b1b1$/,
  ],
  ['jieqi', '', 'a1b3', 'the face-down piece has no move from a1 to b3'],
  ['chaohan', '', 'a4a5', 'a5 is sea, on which no piece may stand'],
  ['giant', '', 'c1b1', 'b1 is not part of the board'],
  ['giant', '', 'b6c6', /^the giant moves as a whole.*Its moves: a5c5$/],
  ['missile', '4k6/11/11/11/11/11/11/R4m5/11/5K5 w', 'a3f3', 'only a move of the king answers this check'],
  ['xiaoxiangxi', '3k5/9/9/9/9/9/9/9/9/X3K4 w', 'a1a7', 'the crossbow goes at most 5 steps'],
  ['shuzi', '', 'e1e2', 'the zero never moves'],
  ['zuhe', '7k/8/p7/8/n7/8/8/R3K3 w', 'a1a7', 'the rook is blocked at a6'],
  ['yanyi', '', 'f3f6', 'that piece may not go so far in the first round'],
  ['qiguo', '', 'e10k10', 'the envoy cannot pass j10'],
])('%s, %s: %s', (id, start, move, expected) => {
  expect(why(id, start, move)).toEqual(expected instanceof RegExp ? expect.stringMatching(expected) : expected);
});

test('Chinese uses the terms of the game, in either script', () => {
  expect(why('xiangqi', 'b3b2 a7a6', 'b1c3', 'zh-Hant')).toBe('蹩馬腿：b2有子');
  expect(why('xiangqi', 'b3b2 a7a6', 'c1a3', 'zh-Hans')).toBe('塞象眼：b2有子');
  expect(why('xiangqi', '', 'd1c2', 'zh-Hans')).toBe('仕不能出九宫');
  expect(why('xiangqi', '3k5/4r4/9/9/9/9/9/9/4N4/4K4 w', 'e2c3', 'zh-Hans')).toBe('不能送将，走后会被e9的车将军');
});
