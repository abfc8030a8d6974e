// The package as a user gets it, installed outside the checkout.
import { cpSync, existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT, scratchFolder } from '../support/cli.js';
import { spawnEngine } from '../support/conversation.js';
import { program, run } from './programs.js';
import { click, launch, movesOn, serve, until, visit } from './web-support.js';

const LIBRARY_USER = `
  import { Engine, Game, loadVariant } from 'bianqi';
  const game = new Game(loadVariant('chess'), { moves: ['f2f3', 'e7e5', 'g2g4'] });
  const { move, lines } = await new Engine().search(game, { depth: 3 });
  console.log(move, lines[0].score.mate);`;

const npm = (cwd: string, ...args: string[]) =>
  run(program('npm'), [...args, '--prefer-offline', '--no-audit', '--no-fund'], { cwd });

/** A repository of the checkout's files as they stand, with nothing built. Building in the checkout would upset other tests. */
async function freshRepository() {
  const folder = scratchFolder();
  const git = (cwd: string, command: string) => run(program('git'), command.split(' '), { cwd });
  const files = (await git(ROOT, 'ls-files -z --cached --others --exclude-standard')).split('\0');
  for (const file of files.filter((each) => each !== '' && existsSync(join(ROOT, each)))) {
    cpSync(join(ROOT, file), join(folder, file));
  }
  await git(folder, 'init -q');
  await git(folder, 'add .');
  await git(folder, '-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -q -m copy');
  return folder;
}

async function installAndUse(source: string) {
  const project = scratchFolder();
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  await npm(project, 'install', source);

  const command = join(project, 'node_modules', '.bin', 'bianqi');
  expect(await run(command, ['perft', '3'], { cwd: project })).toContain('Nodes searched: 79666');
  const engine = spawnEngine([], [command]);
  engine.send('uci', 'position fen 4k4/R8/9/8p/9/9/9/9/9/1R1K5 w');
  expect(await engine.ask(/^bestmove/, 'go depth 5')).toBe('bestmove b0b9');

  writeFileSync(join(project, 'user.mjs'), LIBRARY_USER);
  expect(await run(process.execPath, ['user.mjs'], { cwd: project })).toBe('d8h4 1\n');

  // Only a bundler, and a Node without WebAssembly, need some of the published files.
  const stdin = { contents: "export * from 'bianqi/browser';", resolveDir: project };
  const { outputFiles } = await build({ stdin, bundle: true, platform: 'browser', write: false });
  expect(outputFiles[0].text).toContain('"minixiangqi"');
  const withoutWasm = ['--no-expose-wasm', command, 'perft', '2'];
  expect(await run(process.execPath, withoutWasm, { cwd: project })).toContain('Nodes searched: 1920');
  return command;
}

test('from the tarball of npm pack', { timeout: 600_000 }, async () => {
  const repository = await freshRepository();
  symlinkSync(join(ROOT, 'node_modules'), join(repository, 'node_modules'));
  const [{ filename: tarball, unpackedSize }] = JSON.parse(await npm(repository, 'pack', '--json', '--silent'));
  expect(unpackedSize).toBeLessThan(25e6);
  const { address, stop } = await serve(['xiangqi'], await installAndUse(join(repository, tarball)));
  onTestFinished(stop);
  const browser = await launch();
  onTestFinished(() => browser.close());
  // The first move is no part of the book, so the reply takes the worker and the weights.
  const page = await visit(browser, address);
  await click(page, 'e1', 'e2');
  await until(() => movesOn(page)).toHaveLength(2);
});

test('from a git URL', { timeout: 600_000 }, async () => {
  await installAndUse(`git+${pathToFileURL(await freshRepository()).href}`);
});
