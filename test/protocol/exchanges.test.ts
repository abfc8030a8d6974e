import { expect, test } from 'vitest';
import { readCases } from '../support/cases.js';
import { spawnEngine } from '../support/conversation.js';
import { runExchange } from './exchanges.js';
import { talk } from './talk.js';

const cases = ['protocol.txt', 'clients.txt'].flatMap((name) => readCases(new URL(name, import.meta.url)));

test('the files have cases for each protocol', () => {
  expect(new Set(cases.map(({ title }) => title.split(' ')[0]))).toEqual(new Set(['uci', 'ucci', 'xboard']));
});

// Only a real process has an exit status, and the others start sooner without one.
test.for(cases)('$title', ({ steps }) => runExchange(steps.includes('exit') ? spawnEngine() : talk(), steps));
