import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { unfinishedGames } from '../../src/terminal/play/game-store.js';
import { BIN, bianqi, scratchFolder } from '../support/cli.js';

function player() {
  const cwd = scratchFolder();
  const env = { XDG_STATE_HOME: cwd, LC_ALL: 'C' };
  const play = (args: string, input = '') => bianqi(['play', ...args.split(' ')], { input, env, cwd });
  return { cwd, env, play, files: () => unfinishedGames(join(cwd, 'bianqi')) };
}

test('piped moves are answered, and a later game does not hide the earlier from --resume', () => {
  const { play } = player();
  const first = play('xiangqi --depth 2', 'h3e3\r\nfen');
  expect([first.status, first.stderr]).toEqual([0, '']);
  expect(first.stdout).not.toContain('\u001b');
  const [fen] = /^\S+ w - - \d 2$/m.exec(first.stdout) ?? [];
  play('chess --side all', 'e4\n');
  expect(play('--resume xiangqi', 'fen\n').stdout).toContain(`fen\n${fen}\n`);
});

test("a user's variant is played, and resumed without its file", () => {
  const { play, cwd } = player();
  const file = join(cwd, 'mine.ini');
  writeFileSync(file, '[pawnless:chess]\nstartFen = rnbqkbnr/8/8/8/8/8/8/RNBQKBNR w KQkq - 0 1\n');
  expect(play('pawnless --variants mine.ini --side black --depth 1').stdout).toContain('1. White ');
  rmSync(file);
  const { stdout, status } = play('--resume --side all', 'undo\nRxa8\n');
  expect([status, stdout.includes('1. White Rxa8')]).toEqual([0, true]);
});

test('a weights file names the game, and is refused for another before any move', () => {
  const { play, cwd } = player();
  copyFileSync(new URL('../../weights/chess.weights', import.meta.url), join(cwd, 'mine.weights'));
  expect(play('--weights mine.weights --depth 1', 'e4\n').stdout).toContain('1. White e4');
  const { status, stdout, stderr } = play('xiangqi --weights mine.weights');
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain("was trained for 'chess', not for xiangqi");
});

test('a damaged game is refused, and left as it is', () => {
  const { play, files } = player();
  play('xiangqi --side all', 'h3e3\n');
  const [path] = files();
  writeFileSync(path, readFileSync(path, 'utf8').slice(0, 100));
  const { status, stderr } = play('--resume');
  expect([status, stderr]).toEqual([2, `bianqi: cannot open ${path}: it is damaged: its JSON is cut short\n`]);
  expect(readFileSync(path, 'utf8')).toHaveLength(100);
});

test.each([
  ['--resume', 'there is no unfinished game'],
  ['xiangqi --level 21', 'It must be 0 to 20'],
])('play %s is refused', (args, cause) => {
  const { play, cwd } = player();
  expect(play(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  expect(existsSync(join(cwd, 'bianqi'))).toBe(false);
});

test.skipIf(process.platform === 'win32')('SIGTERM while the engine thinks keeps the game', async () => {
  const { env, files } = player();
  const args = [BIN, 'play', 'xiangqi', '--level', 'full', '--movetime', '600000'];
  const child = spawn(process.execPath, args, { env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  child.stdout.on('data', (chunk) => {
    output += chunk;
  });
  child.stdin.write('h3e3\n');
  await vi.waitFor(() => expect(output).toContain('1. Red C2=5'), { timeout: 60_000 });
  child.kill('SIGTERM');
  expect(await once(child, 'close')).toEqual([0, null]);
  expect(output).toContain('bianqi play --resume');
  expect(JSON.parse(readFileSync(files()[0], 'utf8')).moves).toEqual(['h3e3']);
});
