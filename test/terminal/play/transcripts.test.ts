// Whole sittings, with their input piped in.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { formatMove } from '../../../src/notation/coordinates.js';
import { parseRecords } from '../../../src/records/reader.js';
import { unfinishedGames } from '../../../src/terminal/play/game-store.js';
import { openFile, openSavedGame } from '../../../src/terminal/play/open-file.js';
import { allGames } from '../../../src/variants/registry.js';
import { scratchFolder } from '../../support/cli.js';
import { localEngine, sit, start, texts } from './support.js';

const people = (variant: string, fen?: string) => start(variant, { side: 'all', fen });

describe('typed moves', () => {
  test.each(['h3e3', 'H2-E2', 'C2=5', 'c2.5', '炮二平五', ' Ｃ２＝５ '])('%s is the centre cannon', async (move) => {
    const session = start('xiangqi');
    expect(await sit(session, [move])).toContain('1. Red C2=5 (h3e3)\n');
    expect([texts(session)[0], session.plies.length]).toEqual(['h3e3', 2]);
  });

  test.each([
    ['xiangqi', 'b1d2', 'en', /leg is blocked at c1/],
    ['xiangqi', '馬八進六', 'zh-Hant', /不能走 '馬八進六'：.*c1/],
    ['xiangqi', '馬三進四', 'en', /Red has no horse on file 3/],
    ['xiangqi', '馬三進四', 'zh-Hant', /紅方三路沒有馬/],
    ['xiangqi', 'a1a11', 'zh-Hans', /超出了棋盘/],
    ['chess', '炮二平五', 'zh-Hans', /请用坐标记谱/],
    ['chess', 'Ne5', 'zh-Hans', /走不到那里/],
    ['chess', 'O-O', 'zh-Hant', /易位/],
    ['xiangqi', 'hlep', 'en', /Did you mean help\?/],
    ['xiangqi', 'z9z9\u001b[2J', 'zh-Hans', /'z9z9\uFFFD\[2J' 不是合法的着法/],
    ['xiangqi', 'pass', 'en', /You may not pass now/],
    ['xiangqi', 'b1', 'en', /Moves: H8\+7 H8\+9/],
    ['chess', 'moves g1', 'en', /Moves: Nf3 Nh3/],
    ['chess', 'moves z0', 'en', /no cell 'z0'/],
  ])('in %s, %s is answered and changes nothing', async (variant, line, language, answer) => {
    const session = start(variant);
    expect(await sit(session, [line], { language })).toMatch(answer);
    expect(session.plies).toEqual([]);
  });

  test('a promotion must say to what', async () => {
    const session = people('chess', '7k/P7/8/8/8/8/8/K7 w');
    expect(await sit(session, ['a7a8', 'a8=R'])).toMatch(/1 a8=Q\+ {3}2 a8=R\+ {3}3 a8=B {3}4 a8=N/);
    expect(texts(session)).toEqual(['a7a8r']);
  });

  test.each([
    ['banqi', ['c2', 'flip d2'], /^c2c2\w d2d2\w$/],
    ['luoqi', ['@', 'c2'], /^@(\w) \1@c2$/],
    ['wuhu', ['e4e5', '停'], /^e4e5 e1e1$/],
    ['janggi', ['setup outer', 'pass', 'setup left', 'g10f8'], /^e2e2 g10f8$/],
  ])('%s takes %j', async (variant, lines, moves) => {
    const folder = scratchFolder();
    await sit(people(variant), lines, { folder });
    expect(texts(await openSavedGame(unfinishedGames(folder)[0])).join(' ')).toMatch(moves);
  });
});

describe('the end of a game', () => {
  test('a mate is announced, and can be taken back', async () => {
    const output = await sit(people('chess'), ['f3', 'e5', 'g4', 'Qh4', 'a3', 'hint', 'undo', 'history']);
    expect(output).toContain('Black wins: checkmate. 0-1');
    expect(output.match(/The game is over\./g)).toHaveLength(2);
    expect(output).toContain('history\n1. f3 e5 2. g4\n');
  });

  test('a draw needs the other person', async () => {
    const output = await sit(people('xiangqi'), ['draw', 'n', '求和', 'y'], { language: 'zh-Hant' });
    expect(output).toMatch(/黑方不同意和棋。.*和棋：議和。1\/2-1\/2/s);
  });

  test('a flag falls', async () => {
    const session = start('xiangqi', { clock: { time: 0, increment: 0 } });
    expect(await sit(session, ['h3e3'])).toContain('Black wins: Red is out of time. 0-1');
    expect(session.plies).toEqual([]);
  });

  test('a person who is out is told, and may take the fall back', async () => {
    const session = start('sanguo', { fen: '9/9/9/9/4cK4/9/9/9/9/3bK5/9/9/3bR1bR3/bR8/4aK4 a' });
    expect(await sit(session, ['pass', 'undo'])).toMatch(/Type pass to go on.*Shu falls.*Shu is out\.\n> undo.*Shu> /s);
    expect(session.plies).toEqual([]);
  });

  test('engines alone play to the end', async () => {
    const session = start('xiangqi', {
      side: 'none',
      fen: '3k5/9/9/9/9/9/9/9/R8/4K4 w',
      limits: { depth: 3 },
      level: 20,
    });
    expect(await sit(session, [])).toContain('Red wins');
  });
});

describe('secrets', () => {
  test('a hint on a shared screen uses only what all have seen, and peek tells the captor', async () => {
    const [session, engine] = [people('jieqi'), localEngine()];
    const output = await sit(session, ['b3b10', 'peek', 'a7a6', 'hint', 'peek'], { engine });
    const captured = texts(session)[0].at(-1);
    expect(engine.asked[0].moves[0]).toMatch(/^b3b10[A-Z]$/);
    expect(output).not.toContain(' taking ');
    expect(output).toContain('Black has taken no face-down piece.');
    expect(output).toContain(`Red has taken face down: ${captured}\n`);
  });
});

describe('files', () => {
  test('save writes a game, a record and a picture, and load takes the game up', async () => {
    const folder = scratchFolder();
    const [game, pgn, svg] = ['my game', 'game.PGN', 'game.svg'].map((name) => join(folder, name));
    const lines = [
      'h3e3',
      `save "${game}"`,
      'h10g8',
      'resign',
      `save ${pgn}`,
      `save ${svg}`,
      `load ${game}`,
      'history',
    ];
    expect(await sit(people('xiangqi'), lines)).toContain('history\n1. C2=5\n');
    const [{ record }] = parseRecords(readFileSync(pgn, 'utf8'));
    expect([record.moves.map(({ text }) => text), record.result]).toEqual([['h3e3', 'h10g8'], '0-1']);
    expect(readFileSync(svg, 'utf8')).toContain('<svg');
  });

  test('save replaces a file of some other origin only when told to', async () => {
    const path = join(scratchFolder(), 'precious.pgn');
    writeFileSync(path, 'precious');
    expect(await sit(start('xiangqi'), [`save ${path}`])).toContain('exists already');
    expect(readFileSync(path, 'utf8')).toBe('precious');
    expect(await sit(start('xiangqi'), [`save! ${path}`, `save ${path}`])).not.toContain('exists already');
    expect(readFileSync(path, 'utf8')).toContain('[Red "Player"]');
  });

  test('a file that cannot be read or written leaves the game going', async () => {
    const missing = join(scratchFolder(), 'no', 'such');
    const session = people('xiangqi');
    const output = await sit(session, [`load ${missing}`, `save ${missing}`, 'h3e3']);
    expect(output.match(/no such file or folder/g)).toHaveLength(2);
    expect(texts(session)).toEqual(['h3e3']);
  });

  test('a state folder that cannot be written is reported, and never called saved', async () => {
    const folder = join(scratchFolder(), 'file');
    writeFileSync(folder, '');
    const output = await sit(people('xiangqi'), ['h3e3', 'h10g8'], { folder });
    expect(output).toMatch(/cannot be saved in .*Try save FILE\.\n$/);
    expect(output).not.toContain('The game is saved');
  });

  test('a new game keeps the unfinished one, and an untouched one leaves no file', async () => {
    const folder = scratchFolder();
    await sit(start('xiangqi'), ['h3e3'], { folder });
    await sit(start('janggi'), [], { folder });
    const output = await sit(people('chess'), ['e4', 'games', 'games 1', 'history'], { folder });
    expect(output).toMatch(/Your unfinished game is kept.* 1 {2}xiangqi, [\d. :]+, 2 plies.*history\n1\. C2=5 /s);
    expect(readdirSync(join(folder, 'unfinished'))).toHaveLength(2);
  });
});

describe('the menu', () => {
  test('asks for the game, the side and the level, again after a slip', async () => {
    const folder = scratchFolder();
    const output = await sit({ kind: 'menu' }, ['999', 'jiqi', '揭棋', 'green', '2', 'easy'], { folder });
    expect(output).toMatch(/Type a number from 1 to \d+\..*did you mean jieqi.*has no side 'green'/s);
    const saved = (await openSavedGame(unfinishedGames(folder)[0])).saved();
    expect(saved).toMatchObject({ variant: 'jieqi', players: ['engine', 'person'], level: 4 });
    expect(await sit({ kind: 'menu' }, ['0'], { folder })).toContain('The game is resumed.');
  });

  test('ends with the input', async () => {
    expect(await sit({ kind: 'menu' }, [''], { language: 'zh-Hans' })).toMatch(/ 1 象棋.*你执哪一方 \[1\]> \n$/s);
  });
});

test.each(allGames().map(({ id }) => id))(
  '%s is played, saved and resumed, and its ends have translations',
  async (variant) => {
    const folder = scratchFolder();
    const session = people(variant);
    const move = formatMove(session.shown().position, session.choices()[0]);
    const output = await sit(session, ['help', 'moves', move, 'flip', 'history'], { folder });
    expect(output).not.toMatch(/undefined|NaN|\{\w+\}|not a legal move/);
    expect(texts(session)[0].startsWith(move)).toBe(true);
    const resumed = await openFile(unfinishedGames(folder)[0]);
    expect(resumed.session.shown().fen()).toBe(session.shown().fen());
  },
);
