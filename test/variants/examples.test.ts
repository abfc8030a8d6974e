import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { perft } from '../../src/core/perft.js';
import { checkVariantFile } from '../../src/io/variant-file.js';
import { loadVariant } from '../../src/variants/registry.js';
import { ROOT } from '../support/cli.js';
import { example, expectSoundPlay, gameOf, load } from './support.js';

const FOLDER = join(ROOT, 'examples');

test.each(readdirSync(FOLDER).filter((name) => !name.endsWith('.js')))(
  '%s has no fault, and its games play soundly',
  (name) => {
    expect(checkVariantFile(join(FOLDER, name)).faults).toEqual([]);
    const { loaded, notices } = load(example(name));
    expect(notices).toEqual([]);
    for (const id of loaded) expect(expectSoundPlay(id, 1, 20)).toBeGreaterThan(3);
  },
);

test.each([
  ['manchu', 3],
  ['missile', 3],
  ['zuhe', 3],
  ['banqi-hongkong', 2],
])('%s as a file is the built-in game', (id, depth) => {
  load(example(`${id}.yaml`));
  const [ours, theirs] = [gameOf(`my-${id}`), gameOf(id)];
  expect(perft(ours.position, depth)).toBe(perft(theirs.position, depth));
  // The same tables and mechanics give the same counts from any position, at the same speed.
  expect(ours.variant.programs.victims).toEqual(theirs.variant.programs.victims);
  expect(ours.variant.programs.bytes).toBe(theirs.variant.programs.bytes);
  expect(ours.variant.rules.map(({ summary }) => summary)).toEqual(theirs.variant.rules.map(({ summary }) => summary));
  for (let ply = 0; ply < 80 && !theirs.result().over; ply++) {
    const moves = theirs.legalMoves().sort();
    expect(ours.legalMoves().sort()).toEqual(moves);
    const [move] = theirs.outcomes(moves[(ply * 31) % moves.length]);
    for (const game of [ours, theirs]) game.play(move);
  }
  expect(ours.result()).toEqual(theirs.result());
});

test("a file's game takes its parent's house rules", () => {
  load(example('manchu.yaml'));
  const count = (id: string) => perft(gameOf(`${id}+free-legs+hopping-cannon`).position, 2);
  expect(count('my-manchu')).toBe(count('manchu'));
  expect(loadVariant('自订满洲棋').id).toBe('my-manchu');
});
