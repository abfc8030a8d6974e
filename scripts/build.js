// Builds dist/ from the source: first the WebAssembly kernel, as a module that holds its bytes, then the TypeScript.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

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
