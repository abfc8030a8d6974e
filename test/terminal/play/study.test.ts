import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseMove } from '../../../src/notation/coordinates.js';
import { parseRecords } from '../../../src/records/reader.js';
import { Study } from '../../../src/session/study.js';
import { unfinishedGames } from '../../../src/terminal/play/game-store.js';
import { openFile } from '../../../src/terminal/play/open-file.js';
import { outline } from '../../records/support.js';
import { scratchFolder } from '../../support/cli.js';
import { sit } from './support.js';

const PLAY = `[Red "Ann"]
[Black "Bo \u001b[2J"]

{Before all.} 1. C2=5 H8+7 {Screen horses.} (1... C8=5 $2 (1... C2=5) 2. H2+3 {Same way.}) 2. H2+3 R9=8 3. R1=2 1-0
`;

function fileOf(text: string) {
  const path = join(scratchFolder(), 'games.pgn');
  writeFileSync(path, text);
  return path;
}

describe('a walk through a record', () => {
  const open = () => new Study(parseRecords(PLAY)[0].record);

  test('offers nested alternatives together, and finds its way back', () => {
    const study = open();
    study.toFork();
    expect(study.continuations().map(({ text }) => text)).toEqual(['h10g8', 'h8e8', 'b8e8']);
    study.forward(1);
    study.toEnd();
    expect([study.game.moves, study.isOnMainLine]).toEqual([['h3e3', 'h8e8', 'h1g3'], false]);
    study.toMainLine();
    expect(study.game.moves).toEqual(['h3e3']);
  });

  test('goes to a move of its line, or stays where it is', () => {
    const study = open();
    expect([study.toMoveNumber(3), study.game.moves.length]).toEqual([true, 4]);
    expect([study.toMoveNumber(9), study.game.moves.length]).toEqual([false, 4]);
    expect([study.toMoveNumber(2), study.game.moves.length]).toEqual([true, 2]);
    expect([study.toMoveNumber(1), study.game.moves.length]).toEqual([true, 0]);
  });
});

test.each([
  ['1. C2=5 H8+7 1-0', 'c4c5 g7g6 < c7c6 < < c4c5 g7g6 b1c3', 'h3e3 (c4c5 g7g6 (c7c6) b1c3) h10g8'],
  ['1. C2=5 (1. P7+1) 1-0', 'g1e3 < c4c5 g7g6', 'h3e3 (c4c5 g7g6) (g1e3)'],
  ['1. C2=5 {end} 1-0', 'h3e3 h10g8 < h8e8', 'h3e3 {end} (h3e3 h10g8 (h8e8))'],
  ['1. C2=5 *', 'h3e3 h10g8 h1g3', 'h3e3 h10g8 h1g3'],
  ['[Red "A"] *', 'h3e3 < c4c5', 'h3e3 (c4c5)'],
])('the lines tried on %s are saved with it: %s', (text, steps, saved) => {
  const [{ record }] = parseRecords(text);
  const [study, before] = [new Study(record), outline(record.moves)];
  for (const step of steps.split(' ')) {
    if (step === '<') study.back();
    else study.follow(parseMove(study.game.position, step));
  }
  expect([outline(study.record.moves), outline(record.moves)]).toEqual([saved, before]);
});

describe('a study', () => {
  test('shows titles, comments and variations as text', async () => {
    const output = await sit(await openFile(fileOf(PLAY)), ['', '2', 'next', 'next', 'main', 'n', 'end']);
    const parts = ['Ann - Bo', 'Before all.', '1) H8+7  2) C8=5?  3) C2=5', 'C8=5? (in a variation)', 'Same way.'];
    let rest = output;
    for (const part of [...parts, 'The end of this variation', 'Screen horses.', 'The end of the game. 1-0']) {
      expect(rest).toContain(part);
      rest = rest.slice(rest.indexOf(part));
    }
    expect(output).not.toContain('\u001b');
  });

  test("plays on from the student's own move, with the game so far", async () => {
    const folder = scratchFolder();
    await sit(await openFile(fileOf(PLAY)), ['next 2', 'P7+1', 'play red'], { folder });
    const { moves, players } = JSON.parse(readFileSync(unfinishedGames(folder)[0], 'utf8'));
    expect([moves.slice(0, 3), moves.length, players]).toEqual([['h3e3', 'h10g8', 'c4c5'], 4, ['person', 'engine']]);
  });

  test('chooses a game of many by search and number, past a broken one', async () => {
    const games = Array.from(
      { length: 150 },
      (_, i) => `[Red "Player ${i + 1}"]\n\n1. ${i === 1 ? 'K5+3' : 'C2=5'} *\n`,
    );
    const output = await sit(await openFile(fileOf(games.join('\n'))), [
      '2',
      'player 149',
      '149',
      'game 151',
      'game 3',
    ]);
    expect(output).toContain('…and 110 more.');
    expect(output).toMatch(/\[1\]> 2\n.*game 2, line \d+.*K5\+3/);
    expect(output).toContain('[1]> player 149\n149  Player 149\n');
    expect(output).toContain('Game 149 of 150\nPlayer 149');
    expect(output).toContain('Type a number from 1 to 150.');
    expect(output).toContain('Game 3 of 150\nPlayer 3');
  });

  test('opens a game as far as its illegal move', async () => {
    const output = await sit(await openFile(fileOf('[Red "A"]\n1. C2=5 H8+7 2. K5+3 1-0')), ['end', 'fen']);
    expect(output).toMatch(/line 2, move 2 \(Red\): illegal move 'K5\+3'.*; the game is shown up to there/);
    expect(output).toContain('rnbakab1r/9/1c4nc1/');
  });

  test("lists a folder's games, JieqiBox's among them", async () => {
    const folder = dirname(fileOf(PLAY));
    const jieqi = join(folder, 'jieqi.json');
    writeFileSync(jieqi, JSON.stringify({ metadata: { white: 'Cy' }, moves: [{ type: 'move', data: 'a3a4R' }] }));
    expect(await sit(await openFile(folder), ['2'])).toMatch(/1 {2}Ann.*\n2 {2}Cy\n.*Jieqi +Game 2 of 2/s);
    expect((await openFile(jieqi)).kind).toBe('study');
  });

  test('does not invent what a face-down piece is', async () => {
    const output = await sit(await openFile(fileOf('[Variant "banqi"]\n\n1. a1a1K *\n')), ['b1', 'a1', 'fen']);
    expect(output).toContain('The record does not say what that move would show.');
    expect(output).toContain('/KXXXXXXX b ');
  });
});
