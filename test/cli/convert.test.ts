import { linkSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { bianqi, scratchFolder } from '../support/cli.js';

const GAMES = '[Red "<b>A</b> & co"]\n[Black "B"]\n1. 炮二平五 马８进７ 1-0\n\n[Red "C"]\n1. 兵七进一 *\n';
const LINES = 'position startpos moves h3e3 h10g8\nposition startpos moves c4c5\n';

const convert = (input, ...args) => bianqi(['convert', '-', ...args], { input });

function folderWith(files) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content as string);
  return { cwd, read: (name) => readFileSync(join(cwd, name), 'utf8') };
}

test('uci is one line for each game, and nothing else', () => {
  expect(convert(GAMES, '--to', 'uci')).toEqual({ status: 0, stdout: LINES, stderr: '' });
});

test('a notation gives PGN that reads back', () => {
  const { stdout } = convert(GAMES, '--to', 'chinese', '--traditional');
  expect(stdout).toContain('1. 炮二平五 馬８進７ 1-0\n\n[Game');
  expect(convert(stdout, '--to', 'uci').stdout).toBe(LINES);
});

test('fen is where each game ends, or stands at a ply', () => {
  const { stdout, stderr } = convert(
    'position startpos moves e2e4 e7e5\nposition startpos',
    '--to',
    'fen',
    '--ply',
    '1',
    '-v',
    'chess',
  );
  expect(stdout.split('\n')).toEqual([
    'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1',
    'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',
    '',
  ]);
  expect(stderr).toBe('bianqi: standard input: warning: game 2 ends at ply 0, before ply 1\n');
});

test('svg is one picture, in which names are text', () => {
  const { status, stdout, stderr } = convert(GAMES, '--to', 'svg');
  expect([status, stdout.match(/<svg/g).length]).toEqual([0, 1]);
  expect(stdout).toMatch(/&(lt|#60);b/);
  expect(stdout).not.toContain('<b>');
  expect(stderr).toContain('only game 1 is drawn');
});

test('a broken game is named, the others convert, and the status is 2', () => {
  expect(convert(`[Red "X"]\n1. C2=5\nH8+6 *\n${GAMES}`, '--to', 'uci')).toEqual({
    status: 2,
    stdout: LINES,
    stderr: "bianqi: standard input: game 1, line 3, move 1 (Black): illegal move 'H8+6'\n",
  });
});

test('--game picks a game of each file, and a file that lacks it is named', () => {
  const { cwd } = folderWith({ 'one.txt': 'C2=5', 'two.pgn': GAMES });
  expect(bianqi(['convert', 'one.txt', 'none', 'two.pgn', '--to', 'uci', '--game', '2'], { cwd })).toEqual({
    status: 2,
    stdout: 'position startpos moves c4c5\n',
    stderr:
      'bianqi: one.txt: there is no game 2: the last is game 1\n' +
      "bianqi: cannot read 'none': there is no such file or folder\n",
  });
});

test('-o replaces a file, in which --encoding has settled the names', () => {
  const { cwd, read } = folderWith({ 'in.pgn': iconv.encode('[Red "이창호"] 1. C2=5 *', 'euc-kr'), 'out.pgn': 'old' });
  expect(bianqi(['convert', 'in.pgn', '--encoding', 'euc-kr', '-o', 'out.pgn'], { cwd }).status).toBe(0);
  expect(read('out.pgn')).toMatch(/\[Red "이창호"\].*1\. H2-E2 \*\n$/s);
  expect(readdirSync(cwd).sort()).toEqual(['in.pgn', 'out.pgn']);
});

test('-o never destroys its input, nor a file when nothing converts', () => {
  const { cwd, read } = folderWith({ 'in.pgn': GAMES, 'bad.pgn': 'no game' });
  linkSync(join(cwd, 'in.pgn'), join(cwd, 'alias.pgn'));
  const same = bianqi(['convert', 'in.pgn', '-o', 'alias.pgn'], { cwd });
  expect([same.status, same.stderr]).toEqual([
    2,
    "bianqi: cannot write 'alias.pgn': it is the file that is being read\n",
  ]);
  expect(bianqi(['convert', 'bad.pgn', '-o', 'in.pgn'], { cwd }).status).toBe(2);
  expect(read('in.pgn')).toBe(GAMES);
  expect(readdirSync(cwd).sort()).toEqual(['alias.pgn', 'bad.pgn', 'in.pgn']);
});

test('a folder or a pattern stands for its record files, in the order of their names', () => {
  const { cwd } = folderWith({});
  mkdirSync(join(cwd, 'games (old)', 'more'), { recursive: true });
  const files = { 'g10.PGN': 'P7+1', 'g2.pgn': 'C2=5', 'more/a.txt': 'E3+5', 'cover.jpg': '', '.hidden.pgn': '' };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, 'games (old)', name), text);
  const run = (input) => {
    const { status, stdout, stderr } = bianqi(['convert', input, '--to', 'uci'], { cwd });
    return [status, stdout.match(/\w+$/gm), stderr];
  };
  expect(run('games (old)')).toEqual([0, ['h3e3', 'c4c5', 'g1e3'], expect.stringMatching(/skipped '.*cover.jpg'/)]);
  expect(run('games (old)/*.pgn')).toEqual([0, ['h3e3', 'c4c5'], '']);
  expect(run('*.xqf')).toEqual([2, null, "bianqi: cannot read '*.xqf': no file matches it\n"]);
});

test("without --to, the output's name picks the format, and one that cannot be written is refused", () => {
  const { cwd, read } = folderWith({ 'in.pgn': 'C2=5' });
  expect(bianqi(['convert', 'in.pgn', '-o', 'a.SVG'], { cwd }).status).toBe(0);
  expect(read('a.SVG')).toContain('<svg');
  for (const name of ['a.png', 'a.xqf']) {
    expect(bianqi(['convert', 'in.pgn', '-o', name], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('cannot be written'),
    });
  }
  expect(readdirSync(cwd).sort()).toEqual(['a.SVG', 'in.pgn']);
});

test('a guessed encoding is named, and --output-encoding names the characters that it lacks', () => {
  const { cwd } = folderWith({ 'in.pgn': iconv.encode('[Red "胡荣华"] 1. 炮二平五 *', 'gbk') });
  const run = (encoding) =>
    bianqi(['convert', 'in.pgn', '--to', 'chinese', '--output-encoding', encoding, '-o', 'out'], { cwd });
  expect(run('gbk').stderr).toMatch(/^bianqi: in.pgn: notice: .* read as gb18030; .* --encoding\n$/);
  expect(iconv.decode(readFileSync(join(cwd, 'out')), 'gbk')).toMatch(/胡荣华.*炮二平五/s);
  expect(run('latin1').stderr).toContain("game 1: latin1 has no '胡荣华炮二平五'");
});

test('--partial keeps a game up to its illegal move, as does a --ply before that', () => {
  const broken = '[Red "X"]\n1. C2=5 H8+7 2. H2+4 1-0';
  expect(convert(broken, '--to', 'uci', '--partial')).toEqual({
    status: 0,
    stdout: 'position startpos moves h3e3 h10g8\n',
    stderr: expect.stringMatching(/warning: game 1, line 2, .* 'H2\+4'; the game is kept up to ply 2\n$/),
  });
  expect(convert(broken, '--to', 'uci', '--ply', '1').stdout).toBe('position startpos moves h3e3\n');
});
