import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { bianqi, scratchFolder } from '../support/cli.js';

const analyse = (args: string[], cwd?: string) => bianqi(['analyse', '--lang', 'en', ...args], { cwd });

test("a position's lines are printed once, the best first", () => {
  const { status, stdout } = analyse(['-v', 'chess', '--moves', '1. f3 e5 2. g4', '--lines', '2', '--depth', '3']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Black to move.*\n1\) +#1 {2}2\.\.\. Qh4#\n2\) [+-]\d.*\ndepth \d.*\nBest move: Qh4#\n$/);
});

test('a broken game is named, and the others are reviewed and written', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'in.pgn'), '[Red "A"]\n\n1. K5+3 *\n\n[Red "B"]\n\n1. C2=5 H8+7 *\n');
  const { status, stdout, stderr } = analyse(['in.pgn', '--depth', '2', '-o', 'out.pgn'], cwd);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^bianqi: game 1, line 3, .*K5\+3/)]);
  expect(stdout).toMatch(/^2\. Xiangqi: B\nOpening: Central Cannon\n +1\. Red +C2=5.*The score for Red/s);
  expect(readFileSync(join(cwd, 'out.pgn'), 'utf8')).toMatch(/\[Red "B"\].*1\. H2-E2 .*\[%eval /s);
});

test("a pattern's files are reviewed in the given encoding, a broken game as far as it goes", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'a.pgn'), iconv.encode('[Red "김"]\n1. C2=5 K5+3 *', 'cp949'));
  const { status, stdout, stderr } = analyse(['*.pgn', '--depth', '1', '--encoding', 'cp949'], cwd);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^bianqi: a.pgn: game 1, .* reviewed up to there\n$/)]);
  expect(stdout).toMatch(/^1\. Xiangqi: 김\nOpening: .*\n +1\. Red +C2=5/);
});

test.each([[[]], [['in.pgn']]])('analyse %j names a weights file that is for another game', (args) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'in.pgn'), '1. C2=5 *\n');
  copyFileSync(new URL('../../weights/chess.weights', import.meta.url), join(cwd, 'mine.weights'));
  expect(analyse([...args, '--weights', 'mine.weights'], cwd)).toEqual({
    status: 2,
    stdout: '',
    stderr: "bianqi: the weights file 'mine.weights' was trained for 'chess', not for xiangqi\n",
  });
});

test.each([
  [['in.pgn', '-o', 'in.pgn'], 'it is the file that is being read'],
  [['.', '-o', 'in.pgn'], 'it is the file that is being read'],
  [['in.pgn', '--lines', '2'], '--lines is for a position'],
  [['in.pgn', '--game', '2'], 'has no game 2, only 1'],
])('analyse %j is refused', (args, cause) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'in.pgn'), '1. C2=5 *\n');
  expect(analyse(args, cwd)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  expect(readFileSync(join(cwd, 'in.pgn'), 'utf8')).toBe('1. C2=5 *\n');
});
