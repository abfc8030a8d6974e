import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkCase, readCases } from '../../src/lab/perft/suite.js';
import { scratchFolder } from '../support/cli.js';

const CHESS = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -';
const XIANGQI = 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w';

function casesOf(text: string, variant?: string) {
  const path = join(scratchFolder(), 'suite.epd');
  writeFileSync(path, text);
  return readCases(path, variant);
}

test('each count of a line is checked, at its own depth', async () => {
  const cases = casesOf(`${CHESS} ;D1 20 ;D2 400\r\n${CHESS} 0 1; D3 8903;\r\n${XIANGQI} D2 1920; id "start";\r\n`);
  expect(cases.map(({ variant }) => variant)).toEqual(['chess', 'chess', 'xiangqi']);
  const faults = [];
  for (const each of cases) faults.push(await checkCase(each, 10_000));
  expect(faults).toEqual([undefined, 'perft 3 is 8902, expected 8903', undefined]);
});

test('a line names its own game, or takes the given one', () => {
  const cases = casesOf(`${CHESS} ;D1 20\n${CHESS} ;variant giveaway ;D1 20`, 'losing');
  expect(cases.map(({ variant }) => variant)).toEqual(['losing', 'giveaway']);
});

test.each([
  [' bm e4;', 'line 1: the line has no count'],
  [' ;D1 twenty', "D1 has 'twenty'"],
  [' ;D999 1', 'the depth of D999 is above'],
])('%s is refused', (operations, cause) => expect(() => casesOf(CHESS + operations)).toThrow(cause));
