// Real XBoard, with no screen, as the arbiter of whole games.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, scratchFolder } from '../support/cli.js';
import { program, run } from './programs.js';

const BIANQI = `"${process.execPath}" "${BIN}"`;
/** A small depth makes the games quick, and a long clock keeps a busy machine from deciding them. */
const LIMITS = '-depth 3 -tc 10 -inc 1 -xponder';
const UNATTENDED =
  '-noGUI -xanimate -matchPause 10 -popupExitMessage false -popupMoveErrors false -saveSettingsOnExit false';

/** Plays a game with each colour. XBoard tests every move and every claim. */
async function playMatch(variant: string, opponent: string) {
  const folder = scratchFolder();
  const options = `-variant ${variant} -mg 2 -testLegality true -testClaims true -sgf games.pgn ${LIMITS} ${UNATTENDED}`;
  const logging = ['-debug', '-nameOfDebugFile', 'log'];
  const xboard = [program('xboard'), '-fcp', BIANQI, '-scp', opponent, ...options.split(' '), ...logging];
  await run(program('xvfb-run'), ['--auto-servernum', ...xboard], { cwd: folder, env: { HOME: folder } });
  const read = (name: string) => readFileSync(join(folder, name), 'latin1');
  return { games: read('games.pgn').split(/^(?=\[Event )/m), log: read('log').split('\n') };
}

test.for([
  ['xiangqi', 'fairy-stockfish'],
  ['giveaway', 'fairy-stockfish'],
  ['daxiangxi', 'bianqi'],
  ['free-legs+xiangqi', 'bianqi'],
])('%s against %s', { timeout: 300_000 }, async ([variant, opponent]) => {
  const { games, log } = await playMatch(variant, opponent === 'bianqi' ? BIANQI : program(opponent));
  expect(games).toHaveLength(2);
  for (const game of games) {
    expect(game).toContain(`[Variant "${variant}"]`);
    expect(game).toMatch(/\s10\. /);
    const [, ending] = /\{([^}]*)\}\s+(1-0|0-1|1\/2-1\/2)\s*$/.exec(game) ?? [];
    expect(ending?.replace(/\s/g, ' ')).toMatch(/mate|repetition|perpetual|50-move|draw|material|no legal move|taken/i);
    expect(ending).not.toMatch(/forfeit|false|illegal|time/i);
  }
  expect(log.filter((line) => /<first *: (Illegal|Error|tellusererror|# error)/.test(line))).toEqual([]);
});
