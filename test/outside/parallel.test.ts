import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { BIN, ROOT, scratchFolder } from '../support/cli.js';

/** A page's recipe, as printed, and a folder in which `bianqi` is on the PATH. */
function setUp(page, variables) {
  const [, recipe] = /```sh\n((?:for [^\n]*\n *)?parallel .*?)```/s.exec(
    readFileSync(join(ROOT, 'docs', page), 'utf8'),
  );
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'bianqi'), `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`, { mode: 0o755 });
  const env = {
    ...process.env,
    PATH: cwd + delimiter + process.env.PATH,
    PARALLEL_HOME: cwd,
    HOSTS: ':',
    ...variables,
  };
  return { recipe, options: { cwd, env, encoding: 'utf8' } };
}

test('a sharded perft that is killed half way and resumed gives the same total', async () => {
  const { recipe, options } = setUp('perft.md', { DEPTH: '4' });
  const log = join(options.cwd, 'jobs.log');
  const finished = () => (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n').length - 1 : 0);
  const first = spawn('bash', ['-c', recipe], { ...options, detached: true, stdio: 'ignore' });
  await vi.waitUntil(() => finished() >= 6, { timeout: 60_000, interval: 10 });
  process.kill(-first.pid, 'SIGKILL');
  await once(first, 'exit');
  expect(finished()).toBeLessThan(16);
  expect(spawnSync('bash', ['-c', 'bianqi merge shard-*.out'], options).stderr).toContain('missing');

  expect(spawnSync('bash', ['-c', recipe], options).stdout).toMatch(/^Nodes searched: 3290240$/m);
  expect(finished()).toBe(16);
});

test('training in shards plays each game once', () => {
  const { recipe, options } = setUp('training.md', { GAMES: '4', GENERATIONS: '2' });
  expect(spawnSync('bash', ['-c', recipe], options).stdout).toMatch(/^Generation 2: fitted .* of 8 games/m);
  const journals = readdirSync(join(options.cwd, 'minixiangqi.training')).filter((name) => name.endsWith('.jsonl'));
  expect(journals.map((name) => /^generation-\d\.\d-of-4/.test(name))).toEqual(new Array(8).fill(true));
});

test('a sharded match adds up', () => {
  const { recipe, options } = setUp('matches.md', { GAMES: '10' });
  expect(spawnSync('bash', ['-c', recipe], options).stdout).toMatch(/^xiangqi, 10 games: depth=2 against depth=1$/m);
});
