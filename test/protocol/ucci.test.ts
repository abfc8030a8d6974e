import { expect, test } from 'vitest';
import { answers, matching, talk } from './talk.js';

const MATE_IN_ONE = 'position fen 4k4/R8/9/8p/9/9/9/9/9/1R1K5 w - - 0 1';

test('options have one-word names, and each default may be sent back', async () => {
  const options = matching(await answers(['ucci']), /^option/);
  expect(options).toContain('option Move_Overhead type spin default 10 min 0 max 5000');
  const defaults = options.map((line) =>
    line.replace(/^option (\S+) type \w+(?: default (\S+))?.*/, 'setoption $1 $2'),
  );
  const lines = await answers(['ucci', ...defaults, 'setoption HASH 1', 'setoption hashsize 0', 'probe startpos']);
  expect(lines.slice(lines.indexOf('ucciok') + 1)).toEqual(['pophash']);
});

test('ranks count from 0 in a named game too, and a promotion needs no letter', async () => {
  const lines = await answers([
    ...['ucci', 'setoption UCCI_Variant chess', 'position startpos moves e1e3', 'd', 'setoption UCCI_Variant xiangqi'],
    ...['setoption promotion true', 'position startpos moves d0d0 c9c9p', 'd'],
  ]);
  expect(matching(lines, /^Fen|error/)).toEqual([
    'Fen: rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1',
    'Fen: rnpakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBPKABNR w - - 0 2',
  ]);
});

test('scores, nobestmove and batch mode', async () => {
  const engine = talk();
  const answer = (...lines: string[]) => engine.ask(/^(no)?bestmove/, ...lines);
  expect(await answer('ucci', 'stop')).toBe('nobestmove');
  expect(await answer(MATE_IN_ONE, 'go draw depth 3')).toBe('bestmove b0b9');
  expect(engine.heard.at(-2)).toMatch(/^info depth 3 score 9999 .* pv b0b9$/);
  expect(await answer('go depth 0')).toBe('nobestmove');
  expect(await answer('banmoves b0b9', 'go depth 1 searchmoves b0b9')).toBe('nobestmove');
  expect(await answer('position startpos', 'go depth infinite', 'stop')).toMatch(/^bestmove/);
  engine.send('setoption batch true', 'go depth 5', 'isready', 'quit');
  const lines = await engine.until(/^bye/);
  expect(lines.slice(-4).map((line) => line.split(' ', 3).join(' '))).toEqual([
    'info depth 5',
    expect.stringMatching(/^bestmove/),
    'readyok',
    'bye',
  ]);
  expect(lines).not.toContain('nobestmove');
});
