import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bianqi, scratchFolder } from '../support/cli.js';

/** Red is far behind, so neither of its last two moves changes its expected score much. */
const LOST_GAME = `[FEN "1nbakaR2/r8/4c4/p1p1n1p1p/9/P8/2P1c1P1P/4C4/4Ar3/RNBAK1BN1 w - - 3 10"]

10. 兵九进一 车1平6 11. 兵九平八 前车进1 0-1`;

test('at the default limits, a review marks a move that allows mate in one in a lost game', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'lost.pgn'), LOST_GAME);
  writeFileSync(join(cwd, 'missed.pgn'), '[FEN "4k4/R8/9/9/9/9/9/9/9/1R1K5 w"]\n\n1. a9a8 *');
  const args = ['lost.pgn', 'missed.pgn', '--html', 'report.html', '--puzzles', 'puzzles.pgn', '--lang', 'en'];
  const { status, stdout } = bianqi(['analyse', ...args], { cwd });
  expect(status).toBe(0);
  expect(stdout).toMatch(/11\. Red +P9=8\?\?? .*allows mate in one/);
  expect(stdout).toMatch(/Summary by player\n.*\nRed \(no name\) +2 /);
  expect(readFileSync(join(cwd, 'report.html'), 'utf8')).toContain('allows mate in one');
  expect(bianqi(['play', 'puzzles.pgn', '--lang', 'en'], { cwd, input: '' }).stdout).toMatch(
    /Puzzle 1 of \d.* to move/s,
  );
});

// Whether a search on a clock gets as far as this mate depends on the machine's load, so the nodes are fixed.
test('a review marks a move that allows a longer mate in a lost game', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'lost.pgn'), LOST_GAME);
  const { stdout } = bianqi(['analyse', 'lost.pgn', '--nodes', '400000', '--lang', 'en'], { cwd });
  expect(stdout).toMatch(/10\. Red +P9\+1\?\?? .*(mistake|blunder): /);
});
