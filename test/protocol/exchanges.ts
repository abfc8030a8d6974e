// Runs scripted exchanges with the engine. The format is at the head of protocol.txt.
import { expect } from 'vitest';
import type { Conversation } from '../support/conversation.js';

const expanded = (text: string) =>
  text
    .replace(/\{(\d+) x ([^}]*)\}/g, (_, times, words) => new Array(Number(times)).fill(words).join(' '))
    .replaceAll('\\t', '\t')
    .replaceAll('\\r', '\r')
    .replaceAll('\\uFEFF', '\uFEFF');

export async function runExchange(engine: Conversation, steps: string[]) {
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
}
