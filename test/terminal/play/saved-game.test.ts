import { lstatSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeAtomically } from '../../../src/io/atomic-write.js';
import { formatSavedGame } from '../../../src/session/saved-game.js';
import { Autosave, stateFolder, unfinishedGames } from '../../../src/terminal/play/game-store.js';
import { openFile, openSavedGame } from '../../../src/terminal/play/open-file.js';
import { ROOT, scratchFolder } from '../../support/cli.js';
import { played, start, texts } from './support.js';

const fixture = (name: string) => join(ROOT, 'test', 'terminal', 'play', 'format-1', `${name}.saved`);

function fileOf(contents: string | Buffer, name = 'game.json') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, contents);
  return path;
}

// These files stand for those on users' disks. Never change them: change the reader.
describe('a game saved in format 1', () => {
  test('of jieqi opens with its clocks, and the deal that followed an undo', async () => {
    const session = await openSavedGame(fixture('jieqi'));
    expect(session.shown().fen()).toBe(
      'xCxxkxxxx/9/1x7/x1x3x1x/4a4/2A6/X3X1X1X/7X1/9/XXXXKXXpX w A1B2R2N2C1P5a1b2r2n2c2p4 - 2 3',
    );
    expect(session.saved().clock).toEqual({ time: 600_000, increment: 5000, left: [614_867, 609_990] });
    expect(texts(played(session, 'e4e5 i7i6')).slice(4)).toEqual(['e4e5P', 'i7i6n']);
  });

  test('of luoqi opens with a piece in hand, and the same pieces to come', async () => {
    const session = played(await openSavedGame(fixture('luoqi')), 'a1 @');
    expect(texts(session)).toEqual(['@n', 'n@c2', '@p', 'p@a1', '@C']);
  });

  test("of a user's variant opens by its own rules, which do not pass to the next game of that id", async () => {
    const own = await openSavedGame(fixture('own-variant'));
    expect(own.shown().fen()).toBe('3k5/9/9/9/9/9/9/2R6/9/4K4 b - - 1 1');
    const builtIn = await openSavedGame(fixture('odds'));
    expect(builtIn.variant.definition.start).toMatch(/^rnbakabnr/);
  });

  test('at odds opens with its end and its settings', async () => {
    const session = await openSavedGame(fixture('odds'));
    expect(session.shown().fen()).toBe('rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C1N2/9/RNBAKAB1R w - - 2 2');
    expect(session.result()).toMatchObject({ score: '0-1', reason: 'resignation' });
    expect(session.saved()).toMatchObject({ level: 12, limits: { nodes: 5000 }, seed: 3 });
  });
});

describe('a saved game', () => {
  const text = () => readFileSync(fixture('jieqi'), 'utf8');
  const edited = (changes: object) => JSON.stringify({ ...JSON.parse(text()), ...changes });

  test.each([
    ['a byte order mark and CRLF', () => `\uFEFF${text().replaceAll('\n', '\r\n')}`],
    ['UTF-16', () => Buffer.from(`\uFEFF${text()}`, 'utf16le')],
    ['big-endian UTF-16', () => Buffer.from(`\uFEFF${text()}`, 'utf16le').swap16()],
    ['a field of some other program', () => edited({ note: 'mine' })],
  ])('opens with %s, whatever its name', async (_, contents) => {
    const { session } = await openFile(fileOf(contents(), 'game'));
    expect(texts(session)).toEqual(JSON.parse(text()).moves);
  });

  test.each([
    [() => '', 'it is empty'],
    [() => text().slice(0, 200), 'its JSON is cut short'],
    [() => text().replace('"level"', 'level'), /its JSON has a fault at line \d+/],
    [() => '{"name": "a package"}', 'not a game saved by bianqi'],
    [() => edited({ version: 2, moves: 'of a new shape' }), 'it has format version 2, but this bianqi reads only 1'],
    [() => edited({ moves: undefined }), 'moves is missing'],
    [() => edited({ moves: [1] }), "moves[0] is '1', expected text"],
    [() => edited({ level: 21 }), "level is '21', expected a whole number from 0 to 20"],
    [() => edited({ players: ['person'] }), 'it has 1 players, but jieqi has 2 seats'],
    [() => edited({ players: ['person', 'cat'] }), "players[1] is 'cat', expected person or engine"],
    [() => edited({ clock: { time: 1, increment: 0, left: [1] } }), 'it has 1 clocks'],
    [() => edited({ ending: { cause: 'time', seat: 2 } }), 'ending.seat'],
    [() => edited({ started: 'yesterday' }), 'expected a date'],
    [() => edited({ variant: 'nonesuch' }), "unknown variant 'nonesuch'"],
    [() => edited({ fen: '9/9' }), 'FEN board'],
    [() => edited({ moves: ['a1a9P'], deal: { seed: 1, ply: 0 } }), /illegal move 'a1a9P'.*\(ply 1\)/],
    [() => edited({ deal: { seed: 99, ply: 0 } }), 'does not agree with the deal'],
    [() => edited({ deal: undefined }), 'no deal'],
    [() => edited({ movesInHand: 1 }), 'moves in hand'],
  ])('is refused with the cause (%#)', async (contents, cause) => {
    const path = fileOf(contents());
    await expect(openSavedGame(path)).rejects.toThrow(`cannot open ${path}: `);
    await expect(openSavedGame(path)).rejects.toThrow(cause);
  });
});

describe('the state folder', () => {
  test.each([
    [{ XDG_STATE_HOME: '/state' }, 'darwin', '/state/bianqi'],
    [{ XDG_STATE_HOME: 'relative' }, 'linux', '/home/.local/state/bianqi'],
    [{}, 'darwin', '/home/Library/Application Support/bianqi'],
    [{ LOCALAPPDATA: '/local' }, 'win32', '/local/bianqi'],
  ])('with %o on %s', (env, platform, folder) => {
    expect(stateFolder(env, platform, '/home')).toBe(join(folder));
  });

  const game = (moves: string) => played(start('xiangqi'), moves).saved();
  const movesIn = (path: string) => JSON.parse(readFileSync(path, 'utf8')).moves.join(' ');

  test('gives each game one file, which moves when the game ends', () => {
    const folder = scratchFolder();
    const [first, second] = [new Autosave(folder), new Autosave(folder)];
    first.save(game('h3e3'), false);
    second.save(game('a4a5'), false);
    first.save(game('h3e3 h10g8'), false);
    expect(unfinishedGames(folder).map(movesIn).sort()).toEqual(['a4a5', 'h3e3 h10g8']);
    first.save(game('h3e3 h10g8'), true);
    expect(unfinishedGames(folder)).toEqual([second.path]);
    expect(basename(dirname(first.path))).toBe('finished');
  });

  test('keeps both when one game goes on in two terminals', () => {
    const folder = scratchFolder();
    const first = new Autosave(folder);
    first.save(game('h3e3'), false);
    const second = new Autosave(folder, first.path);
    first.save(game('h3e3 h10g8'), false);
    second.save(game('h3e3 b10c8'), false);
    expect(unfinishedGames(folder).map(movesIn).sort()).toEqual(['h3e3 b10c8', 'h3e3 h10g8']);
  });

  test("leaves the user's own file alone", () => {
    const path = fileOf(formatSavedGame(game('h3e3')));
    new Autosave(scratchFolder(), path).save(game('h3e3 h10g8'), false);
    expect(movesIn(path)).toBe('h3e3');
  });
});

describe('an atomic write', () => {
  test('replaces the file rather than writing into it, through a link, and leaves nothing else', () => {
    const path = fileOf('old');
    const link = join(dirname(path), 'link');
    symlinkSync(path, link);
    const { ino } = statSync(path);
    writeAtomically(link, 'new');
    expect([readFileSync(path, 'utf8'), lstatSync(link).isSymbolicLink()]).toEqual(['new', true]);
    expect(statSync(path).ino).not.toBe(ino);
    expect(readdirSync(dirname(path)).sort()).toEqual(['game.json', 'link']);
  });

  test('does not replace a folder', () => {
    const path = join(scratchFolder(), 'folder');
    mkdirSync(path);
    expect(() => writeAtomically(path, 'text')).toThrow('EISDIR');
  });
});
