// Compiles the AssemblyScript programs into TypeScript modules that hold them.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { transformSync } from 'esbuild';

const NOTICE = '// Built from assembly/ by scripts/assemble.js.';
const OPTIONS = '-O3 --noAssert --runtime stub --importMemory --noExportMemory --outFile program.wasm';
const SIMD = '--enable simd';
/** What wasm2js cannot translate, or translates badly. */
const SCALAR = '--disable bulk-memory,sign-extension,nontrapping-f2i';
/** Keeps the functions' names, for a profile. */
const NAMES = process.env.BIANQI_PROFILE ? ' --debug' : '';

const filesIn = (folder) => readdirSync(folder).map((name) => join(folder, name));

function isCurrent(folder, output) {
  const shared = filesIn(folder).filter((path) => /(constants|memory-map|structs|tuning)\.ts$/.test(path));
  const sources = [...filesIn(join(folder, 'assembly')), ...shared, fileURLToPath(import.meta.url)];
  return existsSync(output) && sources.every((source) => statSync(source).mtimeMs < statSync(output).mtimeMs);
}

async function compile(folder, features) {
  const { main } = await import('assemblyscript/asc');
  let binary;
  const { error } = await main(['assembly/index.ts', '--baseDir', folder, ...`${OPTIONS} ${features}`.split(' ')], {
    stderr: process.stderr,
    // A decorator on a function is no TypeScript, and the formatter would refuse it.
    readFile(name, base) {
      const path = resolve(base, name);
      return existsSync(path) ? readFileSync(path, 'utf8').replace(/^\/\/ @inline(?=\r?$)/gm, '@inline') : null;
    },
    writeFile(_, bytes) {
      binary = bytes;
    },
  });
  if (error) process.exit(1);
  return binary;
}

/** Writes `binary.ts`, which holds the folder's program in WebAssembly with SIMD. */
export async function assemble(folder) {
  const output = join(folder, 'binary.ts');
  if (isCurrent(folder, output)) return;
  const base64 = Buffer.from(await compile(folder, SIMD + NAMES)).toString('base64');
  writeFileSync(output, `${NOTICE}\nexport const BINARY: string = '${base64}';\n`);
}

/** Writes `scalar.binary.js`, the same program in JavaScript. As TypeScript, its `a < b | c > (d)` would be a generic call. */
export async function assembleScalar(folder) {
  const output = join(folder, 'scalar.binary.js');
  if (isCurrent(folder, output)) return;
  const compiler = createRequire(import.meta.url).resolve('assemblyscript/package.json');
  const wasm2js = join(dirname(createRequire(compiler).resolve('binaryen')), 'bin', 'wasm2js');
  const scratch = mkdtempSync(join(tmpdir(), 'bianqi-'));
  try {
    const [wasm, js] = [join(scratch, 'scalar.wasm'), join(scratch, 'scalar.js')];
    writeFileSync(wasm, await compile(folder, SCALAR));
    execFileSync(process.execPath, [wasm2js, wasm, '-O1', '--emscripten', '-o', js], { stdio: 'inherit' });
    const { code } = transformSync(readFileSync(js, 'utf8'), { minify: true });
    writeFileSync(output, `${NOTICE}\n${code}export { instantiate };\n`);
    // An earlier build's, which the compiler would prefer.
    rmSync(join(folder, 'scalar.binary.ts'), { force: true });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
