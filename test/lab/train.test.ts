import {
  appendFileSync,
  copyFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { parseWeights } from '../../src/eval/stored/file.js';
import { restoreWeights } from '../../src/eval/stored/tables.js';
import { bianqi, ROOT, scratchFolder } from '../support/cli.js';
import { startOf } from '../support/weights.js';

const QUICK = '--games 6 --nodes 30 --threads 1'.split(' ');
const train = (cwd, words, game = 'minixiangqi') => bianqi(['train', game, ...QUICK, ...words.split(' ')], { cwd });
const weightsIn = (folder, name = 'minixiangqi.weights') => readFileSync(join(folder, name));

/** `toEqual` takes seconds over a million bytes. */
const expectShipped = (bytes, id) => expect(Buffer.compare(bytes, weightsIn(ROOT, `weights/${id}.weights`))).toBe(0);

describe('train', () => {
  test('gives the same weights whole, killed and resumed, in shards, and on two threads', () => {
    const [whole, resumed, sharded, elsewhere] = [1, 2, 3, 4].map(scratchFolder);
    const { status, stdout } = train(whole, '--generations 2 --width 48');
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Generation 1: .*\nGeneration 2: .*\nThe weights are in minixiangqi.weights\n$/);

    cpSync(whole, resumed, { recursive: true });
    const journal = join(resumed, 'minixiangqi.training/generation-2.jsonl');
    const text = readFileSync(journal, 'utf8');
    writeFileSync(journal, text.slice(0, text.length / 2));
    rmSync(join(resumed, 'minixiangqi.training/generation-2.weights'));
    rmSync(join(resumed, 'minixiangqi.weights'));
    expect(train(resumed, '--generations 2 --width 48 --threads 2').stdout).toMatch(/^Generation 2: /);
    expect(weightsIn(resumed)).toEqual(weightsIn(whole));

    // One shard is played here, one on another machine, and one nowhere.
    expect(train(sharded, '--shard 1/3').stdout).toBe('Generation 1: shard 1/3 is played.\n');
    train(elsewhere, '--shard 3/3');
    const part = 'minixiangqi.training/generation-1.3-of-3.jsonl';
    copyFileSync(join(elsewhere, part), join(sharded, part));
    train(sharded, '--generations 1 --width 48');
    const rest = readFileSync(join(sharded, 'minixiangqi.training/generation-1.jsonl'), 'utf8');
    expect(rest.match(/"game":\d+/g)).toEqual(['"game":1', '"game":4']);
    expect(weightsIn(sharded)).toEqual(weightsIn(whole, 'minixiangqi.training/generation-1.weights'));
  });

  test('an ending network goes on from the last, changes nothing else, and outlasts further training', () => {
    const cwd = scratchFolder();
    const start = startOf('minixiangqi');
    const learntIn = (name) => restoreWeights(start, parseWeights(weightsIn(cwd, name))).learnt;
    const { stdout } = train(cwd, '--ending-network 8 --generations 2 --out ending.weights');
    const counts = [...stdout.matchAll(/an ending network of width \d+ to (\d+)/g)].map(([, count]) => Number(count));
    const { ending, ...rest } = learntIn('ending.weights');
    expect(
      isDeepStrictEqual({ ...rest, ending: undefined }, learntIn('minixiangqi.training/generation-0.weights')),
    ).toBe(true);
    expect(ending).toMatchObject({ pieces: 8, positions: counts[0] + counts[1] });
    expect(isDeepStrictEqual(ending.network.inputs, rest.network.inputs)).toBe(false);

    expect(train(cwd, '--generations 3').stderr).toContain('its --ending-network is not the same');
    expect(train(cwd, '--ending-network 8 --from derived --folder other').stderr).toContain('train one first');
    train(cwd, '--generations 1 --games 2 --from ending.weights --folder further');
    expect(isDeepStrictEqual(learntIn('minixiangqi.weights').ending, ending)).toBe(true);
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

  test("a house rule starts from its base game's weights, and many seats keep a network or get linear terms", () => {
    const cwd = scratchFolder();
    train(cwd, '--generations 1 --games 2', 'xiangqi+free-legs');
    const base = parseWeights(weightsIn(ROOT, 'weights/xiangqi.weights'));
    expectShipped(weightsIn(cwd, 'xiangqi+free-legs.training/generation-0.weights'), 'xiangqi');
    expect(parseWeights(weightsIn(cwd, 'xiangqi+free-legs.weights'))).toMatchObject({
      game: 'xiangqi+free-legs',
      width: base.width,
    });
    train(cwd, '--generations 1 --games 2', 'banqi-three');
    expect(parseWeights(weightsIn(cwd, 'banqi-three.weights')).width).toBe(32);
    train(cwd, '--generations 1 --games 2 --from derived', 'chess-four');
    const { pieces, width } = parseWeights(weightsIn(cwd, 'chess-four.weights'));
    expect(width).toBe(0);
    expect(pieces.filter(({ name }) => name === 'king').map(({ bonus }) => bonus)).toEqual([0, 0, 0, 0]);
    expect(pieces.some(({ bonus }) => bonus !== 0)).toBe(true);
  });

  test('a run starts from the weights of a game with the same board and pieces, and from no other', () => {
    const cwd = scratchFolder();
    for (const id of ['xiangqi', 'antichess']) copyFileSync(join(ROOT, `weights/${id}.weights`), join(cwd, id));
    expect(train(cwd, '--generations 1 --games 1 --shard 1/1 --from xiangqi', 'wuhu').status).toBe(0);
    const base = parseWeights(weightsIn(cwd, 'xiangqi'));
    const start = parseWeights(weightsIn(cwd, 'wuhu.training/generation-0.weights'));
    expect(start).toMatchObject({ game: 'wuhu', width: base.width });
    const outputsOf = (stored) => restoreWeights(startOf(stored.game), stored).learnt.network.outputs;
    expect(outputsOf(start).slice(-base.width)).toEqual(outputsOf(base).slice(-base.width));
    expect([base.ending.pieces, start.ending]).toEqual([17, undefined]);
    expect(train(cwd, '--from xiangqi').stderr).toContain("was trained for 'xiangqi', not for minixiangqi");
    expect(train(cwd, '--from antichess', 'chess').stderr).toContain("was trained for 'antichess', not for chess");
  });

  test('weights that lose their match are kept aside, and the last ones play on', () => {
    const cwd = scratchFolder();
    // Two games teach a new network far less than the shipped weights know.
    const { stdout } = train(cwd, '--generations 1 --games 2 --width 144 --nodes 60 --test-games 20', 'chess');
    expect(stdout).toMatch(/It scored [0-4]?\d\.\d% in 20 games against the last weights, which stay/);
    expectShipped(weightsIn(cwd, 'chess.weights'), 'chess');
    const rejected = parseWeights(weightsIn(cwd, 'chess.training/generation-1.rejected.weights'));
    expect([rejected.width, rejected.output.buckets, rejected.pieces.some(({ mobile }) => mobile)]).toEqual([
      144,
      8,
      false,
    ]);
  });

  test("refuses a folder whose game's rules, or whose weights, have changed", () => {
    const cwd = scratchFolder();
    const write = (stalemate) =>
      writeFileSync(
        join(cwd, 'own.yaml'),
        `format: 1\nown:\n  parent: minixiangqi\n  endings: { stalemate: ${stalemate} }\n`,
      );
    const run = (...words) => bianqi(['--variants', 'own.yaml', 'train', 'own', ...QUICK, ...words], { cwd });
    write('draws');
    expect(run('--generations', '1').status).toBe(0);
    run('--generations', '2', '--shard', '1/2');
    write('wins');
    expect(run('--generations', '1')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('the rules of own have changed'),
    });
    write('draws');
    run('--generations', '1', '--folder', 'other', '--seed', '2');
    copyFileSync(join(cwd, 'other/generation-1.weights'), join(cwd, 'own.training/generation-1.weights'));
    expect(run('--generations', '2').stderr).toContain('other weights played its games');
  });

  test.each([
    ['--width 20', 'minixiangqi', 'must be a multiple of 16'],
    ['--from missing.weights', 'minixiangqi', "'missing.weights' does not exist"],
    ['--pairs', 'sanguo', 'cannot have pair terms'],
    ['--ending-network 9', 'jieqi', 'cannot have an ending network'],
    ['--ending-network 9 --width 32', 'xiangqi', '--width'],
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
    train(cwd, '--folder f --shard 1/1 --from derived');
    expect(train(cwd, '--folder f --seed 2').stderr).toContain("is from another run: its seed is '1', not 2");
    expect(train(cwd, '--folder f', 'chess').stderr).toContain("its variant is 'minixiangqi', not chess");
    train(cwd, '--folder g --shard 1/6', 'chess');
    expect(train(cwd, '--folder g --from derived', 'chess').stderr).toContain('started from other weights');
    const journal = join(cwd, 'f/generation-1.jsonl');
    appendFileSync(journal, '{"game":9,"seed":1,"moves":"a1a7","scores":[0]}\n');
    expect(train(cwd, '--folder f').stderr).toMatch(/game 9 in .* is damaged, or was played by other rules/);
    appendFileSync(journal, '{"game":10}\n');
    expect(train(cwd, '--folder f')).toMatchObject({ status: 2, stderr: expect.stringContaining('damaged at line 9') });
    expect(existsSync(join(cwd, 'minixiangqi.weights'))).toBe(false);
  });
});
