import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HOUSE_RULES } from '../../src/variants/catalogue.js';
import { allGames, furtherIds } from '../../src/variants/registry.js';
import { bianqi, scratchFolder } from '../support/cli.js';

const run = (...args) => bianqi(args, { env: { LC_ALL: 'C' } });
const IDS = [...allGames(), ...HOUSE_RULES].map(({ id }) => id);

test('the list has a line for each game and house rule', () => {
  const { status, stdout } = run('variants');
  expect(status).toBe(0);
  for (const id of IDS) expect(stdout).toMatch(new RegExp(`^${id}  `, 'm'));
  expect(stdout).toMatch(/^sanyou +三友棋 +3 +9x15 +Game of the Three Friends \(reconstruction\)$/m);
  expect(stdout).toMatch(/^xiangqi +象棋 +2 +9x10 +Xiangqi$/m);
  expect(stdout).toMatch(/^banqi-three .*^Further games.*\n3check 5check .* shatranj /ms);
  expect(stdout).toContain('House rules for xiangqi, manchu, loneking, wuhu and bawang:');
});

test('JSON tells games from house rules', () => {
  const entries = JSON.parse(run('variants', '--json').stdout);
  expect(entries.map(({ id }) => id)).toEqual([...IDS, ...furtherIds()]);
  expect(entries.find(({ id }) => id === 'chaohan')).toMatchObject({
    type: 'game',
    names: { zhHans: ['朝韩象棋'] },
    seats: 2,
    board: { files: 9, ranks: 12, cells: 92 },
    reconstruction: true,
  });
  expect(entries.find(({ id }) => id === 'free-legs')).toMatchObject({
    type: 'house-rule',
    games: ['xiangqi', 'manchu', 'loneking', 'wuhu', 'bawang'],
    conflicts: ['creative'],
  });
});

test('a name finds all that bear it, and a slip gets a suggestion', () => {
  expect(JSON.parse(run('variants', '广象戏', '--json').stdout).map(({ id }) => id)).toEqual([
    'guangxiangxi',
    'gwangsanghui',
  ]);
  expect(run('variants', '鼎棋').stdout).toMatch(/^Tripod chess \(dingqi\).*reconstruction.*triangular lattice/s);
  expect(run('variants', 'jangi')).toEqual({
    status: 2,
    stdout: '',
    stderr: "bianqi: unknown variant 'jangi'; did you mean janggi?\n",
  });
});

test('rules explains a game by any name, a mix, or a house rule', () => {
  expect(run('rules', '满洲棋+pass+free-legs').stdout).toMatch(/House rules in force\n-+\n- free-legs: .*\n- pass: /);
  expect(run('rules', '半升變').stdout).toMatch(/\(promote-king\).*\(promote-gold\)/s);
  expect(run('rules', '廣象戲')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/guangxiangxi.*gwangsanghui/),
  });
  expect(run('rules', 'xiangqi+promote+creative')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('conflict'),
  });
});

test("--check passes a sound file, fails a faulty one, and a file's game gets a rule page", () => {
  const file = join(scratchFolder(), 'games.yaml');
  const game = (moves) => `format: 1\nmine:\n  parent: xiangqi\n  pieces:\n    horse: { moves: ${moves} }\n`;
  writeFileSync(file, game('NN'));
  expect(run('variants', '--check', file)).toMatchObject({
    status: 0,
    stdout: `${file}: 1 game loads (mine), no faults\n`,
  });
  expect(run('rules', 'mine', '--variants', file).stdout).toMatch(/^Horse \(N\).*\n.*by any number of leaps/m);
  writeFileSync(file, game('N?'));
  const { status, stdout } = run('variants', '--check', file, '--json');
  expect([status, JSON.parse(stdout)]).toEqual([1, { games: [], faults: [expect.stringMatching(/\b5\b.*\?/)] }]);
});
