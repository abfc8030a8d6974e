import { expect, test } from 'vitest';
import { LineSplitter, MAX_LINE_LENGTH } from '../../src/protocol/lines.js';
import { bianqi } from '../support/cli.js';
import { spawnEngine } from '../support/conversation.js';

test('lines may come in pieces, and an endless one takes no more room', () => {
  const splitter = new LineSplitter();
  expect(['u', 'ci\r', '\nis', 'ready\ngo'].flatMap((chunk) => splitter.push(chunk))).toEqual(['uci', '', 'isready']);
  for (let i = 0; i < 100; i++) splitter.push('x'.repeat(100_000));
  expect(splitter.end().length).toBeLessThan(2 * MAX_LINE_LENGTH);
});

test('a line that picks no protocol leaves the choice open, and the last line needs no break', () => {
  const { status, stdout } = bianqi([], { input: '\uFEFFhello\n\n1 name' });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^info string error: .*'hello'.*\n=1 bianqi\n$/)]);
});

test('the engine command starts in the game named, or refuses it', () => {
  expect(bianqi(['engine', '-v', 'chess'], { input: 'd\n' }).stdout).toContain('Fen: rnbqkbnr/');
  const { status, stdout, stderr } = bianqi(['engine', '-v', 'chass'], { input: 'uci\n' });
  expect([status, stdout, stderr]).toEqual([2, '', "bianqi: unknown variant 'chass'; did you mean chess?\n"]);
});

test('a closed stdout ends the engine quietly, in the middle of a search', async () => {
  const engine = spawnEngine();
  await engine.ask(/^info depth/, 'go infinite');
  engine.child.stdout.destroy();
  engine.send('isready');
  expect([await engine.ended, engine.errors]).toEqual([0, []]);
});
