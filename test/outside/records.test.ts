// Real files, with the moves that another decoder found in them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { NOTATIONS } from '../../src/notation/notations.js';
import { makePgn } from '../../src/records/pgn-writer.js';
import { contentOf, entriesOf, entriesOfBytes, mainLine } from '../records/support.js';
import { bianqi } from '../support/cli.js';
import { SHARED } from './programs.js';

const FOLDER = join(SHARED, 'records');
const read = (name) => readFileSync(join(FOLDER, name));

const EXPECTED = read('expected.txt')
  .toString()
  .trimEnd()
  .split('\n')
  .map((line) => line.split(' | '));
const FILES = [...new Set(EXPECTED.map(([name]) => name))];
const TREES = new Map(
  [
    ...read('README.md')
      .toString()
      .matchAll(/^\| (\S+) \| (\d+), (\d+), (\d+) \|/gm),
  ].map(([, name, ...counts]) => [name, counts.map(Number)]),
);

function recordsOf(entries) {
  expect(entries.flatMap(({ error }) => error?.message ?? [])).toEqual([]);
  return entries.map(({ record }) => record);
}

function countTrees(records) {
  let [moves, variations, comments] = [0, 0, 0];
  const visit = (line) => {
    for (const move of line) {
      moves++;
      variations += move.variations.length;
      comments += move.comments.length + (move.commentsBefore?.length ?? 0);
      move.variations.forEach(visit);
    }
  };
  for (const record of records) {
    comments += record.comments.length;
    visit(record.moves);
  }
  return [moves, variations, comments];
}

test('every file gives the expected moves on the command line', () => {
  expect(FILES.toSorted()).toEqual([...TREES.keys()].sort());
  const { status, stdout } = bianqi(['convert', ...FILES, '--to', 'uci'], { cwd: FOLDER });
  expect(stdout).toBe(EXPECTED.map(([, line]) => `${line}\n`).join(''));
  expect(status).toBe(0);
});

test.each([
  ['janggi.gib', 100, 'a7b7 b1c3 h8e8'],
  ['ccbridge-35-games.cbl', 35, ''],
  ['ccbridge.cbr', 1, 'h3e3 h10g8 h1g3'],
  ['ccbridge.cbf', 1, 'h3e3 h10g8 h1g3'],
])('%s has %i games, which survive a round trip', async (name, count, opening) => {
  const records = recordsOf(await entriesOfBytes(read(name)));
  expect([records.length, mainLine(records[0]).slice(0, opening.length)]).toEqual([count, opening]);
  expect(Math.min(...records.map(({ moves }) => moves.length))).toBeGreaterThan(10);
  const again = recordsOf(entriesOf(records.map((record) => makePgn(record)).join('\n')));
  expect(again.map(contentOf)).toEqual(records.map(contentOf));
});

describe.each(FILES)('%s', (name) => {
  test('has the stated numbers of moves, variations and comments', async () => {
    expect(countTrees(recordsOf(await entriesOfBytes(read(name))))).toEqual(TREES.get(name));
  });

  test('survives a round trip through each notation', async () => {
    const records = recordsOf(await entriesOfBytes(read(name)));
    const essence = (record) => {
      const tags = Object.entries(record.tags).filter(([, value]) => !/^[?.]+$/.test(value));
      return { ...contentOf(record), tags: Object.fromEntries(tags) };
    };
    for (const options of [
      ...NOTATIONS.map((notation) => ({ notation })),
      { notation: 'chinese', traditional: true },
    ]) {
      const entries = entriesOf(records.map((record) => makePgn(record, options)).join('\n'));
      expect(recordsOf(entries).map(essence), options.notation).toEqual(records.map(essence));
      expect(entries.flatMap(({ warnings }) => warnings)).toEqual([]);
    }
  });
});

/** Changes the lines that hold no FEN, in which a letter's case is its colour. */
const apartFromFens = (change) => (text) =>
  text.replace(/^.*$/gm, (line) => (/(\/\w+){7}/.test(line) ? line : change(line)));
const fullWidth = (text) => text.replace(/\d/g, (digit) => String.fromCharCode(digit.charCodeAt(0) + 0xfee0));

const RESAVINGS = {
  'UTF-8': (text) => text,
  'UTF-8 with a mark': (text) => `\uFEFF${text}`,
  'UTF-16LE': (text) => iconv.encode(text, 'utf16le', { addBOM: true }),
  'UTF-16BE': (text) => iconv.encode(text, 'utf16be', { addBOM: true }),
  'UTF-16LE without a mark': (text) => iconv.encode(`Game records\n\n${text}`, 'utf16le'),
  GB18030: (text) => iconv.encode(text, 'gb18030'),
  CRLF: (text) => text.replace(/\r?\n/g, '\r\n'),
  CR: (text) => text.replace(/\r?\n/g, '\r'),
  'no final line end': (text) => text.trimEnd(),
  'blank lines': (text) => `\n\n${text.replace(/\r?\n/g, '\n \n\n')}`,
  'no blank lines': (text) => text.replace(/(\r?\n)+/g, '\n'),
  indented: (text) => text.replace(/^/gm, '\t '),
  'upper case': apartFromFens((line) => line.toUpperCase()),
  'lower case': apartFromFens((line) => line.toLowerCase()),
  'full-width digits': fullWidth,
  'half-width digits': (text) => text.normalize('NFKC'),
  'an English title': (text) => `Club championship 2024, round 3\n-----\n\n${text}`,
  'a Chinese title': (text) => `全国象棋个人赛 第１轮\n${text}`,
};

describe.each(FILES.filter((name) => !name.endsWith('.xqf')))('%s saved another way', (name) => {
  const text = iconv.decode(read(name), /gbk|big5/.exec(name)?.[0] ?? 'utf8');
  const games = async (bytes) =>
    recordsOf(await entriesOfBytes(bytes, 4099)).map((record) => [record.startFen, mainLine(record), record.result]);

  test.each(Object.entries(RESAVINGS))('%s', async (_, resave) => {
    expect(await games(Buffer.from(resave(text)))).toEqual(await games(read(name)));
  });
});
