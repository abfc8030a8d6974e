import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, scratchFolder } from '../support/cli.js';

test("the library's example runs", () => {
  const [, code] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs', 'library.md'), 'utf8'));
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', code], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  expect(stderr).toBe('');
  expect(stdout).toMatch(/^rnbakabnr\S+\/1C2C4\/9\/RNBAKABNR b - - 1 1 \d+ \* \d+\n[A-Z]\d[-+=]\d \{ cp: -?\d+ \}\n$/);
});

const node = (...args: string[]) => spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });

test('the example program draws a board and plays a move', () => {
  const { stdout, stderr } = node('examples/draw-and-play.js');
  expect(stderr).toBe('');
  expect(stdout).toMatch(/^r {2}n {2}b {2}a {2}k .*\nC2=5: cannon to e3\n[A-Z]\d[-+=]\d: \w+ to .*\(帥\)/s);
  const refused = node('examples/draw-and-play.js', 'chess', 'Qh5');
  expect([refused.status, refused.stderr]).toEqual([2, 'Qh5 is illegal: the queen is blocked at e2\n']);
});

test('every export and error code is documented', () => {
  const page = readFileSync(join(ROOT, 'docs', 'library.md'), 'utf8');
  const list = `console.log(...[await import('bianqi'), await import('bianqi/text')].flatMap(Object.keys))`;
  const names = node('--input-type=module', '-e', list).stdout.trim().split(' ');
  expect(names).toContain('drawText');
  const codes = readFileSync(join(ROOT, 'src', 'definition', 'errors.ts'), 'utf8').match(/(?<=\| ')[\w-]+/g);
  expect([...names, ...codes].filter((name) => !new RegExp(`\`(new )?${name}\\b`).test(page))).toEqual([]);
});

const TYPED_PROGRAM = `
  import { Engine, type ErrorCode, Game, InputError, loadVariant, type PieceInfo } from 'bianqi';
  import { drawText } from 'bianqi/text';
  const game = new Game(loadVariant('xiangqi'));
  export const used: [PieceInfo | undefined, string, ErrorCode] = [game.pieceAt('e1'), drawText(game), new InputError('').code];
  new Engine().search(game, { depth: game.variant.seats, signal: AbortSignal.abort() });
  // @ts-expect-error
  game.position;
  // @ts-expect-error
  game.arbiter;
  // @ts-expect-error
  game.variant.layout;
`;

test('the published types compile by themselves, and hide the internals', () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules', 'bianqi'), 'junction');
  writeFileSync(join(folder, 'user.mts'), TYPED_PROGRAM);
  const compilerOptions = { module: 'nodenext', strict: true, noEmit: true, types: [] };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  const { status, stdout } = node('node_modules/typescript/bin/tsc', '-p', folder);
  expect([stdout, status]).toEqual(['', 0]);
});
