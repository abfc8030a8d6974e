// Real XBoard, with no screen, as the arbiter of whole games.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, scratchFolder } from '../support/cli.js';
import { program, run } from './programs.js';

/** A script in XBoard's folder, because XBoard mangles the quotes that a path with spaces would need. */
const BIANQI = './bianqi';
/** A small depth makes the games quick, and a long clock keeps a busy machine from deciding them. */
const LIMITS = '-depth 3 -tc 10 -inc 1 -xponder';
const UNATTENDED =
  '-noGUI -xanimate -matchPause 10 -popupExitMessage false -popupMoveErrors false -saveSettingsOnExit false';

/** Plays games with each colour in turn. XBoard tests every move and every claim. */
async function playMatch(variant: string, opponent: string, count: number) {
  const folder = scratchFolder();
  writeFileSync(join(folder, BIANQI), `#!/bin/sh\nexec "${process.execPath}" "${BIN}"\n`, { mode: 0o755 });
  const options = `-variant ${variant} -mg ${count} -testLegality true -testClaims true -sgf games.pgn ${LIMITS} ${UNATTENDED}`;
  const logging = ['-debug', '-nameOfDebugFile', 'log'];
  const xboard = [program('xboard'), '-fcp', BIANQI, '-scp', opponent, ...options.split(' '), ...logging];
  await run(program('xvfb-run'), ['--auto-servernum', ...xboard], { cwd: folder, env: { HOME: folder } });
  const read = (name: string) => readFileSync(join(folder, name), 'latin1');
  return { games: read('games.pgn').split(/^(?=\[Event )/m), log: read('log').split('\n') };
}

test.for([
  ['xiangqi', 'fairy-stockfish', 2],
  ['giveaway', 'fairy-stockfish', 2],
  ['daxiangxi', 'bianqi', 2],
  ['janggi', 'bianqi', 2],
  ['promote+xiangqi', 'bianqi', 2],
  ['crazyhouse', 'fairy-stockfish', 1, /@/],
  ['shogi', 'fairy-stockfish', 1, /@/],
  ['xiangqihouse', 'bianqi', 1, /@/],
  ['fischerandom', 'bianqi', 1],
] as const)('%s against %s', { timeout: 300_000 }, async ([variant, opponent, count, move = /./]) => {
  const { games, log } = await playMatch(variant, opponent === 'bianqi' ? BIANQI : program(opponent), count);
  expect(games).toHaveLength(count);
  for (const game of games) {
    expect(game).toContain(`[Variant "${variant}"]`);
    expect(game).toMatch(/\s5\.\s/);
    expect(game).toMatch(move);
    const [, ending] = /\{([^}]*)\}\s+(1-0|0-1|1\/2-1\/2)\s*$/.exec(game) ?? [];
    expect(ending).toMatch(/^(?!.*(forfeit|false|illegal|time|exit|unfinished))/is);
  }
  expect(log.filter((line) => /<first *: (Illegal|Error|tellusererror|# error)/.test(line))).toEqual([]);
});
