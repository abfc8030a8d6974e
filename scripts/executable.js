// Builds one file that runs without Node: a copy of Node, with the built product inside it.
// Usage: npm run executable -- [FOLDER] [--node PATH/node.exe]
// With --node, it builds bianqi.exe for Windows from that node.exe, on any system.
import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import postject from 'postject';

/** Node looks for this word in its own file, to learn whether a program has been put there. */
const FUSE = 'NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2';
/** The signature of VS_FIXEDFILEINFO, which holds the version of a Windows program. */
const VERSION_RESOURCE = Buffer.from('bd04effe00000100', 'hex');

const root = fileURLToPath(new URL('..', import.meta.url));
const usualFolder = join(root, 'dist', 'executable');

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

/** Only a Node of the same major version can read the blob that this one writes. */
function checkWindowsNode(path) {
  const bytes = readFileSync(path);
  const at = bytes.lastIndexOf(VERSION_RESOURCE);
  if (bytes.toString('latin1', 0, 2) !== 'MZ' || at < 0 || !bytes.includes(`${FUSE}:0`)) {
    throw new Error(`${path} is not a node.exe of version 20 or later`);
  }
  const [theirs, ours] = [bytes.readUInt16LE(at + 10), Number.parseInt(process.versions.node, 10)];
  if (theirs !== ours) throw new Error(`${path} is Node ${theirs}, but this is Node ${ours}: use the same for both`);
}

/** Adding the blob would make the signature invalid, and virus scanners trust that less than no signature. */
function withoutSignature(bytes) {
  // In a 64-bit PE file, the header's fifth data directory gives the offset and size of the certificates.
  const header = bytes.readUInt32LE(0x3c);
  const directory = header + 168;
  const [offset, size] = [bytes.readUInt32LE(directory), bytes.readUInt32LE(directory + 4)];
  if (bytes.readUInt16LE(header + 24) !== 0x20b || offset + size !== bytes.length) return bytes;
  return bytes.fill(0, directory, directory + 8).subarray(0, offset);
}

/** V8's code cache shortens start-up, but is good only for the very Node that made it. */
async function makeBlob(scratch, useCodeCache) {
  const [main, output, config] = ['main.cjs', 'blob', 'config.json'].map((name) => join(scratch, name));
  const worker = await bundle('dist/worker.js');
  writeFileSync(main, await bundle('scripts/executable-entry.js', { BUNDLED_WORKER: JSON.stringify(worker) }));
  writeFileSync(config, JSON.stringify({ main, output, disableExperimentalSEAWarning: true, useCodeCache }));
  execFileSync(process.execPath, ['--experimental-sea-config', config], { stdio: 'pipe' });
  return readFileSync(output);
}

async function assemble(blob, node, target, platform) {
  mkdirSync(dirname(target), { recursive: true });
  rmSync(target, { force: true });
  if (platform === 'win32') writeFileSync(target, withoutSignature(readFileSync(node)));
  else copyFileSync(node, target);
  chmodSync(target, 0o755);
  const isMac = platform === 'darwin';
  if (isMac) execFileSync('codesign', ['--remove-signature', target]);
  await postject.inject(target, 'NODE_SEA_BLOB', blob, { sentinelFuse: FUSE, machoSegmentName: 'NODE_SEA' });
  if (isMac) execFileSync('codesign', ['--sign', '-', target]);
}

const scratch = mkdtempSync(join(tmpdir(), 'bianqi-'));
try {
  const { values, positionals } = parseArgs({ options: { node: { type: 'string' } }, allowPositionals: true });
  // npm runs a script in the package's folder, and says here where the user was.
  const typed = (path) => resolve(process.env.npm_lifecycle_event === 'executable' ? process.env.INIT_CWD : '', path);
  const isCross = values.node !== undefined;
  const [node, platform] = isCross ? [typed(values.node), 'win32'] : [process.execPath, process.platform];
  if (isCross) checkWindowsNode(node);
  const target = join(typed(positionals[0] ?? usualFolder), platform === 'win32' ? 'bianqi.exe' : 'bianqi');
  await assemble(await makeBlob(scratch, !isCross), node, target, platform);
  console.log(target);
} catch (error) {
  console.error(`The executable could not be built: ${error.message}`);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
