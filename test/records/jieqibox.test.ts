import { expect, test } from 'vitest';
import { entriesOf, mainLine, onlyRecord, outcomes, outline } from './support.js';

const BOARD = 'xxxxkxxxx/9/1x5x1/x1x1x1x1x/9/9/X1X1X1X1X/1X5X1/9/XXXXKXXXX';
const POOL = 'A2B2N2R2C2P5a2b2n2r2c2p5';
const move = (data: string, more = {}) => ({ type: 'move', data, ...more });
const json = (moves, metadata = {}) =>
  JSON.stringify({ metadata: { initialFen: `${BOARD} w ${POOL} - 0 1`, ...metadata }, moves }, null, 2);

test.each([`${BOARD} w ${POOL} - 0 1`, `${BOARD} ${POOL} w - - 0 1`])('a game from %s', (initialFen) => {
  const moves = [
    move('b2b9Pr', { comment: 'bold', annotation: '!?' }),
    move('a9b9n', { engineScore: -35, engineTime: 900 }),
  ];
  const record = onlyRecord(json(moves, { initialFen, white: '红方', result: '0-1', openingComment: 'start' }));
  expect([record.variant.id, record.tags, record.result, record.comments]).toEqual([
    'jieqi',
    { Red: '红方' },
    '0-1',
    ['start'],
  ]);
  expect(outline(record.moves)).toBe('b3b10Pr $5 {bold} a10b10n {engine score -35 in 900 ms}');
});

test('JSON of another kind is refused as that, and a pasted code block is read', () => {
  expect(() => entriesOf('{ "format": 1, "moves": [] }')).toThrow("this JSON is not JieqiBox's");
  expect(mainLine(onlyRecord(`\`\`\`json\n${json([move('a3a4R')])}\n\`\`\`\n`))).toBe('a4a5R');
});

test('a reveal without its letter takes it from the FEN', () => {
  const fen = `${BOARD.replace('9/X1X1', 'R8/2X1')} b ${POOL.replace('R2', 'R1')} - 1 1`;
  expect(mainLine(onlyRecord(json([move('a3a4', { fen })])))).toBe('a4a5R');
});

test('an edit sets the start or, after a move, begins a further game', () => {
  const edit = (board: string) => ({ type: 'adjust', data: 'position_edit:3_pieces', fen: `${board} w - - 0 1` });
  const moves = [edit('4k4/9/9/9/9/9/9/9/9/R2K5'), move('a0a1'), { type: 'adjust', data: 'r-' }];
  const entries = entriesOf(json([...moves, edit('4k4/9/9/9/9/9/9/9/9/1R1K5'), move('b0b1')], { result: '1-0' }));
  expect(outcomes(entries)).toEqual(['a1a2', 'b1b2']);
  expect(entries.map(({ record }) => record.result)).toEqual(['*', '1-0']);
  expect(entries[0].warnings).toEqual([
    "game 1, line 18: skipped 'r-', a change to the count of unseen pieces",
    'game 1, line 22: the board was edited here, so the moves that follow are read as a further game',
  ]);
});

test.each([
  [json([move('a3a5R')]), "line 8, move 1 (Red): illegal move 'a3a5R'"],
  [json([move('a3a4R')]).slice(0, -9), 'the JSON is damaged or cut short'],
  [json([null]), 'must have metadata and a list of moves'],
])('a broken file is refused: %#', (text, cause) => {
  expect(outcomes(entriesOf(text))).toEqual([expect.stringContaining(cause)]);
});
