// Builds dist/ from the source: the WebAssembly kernel, as a module that holds its bytes; the TypeScript; and bundles
// of the command and the worker, which start several times sooner than their many small modules would.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const kernel = join(root, 'src', 'core', 'kernel');
const binary = join(kernel, 'binary.ts');

function isKernelCurrent() {
  const assembly = readdirSync(join(kernel, 'assembly')).map((name) => join(kernel, 'assembly', name));
  const sources = [...assembly, join(kernel, 'memory-map.ts'), fileURLToPath(import.meta.url)];
  return existsSync(binary) && sources.every((source) => statSync(source).mtimeMs < statSync(binary).mtimeMs);
}

async function buildKernel() {
  const { main } = await import('assemblyscript/asc');
  const options = '-O3 --noAssert --runtime stub --importMemory --noExportMemory --enable simd --outFile kernel.wasm';
  const { error } = await main(['assembly/index.ts', '--baseDir', kernel, ...options.split(' ')], {
    stderr: process.stderr,
    writeFile(_, bytes) {
      const text = Buffer.from(bytes).toString('base64');
      writeFileSync(binary, `// Built from assembly/ by scripts/build.js.\nexport const BINARY: string = '${text}';\n`);
    },
  });
  if (error) process.exit(1);
}

if (!isKernelCurrent()) await buildKernel();
const typescript = dirname(createRequire(import.meta.url).resolve('typescript/package.json'));
const { status } = spawnSync(process.execPath, [join(typescript, 'bin', 'tsc')], { cwd: root, stdio: 'inherit' });
process.exitCode = status === 0 ? 0 : 1;

rmSync(join(root, 'dist', 'bundle'), { recursive: true, force: true });
// Chunks lie one folder deep, as the modules do, so that paths from `import.meta.url` hold in both.
await build({
  absWorkingDir: root,
  entryPoints: { 'bundle/main': 'dist/cli/main.js', worker: 'dist/worker.js' },
  outdir: 'dist',
  chunkNames: 'bundle/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
  allowOverwrite: true,
});
