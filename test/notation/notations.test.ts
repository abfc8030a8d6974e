import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { InputError } from '../../src/definition/errors.js';
import { formatMove, parseMove, parsePlayed } from '../../src/notation/coordinates.js';
import { parseFen } from '../../src/notation/fen.js';
import { AmbiguousMove, IllegalMove } from '../../src/notation/move-errors.js';
import { formatNotated, parseTyped, usualNotation } from '../../src/notation/notations.js';
import { loadVariant } from '../../src/variants/registry.js';
import { addVariantFile, removeVariantFile } from '../../src/variants/user-games.js';
import { ROOT } from '../support/cli.js';

/** `start` is a FEN, or moves from the usual start. */
function positionOf(id, start = '') {
  const variant = loadVariant(id);
  const position = parseFen(variant, start.includes('/') ? start : variant.definition.start);
  for (const text of start.includes('/') ? [] : (start.match(/\S+/g) ?? [])) {
    const { move, outcome } = parsePlayed(position, text);
    position.make(move, outcome);
  }
  return position;
}

const typed = (position, text) => formatMove(position, parseTyped(position, text));

function refusal(position, text) {
  try {
    parseTyped(position, text);
  } catch (error) {
    return error;
  }
  throw new Error(`${text} was accepted`);
}

const TWO_STACKS = '4k4/9/2P3P2/2P3P2/6P2/9/9/9/9/3K5 w';
const THREE = '4k4/9/2P6/2P6/2P6/9/9/9/9/3K5 w';
const FOUR = '4k4/2P6/2P6/2P6/2P6/9/9/9/9/3K5 w';
const FIVE = '2P1k4/2P6/2P6/2P6/2P6/9/9/9/9/3K5 w';
const BLACK_THREE = '4k4/9/9/9/9/2p6/2p6/2p6/9/3K5 b';
const HORSES = '4k4/9/9/9/9/3N5/9/3N5/9/3K5 w';
const QUEENS = '1k6/8/8/8/4Q2Q/8/8/K6Q w - - 0 1';
const PROMOTING = '3r3k/2P5/8/8/8/8/8/K7 w - - 0 1';

describe('a move is written, and read back', () => {
  test.each([
    ['xiangqi', '', 'h3e3', 'H2-E2', 'C2=5', '炮二平五', 'Che3'],
    ['xiangqi', 'h3e3', 'h10g8', 'H9-G7', 'H8+7', '马８进７', 'Hg8'],
    ['xiangqi', 'h3e3 h10g8', 'e3e7', 'E2-E6', 'C5+4', '炮五进四', 'Cxe7'],
    ['xiangqi', '', 'c1e3', 'C0-E2', 'E7+5', '相七进五', 'Ece3'],
    ['xiangqi', HORSES, 'd5e7', 'D4-E6', 'H++5', '前马进五', 'He7'],
    ['xiangqi', HORSES, 'd3b4', 'D2-B3', 'H-+8', '后马进八', 'H3b4'],
    ['xiangqi', '3k5/9/9/9/9/2B6/9/9/9/2B1K4 w', 'c5a3', 'C4-A2', 'E7-9', '相七退九', 'E5a3'],
    ['xiangqi', TWO_STACKS, 'g8f8', 'G7-F7', '13=4', '一兵平四', 'Pf8'],
    ['xiangqi', TWO_STACKS, 'g6h6', 'G5-H5', '33=2', '三兵平二', 'Ph6'],
    ['xiangqi', TWO_STACKS, 'c8c9', 'C7-C8', '17+1', '四兵进一', 'Pc9'],
    ['xiangqi', TWO_STACKS, 'c7d7', 'C6-D6', '27=6', '五兵平六', 'Pd7'],
    ['xiangqi', THREE, 'c7b7', 'C6-B6', '27=8', '中兵平八', 'Pb7'],
    ['xiangqi', FOUR, 'c8b8', 'C7-B7', '27=8', '二兵平八', 'Pb8'],
    ['xiangqi', BLACK_THREE, 'c5b5', 'C4-B4', '33=2', '后卒平２', 'Pb5'],
    ['xiangqi+promote', '4k4/P8/9/9/9/9/9/9/9/3K5 w', 'a9a10n', 'A8-A9n', 'a9a10n', 'a9a10n', 'Pa10=N'],
    ['janggi', '', 'e2e2', 'E1-E1', 'e2e2', 'e2e2', 'e2e2'],
    ['loneking', '', 'K@d1', 'K@d1', 'K@d1', 'K@d1', 'K@d1'],
    ['minixiangqi', '', 'b1b5', 'B0-B4', 'b1b5', 'b1b5', 'Cb5'],
    ['chess', 'e2e4 d7d5', 'e4d5', 'e4d5', 'e4d5', 'e4d5', 'exd5'],
    ['chess', 'e2e4 a7a6 e4e5 d7d5', 'e5d6', 'e5d6', 'e5d6', 'e5d6', 'exd6'],
    ['chess', 'f2f3 e7e5 g2g4', 'd8h4', 'd8h4', 'd8h4', 'd8h4', 'Qh4#'],
    ['chess', 'r3k3/8/8/8/8/8/8/4K2R w Kq', 'e1g1', 'e1g1', 'e1g1', 'e1g1', 'O-O'],
    ['chess', 'r3k3/8/8/8/8/8/8/3K3R b q', 'e8c8', 'e8c8', 'e8c8', 'e8c8', 'O-O-O+'],
    ['chess', PROMOTING, 'c7d8q', 'c7d8q', 'c7d8q', 'c7d8q', 'cxd8=Q+'],
    ['chess', QUEENS, 'h4e1', 'h4e1', 'h4e1', 'h4e1', 'Qh4e1'],
  ])('%s %s: %s', (id, start, ...texts) => {
    const position = positionOf(id, start);
    const move = parseMove(position, texts[0]);
    const written = ['uci', 'iccs', 'wxf', 'chinese', 'san'].map((notation) =>
      formatNotated(position, { move, outcome: 0 }, notation),
    );
    expect(written).toEqual(texts);
    for (const text of texts) expect(typed(position, text)).toBe(texts[0]);
  });

  test('in traditional characters', () => {
    const position = positionOf('xiangqi', HORSES);
    expect(formatNotated(position, parsePlayed(position, 'd3b4'), 'chinese', { traditional: true })).toBe('後馬進八');
  });

  test('a face-down piece goes by the piece that starts on its point, and its outcome follows', () => {
    const position = positionOf('jieqi');
    const played = parsePlayed(position, 'b3b10Pr');
    const written = ['iccs', 'wxf', 'chinese', 'san'].map((notation) => formatNotated(position, played, notation));
    expect(written).toEqual(['B2-B9Pr', 'C8+7Pr', '炮八进七Pr', 'b3b10Pr']);
    expect(formatNotated(position, { ...played, outcome: 0 }, 'wxf')).toBe('C8+7');
  });
});

describe('a typed move', () => {
  test.each([
    [
      'xiangqi',
      '',
      'h3e3',
      ['H3E3', 'h3 e3', 'h2-e2', 'C2.5', 'c2=5', 'Ｃ２＝５', '炮2平5', '包贰平伍', 'che3', ' C2=5!? '],
    ],
    ['xiangqi', 'h3e3', 'h8e8', ['砲８平５', '炮八平五', 'H7–E7', 'C8=5']],
    ['xiangqi', '', 'h1g3', ['N2+3', 'Ng3', 'Hhg3', 'H1g3', 'Hh1-g3', '傌二上三']],
    ['xiangqi', HORSES, 'd5c7', ['前馬進七', '+H+7', 'H++7', '前马六进七']],
    [
      'xiangqi',
      THREE,
      'c7d7',
      ['P.=6', '.P=6', 'Pb=6', '2P=6', '二兵平六', '中七平六', '二七平六', 'P7=6', '兵七平六'],
    ],
    ['xiangqi', THREE, 'c8d8', ['P+=6', '7+=6', '+7=6', '前七平六', '前兵平六']],
    ['xiangqi', THREE, 'c8c9', ['P7+1']],
    ['xiangqi', FOUR, 'c9b9', ['++=8', '前兵平八', 'Pa=8']],
    ['xiangqi', FOUR, 'c8b8', ['P+=8']],
    ['xiangqi', FOUR, 'c7b7', ['P-=8']],
    ['xiangqi', FOUR, 'c6b6', ['--=8', '後兵平八', '-7=8']],
    ['xiangqi', FIVE, 'c8b8', ['中兵平八', 'P7=8', 'Pc=8']],
    ['xiangqi', '5k3/9/9/9/9/9/9/9/9/4K4 b', 'f10f9', ['將６進１']],
    ['minixiangqi', '', 'b1b5', ['C6+4', '炮六进四']],
    ['manchu', '', 'a1b3', ['车九进八']],
    ['janggi', '', 'e2e2', ['pass', '--', '停着']],
    ['chess', '', 'g1f3', ['Nf3', 'nf3', 'NF3', 'Ngf3', 'Ng1-f3', '♘f3', 'g1-f3']],
    ['chess', '', 'e2e3', ['e3', 'E3', 'Pe3', 'e2-e3']],
    ['chess', 'e2e4 e7e5', 'f1c4', ['Bc4', 'bc4']],
    ['chess', PROMOTING, 'c7d8n', ['cxd8N', 'cd8=n', 'c7d8=N', 'C7D8N']],
    ['chess', 'r3k3/8/8/8/8/8/8/4K2R w Kq', 'e1g1', ['0-0', 'o-o', 'Kg1']],
    ['banqi', '', 'c2c2', ['c2', 'C2']],
    ['luoqi', '', '@', ['@']],
    ['luoqi', '@r', 'r@c2', ['@c2', 'R@c2', 'c2']],
    ['jieqi', '', 'h3e3', ['炮二平五']],
  ])('%s %s: %s may be typed %j', (id, start, move, texts) => {
    const position = positionOf(id, start);
    for (const text of texts) expect(typed(position, text), text).toBe(move);
  });

  test.each([
    ['xiangqi', '', 'b1', 'd2', ['b1d2', 'B0-D1', 'H8+6', '馬八進六', 'Hd2']],
    ['xiangqi', '', 'a4', 'b4', ['P9=8']],
    ['xiangqi', '', 'a1', 'a6', ['车九进五', 'Ra6']],
    ['xiangqi', '', 'h2', 'e2', ['h2e2']],
    ['xiangqi', '', 'h1', 'c3', ['h1c3', 'H1C3']],
    ['xiangqi', 'c1a3 a7a6 a3c5 a6a5', 'c5', 'e7', ['E7+5']],
    ['xiangqi', 'h3e3', 'b10', 'd9', ['H2+4']],
    ['janggi', 'd1d2 a7a6', 'c1', 'e4', ['E7+5']],
    ['chess', '', 'e2', 'e5', ['e5', 'e2-e5']],
    ['chess', '', 'f1', 'c4', ['Bc4']],
  ])('%s %s: an illegal move from %s to %s names its cells', (id, start, from, to, texts) => {
    const position = positionOf(id, start);
    for (const text of texts) {
      const error = refusal(position, text);
      expect(error, text).toBeInstanceOf(IllegalMove);
      expect([error.from, error.to].map((cell) => position.variant.layout.cellName(cell))).toEqual([from, to]);
    }
  });

  test.each([
    ['xiangqi', '', 'Ce3', 'b3e3 h3e3'],
    ['xiangqi', '4k4/9/2P6/9/2P6/9/9/9/9/3K5 w', 'P7+1', 'c6c7 c8c9'],
    ['chess', PROMOTING, 'c8', 'c7c8b c7c8n c7c8q c7c8r'],
  ])('%s %s: %s is ambiguous', (id, start, text, choices) => {
    const position = positionOf(id, start);
    const error = refusal(position, text);
    expect(error).toBeInstanceOf(AmbiguousMove);
    expect(error.moves.map((move) => formatMove(position, move)).sort()).toEqual(choices.split(' '));
  });

  test.each([
    ['xiangqi', '', 'hello', "'hello' is not a move"],
    ['xiangqi', '', '', "'' is not a move"],
    ['xiangqi', '', 'C3=5', 'Red has no cannon on file 3'],
    ['xiangqi', '', '前车进一', 'Red has no such chariot'],
    ['xiangqi', '', 'h3k3', 'the board runs from a1 to i10'],
    ['xiangqi', '', 'h3e3r', 'it must be h3e3'],
    ['xiangqi', '', 'pass', 'passing is not allowed'],
    ['jieqi', '', 'a4a5R', 'it must be a4a5'],
    ['chess', '', 'C2=5', 'chess has no WXF or Chinese notation'],
    ['chess', '', 'O-O', 'castling on that side is not allowed'],
    ['chess', '', 'Nd4', 'no knight can go there'],
    ['chess', 'e2e4 d7d5', 'd5', 'illegal move'],
    ['chess', 'f2f3 e7e5 g2g4 d8h4', 'a3', 'the game is over'],
  ])('%s %s: %j is refused', (id, start, text, cause) => {
    const error = refusal(positionOf(id, start), text);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(cause);
  });
});

test('each game has a usual notation', () => {
  const usual = ['xiangqi+pass', 'jieqi', 'antichess', 'banqi', 'sanguo'].map((id) => usualNotation(loadVariant(id)));
  expect(usual).toEqual(['wxf', 'wxf', 'san', 'uci', 'uci']);
});

test('a plus is a promotion where pieces promote as in shogi, and otherwise a check', () => {
  const name = 'fairy-games.ini';
  addVariantFile({ name, text: readFileSync(join(ROOT, 'examples', name), 'utf8') });
  onTestFinished(() => removeVariantFile(name));
  const position = positionOf('little-generals', 'l3l/1k1pP/1p3/1gpP1/+p1PSL/L1K2 b - - 2 18');
  expect(['c3c2', 'c3c2+', 'a2b2+'].map((text) => typed(position, text))).toEqual(['c3c2', 'c3c2+', 'a2b2']);
  expect(formatNotated(position, parsePlayed(position, 'c3c2+'), 'san')).toBe('c3c2+');
});
