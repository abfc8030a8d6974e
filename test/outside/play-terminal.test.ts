// Plays through a real pseudo-terminal, which tmux provides on a socket of its own.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import stringWidth from 'string-width';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BIN, scratchFolder } from '../support/cli.js';

const PATIENCE = { timeout: 40_000, interval: 100 };

/** A shell in an 80-column window. It has `bianqi`, and a state folder of its own. */
function terminal(locale = 'C.UTF-8') {
  const folder = scratchFolder();
  const socket = ['-S', join(folder, 'tmux'), '-f', '/dev/null', '-u'];
  const env = { PATH: process.env.PATH, HOME: folder, XDG_STATE_HOME: folder, LANG: 'C.UTF-8', PS1: 'shell$ ' };
  const tmux = (...args: string[]) => execFileSync('tmux', [...socket, ...args], { env, encoding: 'utf8' });
  tmux('new-session', '-d', '-x', '80', '-y', '40', '-c', folder, 'env', 'PS1=shell$ ', 'sh');
  onTestFinished(() => void spawnSync('tmux', [...socket, 'kill-server']));
  const screen = (...options: string[]) => tmux('capture-pane', '-p', ...options).trimEnd();
  const type = (text: string, key = 'Enter') => tmux('send-keys', '-l', text, ';', 'send-keys', key);
  const shelf = join(folder, 'bianqi', 'unfinished');
  return {
    folder,
    tmux,
    screen,
    type,
    press: (key: string) => tmux('send-keys', key),
    run: (args: string, prefix = '') => type(`clear; LANG=${locale} ${prefix} '${process.execPath}' '${BIN}' ${args}`),
    see: (pattern: RegExp) => vi.waitFor(() => expect(screen()).toMatch(pattern), PATIENCE),
    saved: () =>
      (existsSync(shelf) ? readdirSync(shelf) : [])
        .filter((name) => name.endsWith('.json'))
        .map((name) => JSON.parse(readFileSync(join(shelf, name), 'utf8'))),
  };
}

test('a mistyped move, completion, undo, history, save, an interrupt and a resumed game', async () => {
  const { run, see, type, press, screen, saved, folder } = terminal();
  run('play xiangqi --level 2 --seed 1');
  await see(/楚.*河.*\nRed>$/s);
  expect(screen('-e')).toContain('\u001b[');

  type('b1d2');
  await see(/leg is blocked at c1.*\nRed>$/);
  type('炮二平五');
  await see(/1\. Red C2=5 \(h3e3\) +Black .*\nRed>$/);
  type('h1g', 'Tab');
  await see(/Red> h1g3$/);
  press('Enter');
  await see(/2\. Red H2\+3 \(h1g3\) +Black .*\nRed>$/);
  type('undo');
  await see(/Taken back\.\nRed>$/);
  expect(saved()[0].moves).toHaveLength(2);
  press('Up');
  press('Up');
  await see(/Red> h1g3$/);
  press('Enter');
  await see(/2\. Red H2\+3 \(h1g3\) +Black .*\nRed>$/);
  type('save game.pgn');
  await see(/Saved in game\.pgn\nRed>$/);
  expect(readFileSync(join(folder, 'game.pgn'), 'utf8')).toMatch(/1\. H2-E2 \S+ 2\. H0-G2 \S+ \*/);
  type('fen');
  await see(/ w - - \d+ 3\nRed>$/);
  const fen = screen().split('\n').at(-2);

  press('C-c');
  await see(/bianqi play --resume\nshell\$$/);
  run('play --resume');
  await see(/The game is resumed.*\nRed>$/s);
  type('fen');
  await see(/ w - - \d+ 3\nRed>$/);
  expect(screen().split('\n').at(-2)).toBe(fen);
  press('C-d');
  await see(/--resume\nshell\$$/);
  expect(saved()).toHaveLength(1);
});

test('closing the terminal while the engine thinks keeps the move, and ends the process', async () => {
  const { run, see, type, tmux, saved } = terminal('zh_TW.UTF-8');
  run('play jieqi --level full --movetime 600000', 'exec env');
  await see(/紅方>$/);
  const pid = Number(tmux('display-message', '-p', '#{pane_pid}'));
  type('兵九進一');
  await see(/黑方思考中…$/);
  tmux('kill-server');
  // A process whose parent has gone may linger as a zombie.
  const state = () => spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout.trim();
  await vi.waitFor(() => expect(state()).toMatch(/^(Z.*)?$/), PATIENCE);
  expect(saved()[0].moves).toEqual([expect.stringMatching(/^a4a5[A-Z]$/)]);
});

test('closing the terminal at the prompt keeps the time that the clock showed', async () => {
  const { run, see, tmux, type, saved } = terminal();
  run('play xiangqi --side all --clock 3600', 'exec env');
  await see(/Red [\d:]+>$/);
  type('h3e3');
  await see(/Black 59:(5[0-7]|[0-4]\d)>$/);
  tmux('kill-server');
  await vi.waitFor(() => expect(saved()[0].clock.left[1]).toBeLessThanOrEqual(3_597_000), PATIENCE);
});

test('a clock runs out at the prompt', async () => {
  const { run, see } = terminal();
  run('play chess --side all --clock 1');
  await see(/Black wins: White is out of time\. 0-1.*\n>$/s);
});

test('a peek is wiped from a shared screen', async () => {
  const { run, see, type, press, screen } = terminal();
  run('play jieqi --side all --moves "b3b10Pr a7a6p"');
  await see(/may type peek.*\nRed>$/);
  type('peek');
  await see(/look away\. Press Enter\.$/);
  press('Enter');
  await see(/Red has taken face down: 車\nPress Enter to hide this\.$/);
  press('Enter');
  await see(/\nRed>$/);
  expect(screen('-S', '-')).not.toContain('has taken');
});

test('an analysis is redrawn in place until Ctrl-C', async () => {
  const { run, see, press, screen } = terminal('zh_CN.UTF-8');
  run('analyse --infinite --lines 2');
  await see(/\n1\) .*\n2\) .*\n深度 ([6-9]|\d\d)，/);
  press('C-c');
  await see(/最佳着法：\S{4}\nshell\$$/);
  expect(screen().match(/1\) [+-]/g)).toHaveLength(1);
  expect(
    Math.max(
      ...screen('-J')
        .split('\n')
        .map((line) => stringWidth(line.trimEnd())),
    ),
  ).toBeLessThanOrEqual(80);
});
