import { expect, test } from 'vitest';
import { entriesOf, mainLine, onlyRecord, outcomes, outline } from './support.js';

const ubb = (fields) =>
  `[DhtmlXQ]\n${Object.entries(fields)
    .map(([name, value]) => `[DhtmlXQ_${name}]${value}[/DhtmlXQ_${name}]\n`)
    .join('')}[/DhtmlXQ]\n`;

/** A red king on d1 and chariot on a1, and a black king on e10. */
const POINTS = `09${'99'.repeat(3)}39${'99'.repeat(15)}40${'99'.repeat(11)}`;

test('lines hang on parents that may come later, and comments on their plies', () => {
  const record = onlyRecord(
    ubb({
      red: '甲',
      result: '和局',
      binit: '',
      move_2_3_1: '1927',
      move_2_2_3: '1242',
      movelist: '774770627967',
      move_0_2_2: '72427967',
      comment0: 'start',
      comment1: 'one||two',
      comment1_3: 'deep',
    }),
  );
  expect([record.tags, record.result, record.comments]).toEqual([{ Red: '甲' }, '1/2-1/2', ['start']]);
  expect(outline(record.moves)).toBe('h3e3 {one\ntwo} h10g8 (h8e8 h1g3 (b1c3 {deep})) (b8e8) h1g3');
});

test('the owner of the first piece moved starts, and a FEN overrides the points', () => {
  expect(onlyRecord(ubb({ binit: POINTS, movelist: '4041' })).startFen).toBe('4k4/9/9/9/9/9/9/9/9/R2K5 b - - 0 1');
  const fen = '5k3/9/9/9/9/9/9/9/9/R2K5 w - - 0 1';
  expect(onlyRecord(ubb({ binit: POINTS, fen })).startFen).toBe(fen);
});

test('games are found in a web page, whatever closes a field', () => {
  const game = ubb({ movelist: '7747' }).replaceAll('\n', '<br>');
  const page = `<style>\nh1 { color: red }\n</style>${game}<p>${game.replace('/DhtmlXQ_movelist', '/DhtmlXQ_time')}`;
  expect(outcomes(entriesOf(page))).toEqual(['h3e3', 'h3e3']);
});

test.each([
  [{ movelist: '77477747' }, "line 2, move 1 (Black): illegal move 'H2-E2'"],
  [{ movelist: '774770' }, "line 2, move 1 (Black): '(70)' is not a move"],
  [{ binit: '0919' }, "line 2: the start '0919' is not 64 digits"],
  [{ binit: POINTS.replace('09', '39') }, 'line 2: the start has two pieces on d1'],
])('%j is broken, and the next game is not', (fields, cause) => {
  const [first, second] = outcomes(entriesOf(ubb(fields) + ubb({ movelist: '7747' })));
  expect(first).toContain(`game 1, ${cause}`);
  expect(second).toBe('h3e3');
});

test('a file that ends within a field is broken', () => {
  expect(outcomes(entriesOf('[DhtmlXQ][DhtmlXQ_movelist]7747'))[0]).toContain('ends within a DhtmlXQ field');
});

test('lines and comments that belong nowhere are skipped with a warning', () => {
  const [entry] = entriesOf(
    ubb({ movelist: '7747', move_1_1_2: '2625', move_2_1_1: '2625', move_0_9_3: '2625', comment5: 'x' }),
  );
  expect(mainLine(entry.record)).toBe('h3e3');
  expect(entry.warnings).toHaveLength(4);
});
