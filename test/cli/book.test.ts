import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { answers, matching } from '../protocol/talk.js';
import { bianqi, scratchFolder } from '../support/cli.js';

test('a book is built from several files, shown, served to a GUI, and refused once it is damaged', async () => {
  const cwd = scratchFolder();
  const book = (...args: string[]) => bianqi(['book', '--lang', 'en', ...args], { cwd });
  const path = join(cwd, 'my.book');
  writeFileSync(join(cwd, 'a.pgn'), '1. K5+1 K5+1 1-0\n');
  writeFileSync(join(cwd, 'b.pgn'), '1. K5+1 H8+7 1/2-1/2\n\n[Variant "chess"]\n\n1. e4 *\n');
  expect(book('a.pgn', 'b.pgn', '-o', path).stderr).toMatch(
    /not xiangqi are left out: 1;.*\n.*games 2, positions 2\n$/,
  );
  expect(book(path).stdout).toMatch(/\nK5\+1 +2 +1 +1 +0 +75% +100%\n$/);

  const heard = await answers([
    `setoption name BookFile value ${path}`,
    'go depth 1 searchmoves e0e1',
    'setoption name OwnBook value true',
    'go depth 1',
    'setoption name BookFile value missing.book',
    'go depth 1',
    'go depth 1 searchmoves a0a1',
    'setoption name UCI_AnalyseMode value true',
    'go depth 1 searchmoves e0e1',
  ]);
  expect(matching(heard, /^(info|bestmove)/).map((line) => /^info \w+|^bestmove \w+/.exec(line)[0])).toEqual([
    ...['info depth', 'bestmove e0e1'],
    'bestmove e0e1',
    ...['info string', 'bestmove e0e1'],
    ...['info depth', 'bestmove a0a1'],
    ...['info depth', 'bestmove e0e1'],
  ]);

  writeFileSync(path, readFileSync(path).subarray(0, -5));
  expect(book(path)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining('the book is damaged') });
});
