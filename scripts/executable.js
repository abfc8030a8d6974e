// Builds one file that runs without Node: a copy of this Node, with the built product inside it.
// Usage: npm run executable [-- FOLDER]
import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import postject from 'postject';

/** Node looks for this word in its own file, to learn whether a program has been put there. */
const FUSE = 'NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2';

const root = fileURLToPath(new URL('..', import.meta.url));
const usualFolder = join(root, 'dist', 'executable');
const folder = resolve(process.argv[2] ?? usualFolder);
const target = join(folder, process.platform === 'win32' ? 'bianqi.exe' : 'bianqi');

/** A single executable takes one CommonJS script, in which there is no `import.meta`. */
async function bundle(entry, define = {}) {
  const { outputFiles } = await build({
    entryPoints: [join(root, entry)],
    bundle: true,
    write: false,
    platform: 'node',
    format: 'cjs',
    target: 'node20',
    banner: { js: "'use strict';" },
    define: { 'import.meta.url': 'undefined', ...define },
  });
  return outputFiles[0].text;
}

async function makeBlob(scratch) {
  const [main, output, config] = ['main.cjs', 'blob', 'config.json'].map((name) => join(scratch, name));
  const worker = await bundle('dist/worker.js');
  writeFileSync(main, await bundle('scripts/executable-entry.js', { BUNDLED_WORKER: JSON.stringify(worker) }));
  writeFileSync(config, JSON.stringify({ main, output, disableExperimentalSEAWarning: true, useCodeCache: true }));
  execFileSync(process.execPath, ['--experimental-sea-config', config], { stdio: 'pipe' });
  return readFileSync(output);
}

async function assemble(blob) {
  mkdirSync(folder, { recursive: true });
  // The rest of dist/ is published, and this is a hundred megabytes for one platform.
  if (folder === usualFolder) writeFileSync(join(folder, '.npmignore'), '*\n');
  rmSync(target, { force: true });
  copyFileSync(process.execPath, target);
  chmodSync(target, 0o755);
  const isMac = process.platform === 'darwin';
  if (isMac) execFileSync('codesign', ['--remove-signature', target]);
  await postject.inject(target, 'NODE_SEA_BLOB', blob, { sentinelFuse: FUSE, machoSegmentName: 'NODE_SEA' });
  if (isMac) execFileSync('codesign', ['--sign', '-', target]);
}

const scratch = mkdtempSync(join(tmpdir(), 'bianqi-'));
try {
  await assemble(await makeBlob(scratch));
  console.log(target);
} catch (error) {
  console.error(`The executable could not be built: ${error.message}`);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
