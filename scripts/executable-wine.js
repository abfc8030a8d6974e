// Tries bianqi.exe under Wine, in a new Wine prefix that is removed afterwards.
// Usage: npm run executable:wine -- --node PATH/node.exe [PATH/bianqi.exe]
// Node under Wine cannot use a Unix pipe, so the checks run under Wine too, in that node.exe, and report in a file.
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const TIMEOUT_MS = 600_000;
const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const typed = (path) => resolve(process.env.INIT_CWD ?? '', path);

const scratch = mkdtempSync(join(tmpdir(), 'bianqi-wine-'));
const log = join(scratch, 'log');
const env = {
  ...process.env,
  LC_ALL: 'C.UTF-8',
  WINEPREFIX: join(scratch, 'prefix'),
  WINEDEBUG: '-all',
  // Otherwise Wine offers to download Mono and Gecko, and adds entries to the desktop's menus.
  WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
};

function run(program, ...args) {
  const output = openSync(log, 'w');
  const stdio = ['ignore', output, output];
  const { error, status } = spawnSync(program, args, { cwd: scratch, env, stdio, timeout: TIMEOUT_MS });
  if (error) throw error.code === 'ENOENT' ? new Error('Wine is not installed') : error;
  return status;
}

try {
  const { values, positionals } = parseArgs({ options: { node: { type: 'string' } }, allowPositionals: true });
  if (values.node === undefined) throw new Error('give --node, with the node.exe that bianqi.exe was built from');
  copyFileSync(typed(positionals[0] ?? here('../dist/executable/bianqi.exe')), join(scratch, 'bianqi.exe'));
  copyFileSync(here('executable-checks.js'), join(scratch, 'checks.mjs'));
  // Node refuses to run on the Windows 7 that Wine may claim to be.
  run('wine', 'winecfg', '-v', 'win10');
  const status = run('wine', typed(values.node), 'checks.mjs');
  const report = join(scratch, 'report.txt');
  process.stdout.write(readFileSync(existsSync(report) ? report : log));
  if (status !== 0 || !existsSync(report)) throw new Error('a check failed');
} catch (error) {
  console.error(`bianqi.exe under Wine: ${error.message}`);
  process.exitCode = 1;
} finally {
  // This ends only the processes of our own prefix.
  spawnSync('wineserver', ['--kill'], { env });
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
