import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/cli.js';
import { matching, talk } from './talk.js';

const withChariotOn = (rank: string) => `[duel:xiangqi]\nstartFen = 3k5/9/9/9/9/9/9/9/9/${rank} w - - 0 1\n`;

test("a variant file's games reach a thread that is running, change with the file, and go with it", async () => {
  const path = join(scratchFolder(), 'my games.ini');
  const load = `setoption name VariantPath value ${path}`;
  const engine = talk();
  await engine.ask(/^readyok/, 'isready');

  writeFileSync(path, withChariotOn('R3K4'));
  expect(await engine.ask(/UCI_Variant/, load, 'uci')).toContain(' var duel ');
  expect(await engine.ask(/^Nodes/, 'setoption name UCI_Variant value duel', 'go perft 1')).toBe('Nodes searched: 14');

  writeFileSync(path, withChariotOn('4KR3'));
  expect(await engine.ask(/^Nodes/, load, 'go perft 1')).toBe('Nodes searched: 13');
  expect(matching(engine.heard, /error/)).toEqual([]);

  await engine.ask(/error/, `${load}.missing`);
  expect(await engine.ask(/^Nodes/, 'go perft 1')).toBe('Nodes searched: 13');
  expect(await engine.ask(/^Nodes/, 'setoption name VariantPath value <empty>', 'go perft 1')).toBe(
    'Nodes searched: 44',
  );
});
