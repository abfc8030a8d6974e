import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Game } from '../../../src/game/game.js';
import { formatRecord } from '../../../src/records/formats.js';
import { parseRecords } from '../../../src/records/reader.js';
import { recordOf } from '../../../src/records/record.js';
import { openFile } from '../../../src/terminal/play/open-file.js';
import { outline } from '../../records/support.js';
import { scratchFolder } from '../../support/cli.js';
import { sit } from './support.js';

function fileOf(text: string) {
  const path = join(scratchFolder(), 'games.pgn');
  writeFileSync(path, text);
  return path;
}

const recordsIn = (path: string) => parseRecords(readFileSync(path, 'utf8')).map(({ record }) => record);
const blank = (variant: string, fen?: string) => ({ kind: 'study', record: recordOf(new Game(variant, { fen })) });
const TWO_GAMES = '[Red "A"]\n\n1. C2=5 H8+7 1-0\n\n[Red "B"]\n\n1. P7+1 {Kept.} *\n';

describe('a study that is edited', () => {
  test('is kept without being saved, and goes on in the same file', async () => {
    const [folder, path] = [scratchFolder(), fileOf(TWO_GAMES)];
    const output = await sit(
      await openFile(path, 1),
      ['n', 'C8=5', 'comment 顺炮 {sharp}', 'mark ！？', 'mark +=', 'mark x'],
      { folder },
    );
    const [, kept] = /bianqi play (.*)\n$/.exec(output);
    const [variation] = recordsIn(kept)[0].moves[1].variations[0];
    expect([variation.text, variation.comments, variation.nags]).toEqual(['h8e8', ['顺炮 {sharp}'], [5, 14]]);
    expect(output).toContain("'x' is no mark");
    expect(readFileSync(path, 'utf8')).toBe(TWO_GAMES);

    await sit(await openFile(kept), ['n', '2', 'uncomment', 'mark', 'promote', 'H2+3', 'H8+7', 'delete'], { folder });
    expect(readdirSync(join(folder, 'studies'))).toHaveLength(1);
    expect(outline(recordsIn(kept)[0].moves)).toBe('h3e3 h8e8 (h10g8) h1g3');
  });

  test("is saved over its own file with that file's other games and their changes", async () => {
    const path = fileOf(TWO_GAMES);
    await sit(await openFile(path, 2), ['n', 'P7+1', 'game 1', 'E3+5', `save! ${path}`]);
    expect(recordsIn(path).map(({ moves }) => outline(moves))).toEqual(['h3e3 (g1e3) h10g8', 'c4c5 {Kept.} g7g6']);
  });

  test('replaces neither a game that could not be read, nor another study', async () => {
    const text = `${TWO_GAMES}\n[Red "C"]\n\n1. K5+3 *\n`;
    const [path, other] = [fileOf(text), join(scratchFolder(), 'one.pgn')];
    const output = await sit(await openFile(path, 1), [`save! ${path}`, `save ${other}`, 'game 2', `save ${other}`]);
    expect(output).toMatch(/would be lost.*exists already/s);
    expect([readFileSync(path, 'utf8'), recordsIn(other)[0].tags.Red]).toEqual([text, 'A']);
  });

  test('says so if it cannot be kept', async () => {
    expect(await sit(blank('xiangqi'), ['C2=5'], { folder: fileOf('') })).toContain('The study cannot be kept in');
  });

  test("shows the engine's lines at each step, and keeps one", async () => {
    const path = join(scratchFolder(), 'lines.pgn');
    const output = await sit(blank('chess'), [
      'keep',
      'f3',
      'e5',
      'engine',
      'g4',
      'keep',
      'engine',
      'b',
      `save ${path}`,
    ]);
    expect(output).toContain('Type engine to turn it on.');
    expect(output.match(/^3\) /gm)).toHaveLength(2);
    expect(outline(recordsIn(path)[0].moves)).toBe('f2f3 e7e5 g2g4 d8h4 {[%eval #-1]}');
  });

  test('takes a reveal with what it shows', async () => {
    expect(await sit(blank('banqi'), ['a1a1K', 'fen'])).toContain('/KXXXXXXX b ');
  });

  test('has its arrows in its pictures and its record', async () => {
    const [picture, pgn] = ['print.svg', 'arrows.pgn'].map((name) => join(scratchFolder(), name));
    const lines = [
      'arrow a1a2',
      'arrow',
      'arrow h3e3',
      'arrow Rb8b6, e5',
      'arrow z9',
      `print ${picture}`,
      `save ${pgn}`,
    ];
    expect(await sit(blank('xiangqi'), lines)).toContain("'z9' is no arrow");
    const [svg, [record]] = [readFileSync(picture, 'utf8'), recordsIn(pgn)];
    expect(record.comments).toEqual(['[%csl Ge5][%cal Gh3e3,Rb8b6]']);
    expect(svg).not.toContain('bianqi-wood');
    for (const each of [svg, formatRecord(record, 'svg')]) expect(each.match(/class="arrow"/g)).toHaveLength(3);
  });
});

describe('a position that is set up', () => {
  test.each([
    [
      'xiangqi',
      'clear; K e1; 将 d10; 红车 a1 i1; black horse c8; remove i1; a1a5; turn black',
      '3k5/9/2n6/9/9/R8/9/9/9/4K4 b',
    ],
    ['chess', 'remove a1', 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq'],
    ['crazyhouse', 'remove b8; hand N 1', 'r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[N] w'],
    ['banqi', 'K a1; remove b1; unseen p 4', 'XXXXXXXX/XXXXXXXX/XXXXXXXX/K1XXXXXX w A2B2R2N2C2P5k1a2b2r2n2c2p4 rb'],
  ])('in %s starts a study that is kept', async (variant, lines, fen) => {
    const output = await sit(blank(variant), ['edit', ...lines.split('; '), 'done']);
    expect(recordsIn(/bianqi play (.*)\n$/.exec(output)[1])[0].startFen.slice(0, fen.length)).toBe(fen);
  });

  test('says what is wrong, and can be given up', async () => {
    const output = await sit(blank('xiangqi'), [
      'edit',
      'K a5',
      'chariot a5',
      'dragon a5',
      'remove e1',
      'done',
      'cancel',
      'fen',
    ]);
    expect(output).toMatch(/never stand on a5.*Whose 'chariot'.*no piece 'dragon'.*Red has 0 kings.*\/RNBAKABNR w/s);
  });
});

describe('puzzles', () => {
  const puzzle = (goal: string, fen: string, moves: string) =>
    `[Variant "chess"]\n[Puzzle "${goal}"]\n[FEN "${fen}"]\n\n${moves} *\n`;
  const PUZZLES = [
    puzzle('mate 1', '6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1', '1. Ra8#'),
    puzzle('mate 2', '3r2k1/5ppp/8/8/8/8/4R3/4R1K1 w - - 0 1', '1. Re8+ Rxe8 2. Rxe8#'),
    puzzle('win', '6k1/5ppp/8/q7/8/8/5PPP/R5K1 w - - 0 1', '1. Rxa5'),
  ].join('\n');

  test('take any mate, play the replies, refuse a wrong move, and count the unaided', async () => {
    const output = await sit(await openFile(fileOf(PUZZLES)), [
      'Re8',
      '',
      'Re8',
      'Rxe8',
      '',
      'Ra2',
      'hint',
      'Rxa5',
      '',
    ]);
    expect(output).toMatch(
      /mate in one.*Solved\..*mate in 2.*The reply is Rxe8.*Solved\..*Ra2 is not the best.*cell, a1/s,
    );
    expect(output).toMatch(/first try: 2 of 3\.\n$/);
  });

  test('can be studied between one and the next', async () => {
    const output = await sit(await openFile(fileOf(PUZZLES), 2), ['solution', 'study', 'puzzle']);
    expect(output).toMatch(/Solution: 1\. Re8\+ Rxe8 2\. Rxe8#.*Next: Re8\+.*Puzzle 3 of 3.*0 of 1/s);
  });
});
