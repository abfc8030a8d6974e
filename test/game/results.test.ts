import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../support/cli.js';
import { gameOf } from '../variants/support.js';

const FOLDER = join(ROOT, 'perft', 'cases');

describe.each(readdirSync(FOLDER).filter((name) => name.endsWith('.result')))('%s', (name) => {
  const cases = readFileSync(join(FOLDER, name), 'utf8')
    .split('\n')
    .map((line, index) => [
      index + 1,
      ...line
        .split('#')[0]
        .split('|')
        .map((column) => column.trim()),
    ])
    .filter((columns) => columns.length === 4);

  test('has cases', () => expect(cases.length).toBeGreaterThan(10));
  // Game by game, since only a few stay compiled.
  test.each(cases.toSorted((a, b) => a[1].localeCompare(b[1])))('line %i, %s', (_, id, position, score) => {
    const [start, moves] = position.split(' moves ');
    const game = gameOf(id, start === 'startpos' ? undefined : start.replace('fen ', ''), moves);
    expect(game.result().score).toBe(score);
    if (start === 'startpos') expect(game.startFen).toBe(game.variant.definition.start);
  });
});
