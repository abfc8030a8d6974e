import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, scratchFolder } from '../support/cli.js';
import { spawnEngine } from '../support/conversation.js';
import { run } from './programs.js';

test('the single executable searches and counts, away from the checkout and with no Node on the PATH', async () => {
  const folder = scratchFolder();
  const executable = (await run(process.execPath, [join(ROOT, 'scripts', 'executable.js'), folder])).trim();
  const alone = { cwd: folder, env: { PATH: folder } };
  expect(await run(executable, ['perft', '3', '--threads', '2'], alone)).toContain('Nodes searched: 79666');

  const engine = spawnEngine([], [executable]);
  engine.send('uci', 'setoption name Threads value 2', 'position fen 4k4/R8/9/8p/9/9/9/9/9/1R1K5 w');
  expect(await engine.ask(/^bestmove/, 'go depth 5')).toBe('bestmove b0b9');
  expect(engine.heard.at(-2)).toMatch(/^info depth 5 .* score mate 1 /);
  engine.send('quit');
  expect([await engine.ended, engine.errors]).toEqual([0, []]);
});
