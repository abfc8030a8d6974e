import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bianqi, ROOT, scratchFolder } from '../support/cli.js';

const perft = (...args) => bianqi(['perft', ...args]);
const mock = (fault) => `"${process.execPath}" "${join(ROOT, 'test', 'lab', 'mock-engine.js')}" ${fault}`;
const KIWIPETE = 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1';

test.each([[[]], [['--no-bulk']], [['--threads', '3', '--hash', '1']]])('counts with %j', (flags) => {
  expect(perft('4', ...flags)).toEqual({ status: 0, stdout: 'Nodes searched: 3290240\n', stderr: expect.any(String) });
});

test('divides, with reveals as played', () => {
  expect(perft('2', '--moves', 'h3e3', '--divide').stdout).toMatch(/^h10g8: 35$.*^Nodes searched: 1564$/ms);
  const { divide, nodes } = JSON.parse(perft('1', '-v', 'banqi', '--divide', '--json').stdout);
  expect([nodes, divide.c2c2r]).toEqual([448, 1]);
});

test('counts captures, promotions, checks and mates', () => {
  const { stats } = JSON.parse(perft('3', '-v', 'chess', '--fen', KIWIPETE, '--stats', '--json').stdout);
  expect(stats.slice(1)).toEqual([
    { depth: 2, nodes: 2039, captures: 351, promotions: 0, checks: 3, mates: 0 },
    { depth: 3, nodes: 97_862, captures: 17_102, promotions: 0, checks: 993, mates: 1 },
  ]);
});

test('a count beyond 2^53 is exact', () => {
  // Two kings that never meet walk their palaces, so the count is a product of two numbers of walks.
  const walks = (steps) => {
    let [corners, edges, centre] = [0n, 1n, 0n];
    for (let i = 0; i < steps; i++) [corners, edges, centre] = [2n * edges, 2n * corners + 4n * centre, edges];
    return corners + edges + centre;
  };
  const expected = walks(31) * walks(30);
  expect(expected).toBeGreaterThan(2n ** 85n);
  const args = ['61', '-v', 'xiangqi+facing-kings', '--fen', '4k4/9/9/9/9/9/9/9/9/4K4 w', '--hash', '4'];
  expect(perft(...args).stdout).toBe(`Nodes searched: ${expected}\n`);
  const folder = scratchFolder();
  const files = ['1/2', '2/2'].map((shard) => {
    writeFileSync(join(folder, shard[0]), perft(...args, '--shard', shard, '--json').stdout);
    return join(folder, shard[0]);
  });
  expect(bianqi(['merge', ...files]).stdout).toBe(`Nodes searched: ${expected}\n`);
});

test('merge adds up shards, and notices one that is missing, repeated or foreign', () => {
  const cwd = scratchFolder();
  for (const index of [1, 2, 3])
    writeFileSync(join(cwd, `${index}`), perft('3', '--shard', `${index}/3`, '--divide', '--json').stdout);
  writeFileSync(join(cwd, 'other'), perft('2', '--shard', '3/3', '--divide', '--json').stdout);
  writeFileSync(join(cwd, 'empty'), '');
  writeFileSync(join(cwd, 'torn'), '{"format":"bianqi-perft","version":1,"vari');
  const merge = (...files) => bianqi(['merge', ...files], { cwd });
  expect(merge('3', '1', '2').stdout).toBe(perft('3', '--divide').stdout);
  expect(merge('1', '3', 'empty')).toEqual({ status: 1, stdout: '', stderr: 'bianqi: shard 2/3 is missing\n' });
  expect(merge('1', '2', '3', '2')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('shard 2/3 is repeated'),
  });
  expect(merge('1', '2', 'other')).toMatchObject({ status: 1, stderr: expect.stringContaining('another run') });
  expect(merge('1', '2', 'torn')).toMatchObject({ status: 2, stderr: expect.stringContaining("'torn' is damaged") });
});

describe('--against', () => {
  test('agrees with a sound engine', () => {
    expect(perft('2', '--against', mock('none'))).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('agrees'),
    });
  });

  test('walks down to the first position that differs', () => {
    const { status, stdout } = perft(
      '2',
      '--fen',
      '1n2k4/1p7/9/9/9/9/9/9/9/3K5 w',
      '--against',
      mock('free-legs'),
      '--json',
    );
    expect(status).toBe(1);
    expect(JSON.parse(stdout).difference).toEqual({
      moves: ['d1d2'],
      fen: '1n2k4/1p7/9/9/9/9/9/9/3K5/9 b - - 1 1',
      onlyOurs: [],
      onlyTheirs: ['b10a8', 'b10c8'],
    });
  });
});

describe('--suite', () => {
  test('checks the built-in cases', () => {
    expect(perft('--suite', '-v', 'manchu', '--max-nodes', '50000')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^(\d+) of \1 cases hold/),
    });
  });

  test.each([
    ['\uFEFF# note\r\nchess | startpos | 20 400\r\n\r\nchess|startpos moves e2e4|*\r\n', 0, '2 of 2 cases hold'],
    ['chess | startpos | 20 401\n', 1, 'line 1: chess: perft 2 is 400, expected 401'],
    ['\nchess | startpos moves e2e5 | 20\n', 2, "line 2: illegal move 'e2e5'"],
    ['chess | startpos\n', 2, 'line 1: a case has three columns'],
    ['chess | startpos | 20 400 8,902\n', 2, 'is neither counts'],
    ['# nothing\n', 2, 'holds no case'],
  ])('reads %j', (text, status, message) => {
    const path = join(scratchFolder(), 'cases');
    writeFileSync(path, text);
    const run = perft('--suite', path);
    expect(run.status).toBe(status);
    expect(run.stdout + run.stderr).toContain(message);
  });
});

test.each([
  [[], 'needs a depth'],
  [['x'], 'whole number'],
  [['65'], 'from 0 to 64'],
  [['1', '--fen', '9/9 w'], 'has 2 ranks'],
  [['1', '--moves', 'a1a9'], "illegal move 'a1a9'"],
  [['1', '-v', 'xiangqu'], 'did you mean xiangqi?'],
  [['1', '--shard', '3/2'], 'must be I/N'],
  [['1', '--against', './no-such-engine'], 'there is no such program'],
])('refuses %j', (args, cause) => {
  const { status, stdout, stderr } = perft(...args);
  expect([status, stdout, stderr.trim().split('\n').length]).toEqual([2, '', 1]);
  expect(stderr).toContain(cause);
});

test("bench's node count is the same on every run", () => {
  const [first, second] = [1, 2].map(() => JSON.parse(bianqi(['bench', '--depth', '7', '--json']).stdout).nodes);
  expect(first).toBeGreaterThan(5000);
  expect(second).toBe(first);
});
