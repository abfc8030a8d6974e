import { deepStrictEqual } from 'node:assert';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { RECIPES } from '../../scripts/train-weights.js';
import { Random } from '../../src/core/random.js';
import { InputError } from '../../src/definition/errors.js';
import { Evaluator } from '../../src/eval/evaluator.js';
import { shippedWeights, weightsFor } from '../../src/eval/stored/choice.js';
import { makeWeights, parseWeights } from '../../src/eval/stored/file.js';
import { restoreWeights, storeWeights } from '../../src/eval/stored/tables.js';
import { parseFen } from '../../src/notation/fen.js';
import { loadVariant } from '../../src/variants/registry.js';
import { ROOT } from '../support/cli.js';
import { randomWeights, startOf } from '../support/weights.js';

const fileOf = (id) => storeWeights(startOf(id).variant, randomWeights(startOf(id)), 10, 1000);

function scoreOf(id, choice, fen) {
  const start = startOf(id);
  const position = parseFen(start.variant, fen);
  const evaluator = new Evaluator(start, weightsFor(start, choice));
  evaluator.position.copy(position);
  evaluator.reset(position.seat);
  return evaluator.score();
}

test.each(['xiangqi', 'manchu', 'jieqi', 'banqi', 'antichess', 'sanguo'])('weights for %s come back whole', (id) => {
  const start = startOf(id);
  const weights = randomWeights(start);
  const restored = restoreWeights(start, parseWeights(storeWeights(start.variant, weights, 10, 1000)));
  // Node compares large typed arrays far faster than `expect` does.
  deepStrictEqual(restored, { ...weights, learnt: { ...weights.learnt, calibration: undefined } });
});

test('a file of format version 1 keeps its meaning', () => {
  const stored = parseWeights(readFileSync(join(ROOT, 'test/eval/version-1.weights')));
  expect(stored).toMatchObject({ game: 'minixiangqi', width: 16 });
  expect(scoreOf('minixiangqi', stored, 'r1nkn1r/p1p1p1p/1c1p3/7/3P1C1/P1P1P1P/RCNK2R b - - 0 1')).toBe(-32);
});

test('a file of format version 2 keeps its meaning, with the tally of checks that it was fitted to', () => {
  const stored = parseWeights(readFileSync(join(ROOT, 'test/eval/version-2.weights')));
  expect(scoreOf('3check', stored, 'rnbq1bnr/pppp1kpp/8/4p3/4P3/8/PPPP1PPP/RNBQK1NR w KQ - 2+3 0 4')).toBe(42);
});

test('only a file with pair terms needs format version 4', () => {
  const start = startOf('minixiangqi');
  const weights = randomWeights(start);
  const plain = storeWeights(start.variant, { ...weights, learnt: { ...weights.learnt, pairs: undefined } }, 1, 1);
  const versionOf = (bytes) => JSON.parse(Buffer.from(bytes).toString('latin1').split('\n')[0]).version;
  expect([plain, fileOf('minixiangqi')].map(versionOf)).toEqual([3, 4]);
});

test("a file holds the rows that a network's two views share only once", () => {
  const { width, distinctRows } = parseWeights(fileOf('xiangqi'));
  const { inputs } = randomWeights(startOf('xiangqi')).learnt.network;
  expect(distinctRows).toBe(inputs.length / width / 2);
});

describe('refuses', () => {
  const bytes = fileOf('minixiangqi');
  const { checksum: _, numbers, ...header } = parseWeights(bytes);
  const edited = (from, to) => Buffer.from(Buffer.from(bytes).toString('latin1').replace(from, to), 'latin1');

  test.each([
    ['nothing', new Uint8Array(0), 'is empty'],
    ['text', Buffer.from('hello\n'), 'is not a file of weights'],
    ['a later format', edited('"version":4', '"version":6'), 'has format version 6, and this release reads 5'],
    ['half a file', bytes.subarray(0, bytes.length >> 1), 'damaged or cut short'],
    ['a file whose line ends were converted', edited('}\n', '}\r\n'), 'damaged or cut short'],
    ['an edited header', edited('"trust":80', '"trust":90'), 'damaged or cut short'],
    ['an impossible width', makeWeights({ ...header, width: 17 }, numbers), 'does not describe weights'],
    [
      'an impossible output layer',
      makeWeights({ ...header, output: { buckets: 0 } }, numbers),
      'does not describe weights',
    ],
    [
      'an impossible calibration',
      makeWeights({ ...header, calibration: { scale: 1 } }, numbers),
      'does not describe weights',
    ],
    [
      'an impossible policy',
      makeWeights({ ...header, policy: { size: 8, movers: 9 } }, numbers),
      'does not describe weights',
    ],
    [
      'an impossible number of rows',
      makeWeights({ ...header, distinctRows: -1 }, numbers),
      'does not describe weights',
    ],
    [
      'an impossible ending network',
      makeWeights({ ...header, ending: { pieces: 9 } }, numbers),
      'does not describe weights',
    ],
    ['too few numbers', makeWeights(header, numbers.subarray(1)), 'does not hold the numbers'],
    ['a huge promise', makeWeights({ ...header, files: 30_000, ranks: 30_000 }, numbers), 'does not hold the numbers'],
  ])('%s', (_, file, cause) => {
    expect(() => parseWeights(file)).toThrow(cause);
  });

  test('any changed byte, and any cut', () => {
    const random = new Random(1);
    for (let run = 0; run < 200; run++) {
      const changed = bytes.slice();
      changed[random.below(run % 2 ? bytes.length : 200)] ^= 1 + random.below(255);
      expect(() => parseWeights(changed)).toThrow(InputError);
      expect(() => parseWeights(bytes.subarray(0, run))).toThrow(InputError);
    }
  });

  test("another game's weights, also under the same name", () => {
    expect(() => weightsFor(startOf('janggi'), parseWeights(fileOf('xiangqi')))).toThrow(
      "was trained for 'xiangqi', not for janggi",
    );
    const renamed = (id, game) => ({ ...parseWeights(fileOf(id)), game });
    expect(() => weightsFor(startOf('chess'), renamed('xiangqi', 'chess'))).toThrow('on a board of 9×10');
    expect(() => weightsFor(startOf('chess'), renamed('antichess', 'chess'))).toThrow('the opposite aim');
  });
});

describe('shipped weights', () => {
  test('are each for the game that they are named after, and have a recipe', () => {
    const ids = readdirSync(join(ROOT, 'weights')).map((name) => name.replace('.weights', ''));
    expect(ids.sort()).toEqual(Object.keys(RECIPES).sort());
    expect(ids.map((id) => shippedWeights(loadVariant(id)).game)).toEqual(ids);
    expect(shippedWeights(loadVariant('xiangqi')).width).toBeGreaterThan(0);
  });

  test('reach a bundle unchanged', async () => {
    const { shippedFile } = await import('../../dist/eval/stored/binary.js');
    expect(readFileSync(join(ROOT, 'weights/banqi.weights')).equals(shippedFile('banqi'))).toBe(true);
    expect(shippedFile('capablanca')).toBeUndefined();
  });

  test.each([
    ['xiangqi+free-legs+pass', 'xiangqi'],
    ['banqi-hongkong+chain-captures', 'banqi-hongkong'],
    ['jieqi-open', 'jieqi'],
    ['giveaway', 'antichess'],
    ['xiangqi+creative+pass', undefined],
    ['capablanca', undefined],
    ['maharajah', undefined],
  ])('serve %s from %s', (id, base) => {
    expect(shippedWeights(loadVariant(id))?.game).toBe(base);
  });

  test('follow a house rule that strengthens a piece', () => {
    const horseUp = 'r1bakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w';
    expect(scoreOf('xiangqi+free-legs', 'shipped', horseUp)).toBeGreaterThan(
      scoreOf('xiangqi', 'shipped', horseUp) + 50,
    );
  });

  test('give a piece that a house rule adds its derived worth', () => {
    const start = startOf('xiangqi+promote-gold');
    const { layout } = start.variant;
    const known = new Set(shippedWeights(start.variant).pieces.map(({ name }) => name));
    const added = layout.pieces.filter((piece) => !known.has(layout.nameOf(piece)));
    const { values, learnt } = weightsFor(start, 'shipped');
    expect(added.length).toBeGreaterThan(0);
    for (const piece of added) expect(learnt.seeValues[piece]).toBeGreaterThan(values[piece] / 2);
  });
});
