import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { storeWeights } from '../../src/eval/stored/tables.js';
import { scratchFolder } from '../support/cli.js';
import { randomWeights, startOf } from '../support/weights.js';
import { matching, talk } from './talk.js';

const set = (name, value) => `setoption name ${name} value ${value}`;

function writeWeights(id, bytesKept = Number.POSITIVE_INFINITY) {
  const path = join(scratchFolder(), 'my own.weights');
  const start = startOf(id);
  writeFileSync(path, storeWeights(start.variant, randomWeights(start), 1, 1).slice(0, bytesKept));
  return path;
}

/** The score and the nodes of a short search, after some commands. */
async function opinion(engine, ...lines) {
  const info = await engine.ask(/^info depth 4 /, ...lines, 'ucinewgame', 'go depth 4');
  await engine.until(/^bestmove/);
  return /score .* nodes \d+/.exec(info)[0];
}

test('EvalFile changes the evaluation, and a file that is refused changes nothing', async () => {
  const engine = talk();
  const shipped = await opinion(engine);
  const derived = await opinion(engine, set('EvalFile', 'derived'));
  const own = await opinion(engine, set('EvalFile', writeWeights('xiangqi')));
  expect(new Set([shipped, derived, own]).size).toBe(3);
  expect(matching(engine.heard, /error/)).toEqual([]);

  expect(await engine.ask(/error/, set('EvalFile', writeWeights('xiangqi', 5000)))).toContain('damaged or cut short');
  expect(await engine.ask(/error/, set('EvalFile', scratchFolder()))).toContain('is a folder');
  expect(await opinion(engine)).toBe(own);
  expect(await opinion(engine, set('EvalFile', '<empty>'))).toBe(shipped);
});

test('a file may come before its game, and is refused once for each other game', async () => {
  const engine = talk();
  const own = await opinion(engine, set('EvalFile', writeWeights('janggi')), set('UCI_Variant', 'janggi'));
  expect(matching(engine.heard, /error/)).toEqual([]);

  const refused = await opinion(engine, set('UCI_Variant', 'chess'), 'isready');
  expect(matching(engine.heard, /error/)).toEqual([
    expect.stringMatching(/^info string error: .* was trained for 'janggi', not for chess, and is not used$/),
  ]);
  expect(await opinion(engine, set('UCI_Variant', 'janggi'))).toBe(own);
  expect(await opinion(engine, set('EvalFile', '<empty>'))).not.toBe(own);
  expect(await opinion(engine, set('UCI_Variant', 'chess'))).toBe(refused);
});
