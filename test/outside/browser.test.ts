import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { ROOT, scratchFolder } from '../support/cli.js';
import { program, run } from './programs.js';

const PAGE_SCRIPT = `
  import { Game, loadVariant, perft, Searcher, writeMove } from 'bianqi/browser';
  const xiangqi = loadVariant('xiangqi');
  const game = new Game(xiangqi, { fen: '4k4/R8/9/8p/9/9/9/9/9/1R1K5 w' });
  const { move, lines } = new Searcher().search(game, { depth: 5 });
  const found = [move, writeMove(game, move, 'chinese'), lines[0].score.mate, perft(new Game(xiangqi), 3)];
  document.body.textContent = [...found, typeof SharedArrayBuffer].join(' ');`;

const OFFLINE =
  '--disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync';

test('the browser entry bundles with no Node module, and finds a mate in Chromium', async () => {
  const folder = scratchFolder();
  // For this platform, an import of a Node module fails the build.
  const stdin = { contents: PAGE_SCRIPT, resolveDir: ROOT };
  await build({ stdin, bundle: true, platform: 'browser', outfile: join(folder, 'page.js') });
  const page = join(folder, 'page.html');
  writeFileSync(page, '<!doctype html><meta charset="utf-8"><body><script src="page.js"></script></body>');
  const flags = ['--headless', '--disable-gpu', ...OFFLINE.split(' '), `--user-data-dir=${join(folder, 'profile')}`];
  // Chromium will not start its sandbox as root.
  if (process.getuid?.() === 0) flags.push('--no-sandbox');
  const dom = await run(program('chromium'), [...flags, '--dump-dom', pathToFileURL(page).href]);
  expect(dom).toContain('<body>b1b10 车八进九 1 79666 undefined');
});
