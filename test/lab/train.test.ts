import { appendFileSync, copyFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseWeights } from '../../src/eval/stored/file.js';
import { Learner, priorOf } from '../../src/lab/train/learner.js';
import { LinearRows } from '../../src/lab/train/linear-rows.js';
import { Sample, Sampler, Units } from '../../src/lab/train/samples.js';
import { playGame } from '../../src/lab/train/self-play.js';
import { shareOf, targetsOf } from '../../src/lab/train/targets.js';
import { HashTable } from '../../src/search/hash-table.js';
import { Searcher } from '../../src/search/searcher.js';
import { loadVariant } from '../../src/variants/registry.js';
import { bianqi, ROOT, scratchFolder } from '../support/cli.js';
import { startOf } from '../support/weights.js';

const QUICK = '--games 6 --nodes 30 --threads 1'.split(' ');
const train = (cwd, words, game = 'minixiangqi') => bianqi(['train', game, ...QUICK, ...words.split(' ')], { cwd });
const weightsIn = (folder, name = 'minixiangqi.weights') => readFileSync(join(folder, name));

test('a target blends the scores to come with the result', () => {
  const won = targetsOf({ scores: [0, 0, 0, 0], points: [1, 0] }, [0, 1, 0, 1], 2);
  expect(won.map((share) => share.toFixed(5))).toEqual(['0.82805', '0.13550', '0.90500', '0.05000']);
  expect(targetsOf({ scores: [220, -220] }, [0, 1], 2)[0]).toBeCloseTo(1 / (1 + Math.exp(-1)));
  expect(shareOf(0, 4)).toBe(0.25);
});

test('a piece that has moved face down, as it does near the leaves of a search, is learnt with the target of its reveal', () => {
  const start = startOf('jieqi');
  const prior = priorOf(start, 'derived');
  const rows = new LinearRows(start, prior);
  const game = { seed: 1, moves: 'e4e5 e10e9 e1e2', scores: [0, -200, 0] };
  const { words, count } = new Sampler(start, prior, rows).samplesOf(game);
  const { layout } = start.variant;
  const unturned = rows.placement[layout.rows[start.board[layout.cellNamed('e4')]] + layout.cellNamed('e5')];
  const samples = [];
  for (let at = 0; at < words.length; at += words[at + Sample.Size]) {
    const terms = words.subarray(at + words[at + Sample.Terms], at + words[at + Sample.Size]);
    samples.push({ target: words[at + Sample.Target], has: terms.some((term) => (term & Units.RowMask) === unturned) });
  }
  expect([count, ...samples.map(({ has }) => has)]).toEqual([4, false, false, true, false]);
  expect(samples[2].target).toBe(samples[1].target);
});

test('fitting learns what the games show, and it holds in other games', () => {
  const variant = loadVariant('antichess');
  const searcher = new Searcher(new HashTable(1));
  searcher.useWeights('derived');
  const games = Array.from({ length: 256 }, (_, game) => playGame(searcher, variant, game, game, 30));
  const { errors, bytes } = new Learner(variant, 'derived').learn(games, 16);
  expect(errors[1]).toBeLessThan(0.97 * errors[0]);
  expect(parseWeights(bytes)).toMatchObject({ game: 'antichess', width: 16, games: 240 });
});

describe('train', () => {
  test('gives the same weights whole, killed and resumed, in shards, and on two threads', () => {
    const [whole, resumed, sharded, elsewhere] = [1, 2, 3, 4].map(scratchFolder);
    const { status, stdout } = train(whole, '--generations 2');
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Generation 1: .*\nGeneration 2: .*\nThe weights are in minixiangqi.weights\n$/);

    train(resumed, '--generations 2');
    const journal = join(resumed, 'minixiangqi.training/generation-2.jsonl');
    const text = readFileSync(journal, 'utf8');
    writeFileSync(journal, text.slice(0, text.length / 2));
    rmSync(join(resumed, 'minixiangqi.training/generation-2.weights'));
    rmSync(join(resumed, 'minixiangqi.weights'));
    expect(train(resumed, '--generations 2 --threads 2').stdout).toMatch(/^Generation 2: /);
    expect(weightsIn(resumed)).toEqual(weightsIn(whole));

    // One shard is played here, one on another machine, and one nowhere.
    expect(train(sharded, '--shard 1/3').stdout).toBe('Generation 1: shard 1/3 is played.\n');
    train(elsewhere, '--shard 3/3');
    const part = 'minixiangqi.training/generation-1.3-of-3.jsonl';
    copyFileSync(join(elsewhere, part), join(sharded, part));
    train(sharded, '--generations 1');
    const rest = readFileSync(join(sharded, 'minixiangqi.training/generation-1.jsonl'), 'utf8');
    expect(rest.match(/"game":\d+/g)).toEqual(['"game":1', '"game":4']);
    expect(weightsIn(sharded)).toEqual(weightsIn(whole, 'minixiangqi.training/generation-1.weights'));
  });

  test("trains a user's game, and a match plays with the weights", () => {
    const cwd = scratchFolder();
    const file = ['--variants', join(ROOT, 'examples/new-games.yaml')];
    expect(
      bianqi([...file, 'train', 'fox-and-geese', ...QUICK, '--generations', '1', '--width', '16'], { cwd }).status,
    ).toBe(0);
    const players = ['depth=1,weights=fox-and-geese.weights', 'depth=1,weights=derived', '--games', '2', '--json'];
    expect(JSON.parse(bianqi([...file, 'match', '-v', 'fox-and-geese', ...players], { cwd }).stdout).games).toBe(2);
    expect(bianqi(['match', ...players], { cwd })).toMatchObject({
      status: 2,
      stderr: "bianqi: the weights file 'fox-and-geese.weights' was trained for 'fox-and-geese', not for xiangqi\n",
    });
  });

  test("a house rule starts from its base game's weights, and many seats get linear terms", () => {
    const cwd = scratchFolder();
    train(cwd, '--generations 1 --games 2', 'xiangqi+free-legs');
    const base = parseWeights(weightsIn(ROOT, 'weights/xiangqi.weights'));
    expect(parseWeights(weightsIn(cwd, 'xiangqi+free-legs.training/generation-0.weights'))).toEqual(base);
    expect(parseWeights(weightsIn(cwd, 'xiangqi+free-legs.weights'))).toMatchObject({
      game: 'xiangqi+free-legs',
      width: base.width,
    });
    train(cwd, '--generations 1 --games 2', 'banqi-three');
    expect(parseWeights(weightsIn(cwd, 'banqi-three.weights')).width).toBe(0);
  });

  test.each([
    ['--width 20', 'minixiangqi', 'must be a multiple of 16'],
    ['--width 32', 'sanguo', 'a network needs two seats'],
    ['--from missing.weights', 'minixiangqi', "'missing.weights' does not exist"],
    ['--out .', 'minixiangqi', 'not a plain file'],
    ['--out nowhere/a.weights', 'minixiangqi', 'nowhere'],
  ])('refuses %s before it plays', (words, game, cause) => {
    const cwd = scratchFolder();
    expect(train(cwd, words, game)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
    expect(readdirSync(cwd)).toEqual([]);
  });

  test('leaves a file that is not weights alone', () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'notes.txt'), 'mine');
    expect(train(cwd, '--out notes.txt')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('something else'),
    });
    expect(readFileSync(join(cwd, 'notes.txt'), 'utf8')).toBe('mine');
  });

  test("refuses another run's folder, and a damaged journal", () => {
    const cwd = scratchFolder();
    train(cwd, '--folder f --shard 1/1');
    expect(train(cwd, '--folder f --seed 2').stderr).toContain("is from another run: its seed is '1', not 2");
    expect(train(cwd, '--folder f', 'chess').stderr).toContain("its variant is 'minixiangqi', not chess");
    train(cwd, '--folder g --shard 1/6', 'chess');
    expect(train(cwd, '--folder g --from derived', 'chess').stderr).toContain('started from other weights');
    const journal = join(cwd, 'f/generation-1.jsonl');
    appendFileSync(journal, '{"game":9,"seed":1,"moves":"a1a7","scores":[0]}\n');
    expect(train(cwd, '--folder f').stderr).toContain('line 8 is damaged, or was played by other rules');
    appendFileSync(journal, '{"game":\n');
    expect(train(cwd, '--folder f')).toMatchObject({ status: 2, stderr: expect.stringContaining('line 9 is damaged') });
    expect(existsSync(join(cwd, 'minixiangqi.weights'))).toBe(false);
  });
});
