import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { preparePgn, reconcilePgn } from '../../src/lab/match/pgn-file.js';
import { parseRecords } from '../../src/records/reader.js';
import { BIN, bianqi, ROOT, scratchFolder } from '../support/cli.js';

const RANDOM = ['match', '-v', 'minixiangqi', 'random', 'random'];

function setUp() {
  const cwd = scratchFolder();
  return {
    cwd,
    run: (...args: string[]) => bianqi(args, { cwd }),
    read: (name: string) => readFileSync(join(cwd, name), 'utf8'),
    write: (name: string, text: string) => writeFileSync(join(cwd, name), text),
  };
}

describe("a resumed match's PGN", () => {
  const roundsIn = (text: string) => parseRecords(text).map(({ record }) => Number(record.tags.Round));

  test('has each game once, whichever file was ahead, and keeps the games of other matches', () => {
    const { run, read, write } = setUp();
    const resume = () => run(...RANDOM, '--games', '4', '--journal', 'log', '--pgn', 'games');
    resume();
    const [log, games] = [read('log'), read('games')];
    const others = games.replaceAll(/MatchId "\w+"/g, 'MatchId "other"');

    write('log', log.split('\n').slice(0, 3).join('\n'));
    write('games', others + games + others);
    expect(resume()).toMatchObject({ status: 0, stderr: '' });
    expect(roundsIn(read('games')).join('')).toBe('1234' + '12' + '1234' + '34');

    write('log', log);
    write('games', games.slice(0, games.indexOf('[Round "3"]') + 400));
    expect(resume().stderr).toBe("bianqi: 'games' has lost its last games: playing 2 again\n");
    expect(roundsIn(read('games'))).toEqual([1, 2, 3, 4]);
    expect(JSON.parse(run('merge', 'log', '--json').stdout).games).toBe(4);
  });

  test('loses just its last game, wherever that is cut short', async () => {
    const { cwd, read, write } = setUp();
    const game = (round: number) =>
      `[Game "Chinese Chess"]\n[Event "bianqi match"]\n[Round "${round}"]\n[Red "許"]\n[Result "1-0"]\n[MatchId "id"]\n\n1. H2-E2 {0.1s} 1-0\n\n`;
    for (let size = 0; size < game(2).trimEnd().length; size++) {
      write('games', game(1) + game(2).slice(0, size) + '\0'.repeat(size % 3));
      expect([...(await reconcilePgn(join(cwd, 'games'), 'id', new Set([0, 1]))).held]).toEqual([0]);
      expect(read('games')).toBe(game(1));
    }
  });

  test("leaves the user's own unfinished game alone", async () => {
    const { cwd, read, write } = setUp();
    write('games', '[Event "club"]\n\n1. H2-E2');
    await reconcilePgn(join(cwd, 'games'), 'id', new Set());
    preparePgn(join(cwd, 'games'));
    expect(read('games')).toBe('[Event "club"]\n\n1. H2-E2\n\n');
  });
});

test("the PGN has each move's score, depth and time, from our engine and from another", () => {
  const { run, read, write } = setUp();
  write('book', 'fen 4k4/9/9/9/9/9/9/9/1R7/R2K5 b - - 0 1 moves e10e9');
  run(
    'match',
    'depth=6',
    `"${process.execPath}" "${BIN}",depth=6`,
    '--games',
    '2',
    '--openings',
    'book',
    '--pgn',
    'games',
  );
  const games = parseRecords(read('games')).map(({ record }) => record.moves.map(({ comments }) => comments.join()));
  expect(games).toHaveLength(2);
  for (const comments of games) {
    expect(comments.join().replaceAll(/ \d+\.\d{3}s/g, ' T')).toMatch(/^book,\+M3\/6 T,-M[24]\/6 T,\+M1\/6 T$/);
  }
});

test('a second process on a journal is refused, until the first is killed', async () => {
  const { cwd, run, read } = setUp();
  const args = [...RANDOM, '--journal', 'log', '--games'];
  const first = spawn(process.execPath, [BIN, ...args, '1000000'], { cwd, stdio: 'ignore' });
  onTestFinished(() => void first.kill('SIGKILL'));
  await vi.waitFor(() => expect(read('log')).toContain('"game":0'), 60_000);
  expect(run(...args, '2')).toMatchObject({ status: 2, stderr: "bianqi: 'log' is in use by another process\n" });
  first.kill('SIGKILL');
  await once(first, 'exit');
  expect(run(...args, '2').status).toBe(0);
});

test('weights are known by their content, not by their name', () => {
  const { cwd, run } = setUp();
  const play = (file: string) =>
    run('match', '-v', 'jieqi', `weights=${file},depth=1`, 'random', '--games', '2', '--journal', 'log');
  for (const name of ['a', 'b']) copyFileSync(join(ROOT, 'weights', 'jieqi.weights'), join(cwd, name));
  expect([play('a').status, play('b').status]).toEqual([0, 0]);
  expect(run('match', '-v', 'jieqi', 'weights=a,depth=1', 'random', '--pgn', 'a').stderr).toContain('is being read');
  const log = readFileSync(join(cwd, 'log'), 'utf8');
  writeFileSync(join(cwd, 'log'), log.replaceAll(/"weights":\["\w+"/g, '"weights":["0123456789abcdef"'));
  expect(play('a').stderr).toContain('they differ in the content of a weights file');
});

test('a journal without digests opens, and has them from then on', () => {
  const { run, read, write } = setUp();
  const play = () =>
    run('--variants', 'v.yaml', 'match', '-v', 'mine', 'random', 'random', '--games', '2', '--journal', 'log');
  write('v.yaml', 'format: 1\nmine: { parent: minixiangqi }');
  play();
  write('log', read('log').replace(/,"rules":.*/, '}'));
  expect(play().status).toBe(0);
  write('v.yaml', 'format: 1\nmine: { parent: minixiangqi, facing: none }');
  expect(play()).toMatchObject({ status: 2, stderr: expect.stringContaining('they differ in the rules of mine') });
});
