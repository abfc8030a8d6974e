import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { checkVariantFile, readVariantFile } from '../../src/io/variant-file.js';
import { allGames, select } from '../../src/variants/registry.js';
import { removeVariantFile } from '../../src/variants/user-games.js';
import { bianqi, ROOT, scratchFolder } from '../support/cli.js';

const TEXT = `# 我的棋
format: 1
own:
  parent: minixiangqi
  name: 小象棋
  pieces:
    horse:
      glyph: 馬
`;

function saved(content: string | Buffer, name = 'mine.yaml') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  onTestFinished(() => removeVariantFile(path));
  return path;
}

describe('a file as people save it', () => {
  test.each([
    ['a BOM', `\uFEFF${TEXT}`],
    ['CRLF', TEXT.replaceAll('\n', '\r\n')],
    ['CR', TEXT.replaceAll('\n', '\r')],
    ['UTF-16 with a BOM', iconv.encode(TEXT, 'utf16le', { addBOM: true })],
    ['big-endian UTF-16 without', iconv.encode(TEXT, 'utf16be')],
    ['tabs', TEXT.replaceAll('  ', '\t')],
    ['stray spaces', TEXT.replaceAll(': ', '  :\u00A0 ').replaceAll('\n', ' \t\n\n')],
    ['Chinese colons and spaces', TEXT.replace(/: ?/g, '：').replaceAll('  ', '\u3000')],
    ['GBK', iconv.encode(TEXT, 'gbk')],
    ['Big5', iconv.encode(TEXT, 'big5')],
  ])('with %s', (form, content) => {
    const { loaded, notices } = readVariantFile(saved(content));
    expect(loaded).toEqual(['own']);
    expect(notices).toHaveLength(/GBK|Big5/.test(form) ? 1 : 0);
    expect(select('小象棋').game.pieces.horse.glyphs).toEqual(['馬']);
  });
});

test('a file that cannot be read says why', () => {
  expect(() => readVariantFile(join(scratchFolder(), 'none.yaml'))).toThrow('there is no such file');
  expect(() => readVariantFile(scratchFolder())).toThrow('it is a folder');
  expect(() => readVariantFile(saved(Buffer.alloc(600_000, 32)))).toThrow('larger than 512 KB');
});

describe('checking', () => {
  const faultsOf = (body: string) =>
    checkVariantFile(saved(`format: 1\nown:\n  parent: minixiangqi\n${body}`)).faults.map((fault) =>
      fault.replace(/^.*?mine.yaml/, ''),
    );

  test('adds no game', () => {
    expect(checkVariantFile(saved(TEXT))).toEqual({ games: ['own'], faults: [] });
    expect(allGames().map(({ id }) => id)).not.toContain('own');
  });

  test.each([
    [
      '  pieces:\n    king: { moves: G }',
      ":5: game 'own': the king can never move: all its moves leave the board or its area",
    ],
    [
      '  pieces:\n    horse: { moves: bW }',
      ":5: game 'own': the horse on c1 can never move: none of its moves is possible from there",
    ],
    ['  pieces:\n    horse: { moves: none }', ":5: game 'own': the horse can never move: it has no moves"],
    [
      '  pieces:\n    soldier: { promotion: { zone: rank 1, to: horse } }',
      ":5: game 'own': the soldier can never promote: it cannot reach rank 1",
    ],
    ['  mechanics:\n    reach-zone: { zone: rank 1 }', ":2: game 'own': the game is over in its starting FEN"],
    ['  pieces: [', expect.stringMatching(/^:\d: this is not valid YAML/)],
  ])('finds %j', (body, fault) => expect(faultsOf(body)).toEqual([fault]));
});

test("a file's game is searched in a worker, through UCI", () => {
  const path = join(ROOT, 'examples', 'new-games.yaml');
  const input = `uci\nsetoption name VariantPath value ${path}\nsetoption name UCI_Variant value night-hunt\nposition fen 9k/10/10/10/10/4K5/10/10 w - - 0 1\ngo depth 3\n`;
  expect(bianqi([], { input }).stdout).toMatch(/bestmove e3[ef]4/);
});
