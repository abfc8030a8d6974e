import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GAMES, HOUSE_RULES } from '../../src/variants/catalogue.js';
import { ROOT } from '../support/cli.js';

const sections = readFileSync(join(ROOT, 'docs', 'games.md'), 'utf8').split(/^## /m);

/** The cells of each row that begins with an id. */
const rowsOf = (heading) =>
  sections
    .find((section) => section.startsWith(heading))
    .split(/\r?\n/)
    .filter((line) => line.startsWith('| `'))
    .map((line) => line.slice(2).split(' | '));

test('the manual lists every game, with its names, seats, board and standing', () => {
  expect(rowsOf('Games').map((row) => row.slice(0, 5))).toEqual(
    GAMES.map(({ id, names, seats, board, standing }) => [
      `\`${id}\`${standing === 'reconstruction' ? ' †' : ''}`,
      names.zhHant[0],
      names.en,
      String(seats.length),
      expect.stringMatching(`^${board.files}×${board.ranks}\\b`),
    ]),
  );
});

test('it lists every house rule', () => {
  expect(rowsOf('House rules').map((row) => row.slice(0, 2))).toEqual(
    HOUSE_RULES.map(({ id, names }) => [`\`${id}\``, names.zhHant[0]]),
  );
});

test('it says what is ours in every reconstruction', () => {
  expect(rowsOf('Reconstructions').map(([id]) => id)).toEqual(
    GAMES.flatMap(({ id, standing }) => (standing === 'reconstruction' ? `\`${id}\`` : [])),
  );
});
