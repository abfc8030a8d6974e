import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { bianqi, ROOT } from '../support/cli.js';

const PEER = '/usr/games/fairy-stockfish';

test.each(['xiangqi', 'janggi', 'chess'])('perft agrees with it in %s', (variant) => {
  expect(bianqi(['perft', '3', '-v', variant, '--against', PEER])).toMatchObject({ status: 0, stderr: '' });
});

test.each(['uci', 'ucci'])('a match against it under %s is played out', (protocol) => {
  const { stdout } = bianqi(['match', 'depth=3', `${PEER},depth=2,protocol=${protocol}`, '--games', '2', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ games: 2, forfeits: [0, 0] });
});

test('the benchmark runs beside it, and the counts agree', () => {
  const args = ['tsx', 'perft/benchmark.ts', 'xiangqi+free-legs', '--quick'];
  const { status, stdout } = spawnSync('npx', args, { cwd: ROOT, encoding: 'utf8' });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^\| xiangqi\+free-legs \| \d+ \| [\d,]+( \| [\d.]+){5} \|$/m);
});
