import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { spawnEngine } from '../support/conversation.js';
import { talk } from './talk.js';

const cases = ['protocol.txt', 'clients.txt']
  .flatMap((name) =>
    readFileSync(new URL(name, import.meta.url), 'utf8')
      .split(/^= /m)
      .slice(1),
  )
  .map((text) => text.split('\n').filter((line) => line !== '' && !line.startsWith('#')))
  .map(([title, ...steps]) => ({ title, steps }));

const expanded = (text: string) =>
  text
    .replace(/\{(\d+) x ([^}]*)\}/g, (_, times, words) => new Array(Number(times)).fill(words).join(' '))
    .replaceAll('\\t', '\t')
    .replaceAll('\\r', '\r')
    .replaceAll('\\uFEFF', '\uFEFF');

test('the files have cases for each protocol', () => {
  expect(new Set(cases.map(({ title }) => title.split(' ')[0]))).toEqual(new Set(['uci', 'ucci', 'xboard']));
});

test.for(cases)('$title', async ({ steps }) => {
  // Only a real process has an exit status, and the others start sooner without one.
  const engine = steps.includes('exit') ? spawnEngine() : talk();
  let [barred, required, patience]: [RegExp[], RegExp[], number?] = [[], []];
  const judge = (lines: string[]) => {
    for (const pattern of barred) expect(lines.filter((line) => pattern.test(line))).toEqual([]);
    for (const pattern of required) expect(lines).toContainEqual(expect.stringMatching(pattern));
    [barred, required, patience] = [[], [], undefined];
  };
  for (const step of steps) {
    const [, verb, rest] = /^(\S+) ?(.*)$/.exec(step) as RegExpExecArray;
    if (verb === '>') engine.send(expanded(rest));
    else if (verb === '!') barred.push(new RegExp(rest));
    else if (verb === '+') required.push(new RegExp(rest));
    // What these limits tell apart is a clock of seconds from one of hours, so a busy machine may have longer.
    else if (verb === 'within') patience = 5 * Number(rest);
    else if (verb === '<') judge(await engine.until(new RegExp(rest), patience));
    else if (verb === 'close') engine.close();
    else if (verb === 'wait') {
      judge(await engine.after(Number(rest)));
      expect(engine.hasEnded).toBe(false);
    } else {
      expect([verb, await engine.ended]).toEqual(['exit', 0]);
      judge(await engine.after(0));
    }
  }
});
