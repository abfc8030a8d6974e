import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { Resignation } from '../../src/lab/match/resignation.js';
import { eloOf, likelihoodRatio, Sample } from '../../src/lab/match/statistics.js';
import { BIN, bianqi, ROOT, scratchFolder } from '../support/cli.js';

const mock = (fault) => `"${process.execPath}" "${join(ROOT, 'test', 'lab', 'mock-engine.js')}" ${fault},name=mock`;
const SELF = `"${process.execPath}" "${BIN}"`;

function match(args, cwd?) {
  const run = bianqi(['match', ...args, '--json'], { cwd });
  expect(run.status, run.stderr).toBe(0);
  return JSON.parse(run.stdout);
}

test('a round shares its opening, with the seats swapped, and the games are saved', () => {
  const cwd = scratchFolder();
  const summary = match(['depth=2,name=A', 'random', '--games', '3', '--pgn', 'games.pgn'], cwd);
  expect(summary).toMatchObject({ games: 4, wins: 4, players: ['A', 'random'] });
  expect(readFileSync(join(cwd, 'games.pgn'), 'utf8').match(/^\[Red .*/gm)).toEqual([
    '[Red "A"]',
    '[Red "random"]',
    '[Red "A"]',
    '[Red "random"]',
  ]);
  const lines = bianqi(['convert', 'games.pgn', '--to', 'uci'], { cwd }).stdout.trim().split('\n');
  const openings = lines.map((line) => line.split(' ').slice(3, 7).join());
  expect(openings).toEqual([openings[0], openings[0], openings[2], openings[2]]);
  expect(openings[0]).not.toBe(openings[2]);
});

test.each([
  ['crash', [], 'crashed'],
  ['illegal', [], 'played an illegal move'],
  ['stall', ['--patience', '2', '--concurrency', '2'], 'stalled'],
  ['slow', ['--clock', '0.2'], 'ran out of time'],
])('an engine with the fault %s loses each game, and the match goes on', (fault, flags, ending) => {
  const summary = match(['random', mock(fault), '--games', '2', ...flags]);
  expect(summary).toMatchObject({ wins: 2, forfeits: [0, 2], endings: { [`mock ${ending}`]: 2 } });
});

test.each([
  ['xiangqi+pass', `${SELF},depth=2,option.Hash=2`],
  ['xiangqi', `${SELF},depth=2,protocol=ucci`],
  ['jieqi', `${SELF},depth=1`],
  ['sanguo', `${SELF},depth=1`],
])('plays %s against %s', (variant, player) => {
  expect(match(['-v', variant, 'random', player, '--games', '1', '--clock', '100+1']).forfeits).toEqual([0, 0]);
});

describe('a journal', () => {
  const args = ['-v', 'minixiangqi', 'depth=1', 'depth=2', '--games', '8', '--seed', '9'];

  test('resumes a match that was killed while it wrote, with the same result', () => {
    const cwd = scratchFolder();
    const whole = match([...args, '--journal', 'log', '--concurrency', '2'], cwd);
    const lines = readFileSync(join(cwd, 'log'), 'utf8').split('\n');
    writeFileSync(join(cwd, 'log'), [...lines.slice(0, 4), lines[4].slice(0, 20)].join('\n'));
    expect(bianqi(['merge', 'log'], { cwd })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('5 of its games'),
    });
    const resumed = match([...args, '--journal', 'log', '--pgn', 'rest.pgn'], cwd);
    expect(resumed).toMatchObject({ games: 8, wins: whole.wins, draws: whole.draws, plies: whole.plies });
    expect(readFileSync(join(cwd, 'rest.pgn'), 'utf8').match(/^\[Round/gm)).toHaveLength(5);
    expect(bianqi(['match', ...args, '--seed', '10', '--journal', 'log'], { cwd }).stderr).toContain(
      'they differ in seed',
    );

    for (const index of [1, 2, 3]) match([...args, '--shard', `${index}/3`, '--journal', `${index}`], cwd);
    const merged = JSON.parse(bianqi(['merge', '1', '2', '3', '--json'], { cwd }).stdout);
    expect(merged).toMatchObject({ games: 8, wins: whole.wins, draws: whole.draws, plies: whole.plies });
    expect(bianqi(['merge', '1', '3'], { cwd })).toMatchObject({ status: 1, stderr: 'bianqi: shard 2/3 is missing\n' });
  });

  test('is never written over another file', () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'notes'), 'mine');
    expect(bianqi(['match', ...args, '--journal', 'notes'], { cwd }).status).toBe(2);
    expect(readFileSync(join(cwd, 'notes'), 'utf8')).toBe('mine');
  });
});

test('SPRT stops a one-sided match early', () => {
  const { games, sprt } = match(['-v', 'minixiangqi', 'depth=2', 'random', '--games', '400', '--sprt', '0,20']);
  expect(sprt.verdict).toBe('stronger');
  expect(games).toBeLessThan(60);
});

test('--balance reports each seat', () => {
  const { seats, games, endings, branching } = match(['--balance', 'maharajah', 'depth=3', '--games', '6']);
  expect(seats.map(({ name }) => name)).toEqual(['White', 'Black']);
  expect(seats[0].score.mean + seats[1].score.mean).toBeCloseTo(1);
  expect(Object.values(endings).reduce((a, b) => a + b)).toBe(games);
  expect(branching).toBeGreaterThan(10);
});

test('starts from the openings in a file', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'book'), '# one\nstartpos moves h3e3 h10g8\n');
  match(['random', 'random', '--games', '2', '--openings', 'book', '--pgn', 'games.pgn'], cwd);
  expect(
    bianqi(['convert', 'games.pgn', '--to', 'uci'], { cwd }).stdout.match(/^position startpos moves h3e3 h10g8 /gm),
  ).toHaveLength(2);
});

test.each([
  [['random'], 'needs two players'],
  [['random', 'depht=2'], 'unknown setting depht'],
  [['random', 'depth=0'], 'from 1 to 100'],
  [['random', './no-such-engine'], 'there is no such program'],
  [['random', `${mock('none')},option.Hash=1`], "has no option 'Hash'"],
  [['random', `${SELF},variant=go`], "does not list the game 'go'"],
  [['random', 'random', '--clock', 'soon'], 'seconds+increment'],
])('refuses %j', (args, cause) => {
  expect(bianqi(['match', ...args])).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

function sampleOf(scores) {
  const sample = new Sample();
  for (const score of scores) sample.add(score);
  return sample;
}

test('the statistics give the textbook values', () => {
  expect(eloOf(0.75, 2)).toBeCloseTo(190.85, 1);
  expect(eloOf(1 / 3, 3)).toBeCloseTo(0);
  const rounds = sampleOf(Array.from({ length: 400 }, (_, index) => (index % 2 ? 0.25 : 0.75)));
  expect(rounds.estimate().error).toBeCloseTo((1.96 * 0.25) / 20, 2);
  expect(likelihoodRatio(rounds, [0, 20], 2)).toBeCloseTo(-2.62, 1);
});

test("the interval of wins and losses is Wilson's, and no run of equal scores looks certain", () => {
  const ends = (scores) =>
    [sampleOf(scores).estimate()].flatMap(({ low, high }) => [low, high].map((end) => end.toFixed(3)));
  expect(ends([1, 1, 1, 1, 1, 1])).toEqual(['0.610', '1.000']);
  expect(ends([1, 0, 0, 0, 0, 0, 0, 0, 1, 0])).toEqual(['0.057', '0.510']);
  expect(ends([0.5, 0.5, 0.5])).toEqual(['0.219', '0.781']);
  expect(ends([])).toEqual(['0.000', '1.000']);
});

test.each([3, 10, 50])('the interval of %i scores holds the true mean about 95 times in 100, or more', (size) => {
  const random = new Random(size);
  for (const scores of [
    [0, 1],
    [0, 0.5, 1],
    [0, 1, 1, 1, 1, 1, 1, 1],
    [0, 0.5, 0.5, 0.5, 0.5, 0.5],
    [0.25, 0.75, 1, 1],
  ]) {
    const truth = sampleOf(scores).mean;
    const estimates = Array.from({ length: 2000 }, () =>
      sampleOf(Array.from({ length: size }, () => random.pick(scores))).estimate(),
    );
    expect(estimates.filter(({ low, high }) => low <= truth && truth <= high).length / 2000).toBeGreaterThan(0.925);
  }
});

test('six wins in six are reported with their uncertainty', () => {
  const { stdout } = bianqi(['match', '-v', 'minixiangqi', 'depth=3', 'random', '--games', '6']);
  expect(stdout).toContain('+6 =0 -0, 100.0% ± 56.2 (43.8 to 100.0)');
  expect(stdout).toContain('+inf (95%: -43 to +inf)');
});

describe('resignation', () => {
  const winnerAfter = (scores) => {
    const resignation = new Resignation(500);
    return scores.map((score, ply) => resignation.note(ply % 2, score)).at(-1);
  };

  test.each([
    [[-500, 600, -700, 500, -900, 900], 1],
    [[0, -500, 500, -500, 500, -500, 500], 0],
    [[500, -500, 500, -500, 500], undefined],
    [[900, 900, 900, 900, 900, 900], undefined],
    [[900, -900, 900, -499, 900, -900, 900], undefined],
    [[900, undefined, 900, undefined, 900, undefined], undefined],
  ])('after the scores %j the winner is %s', (scores, winner) => {
    expect(winnerAfter(scores)).toBe(winner);
  });

  test("ends games by our own scores and by another program's", () => {
    // A random opening can be so lopsided that the stronger player resigns.
    const openings = ['--openings', join(ROOT, 'perft', 'openings.txt')];
    const summary = match(['nodes=15000', `${SELF},depth=1`, '--games', '4', '--resign', '300', ...openings]);
    expect(summary.wins).toBe(4);
    // The weaker player can be mated before it sees that it has lost.
    expect(summary.endings.resignation).toBeGreaterThanOrEqual(2);
  });
});
