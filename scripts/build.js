// Builds dist/ from the source: the WebAssembly programs and the shipped weights, as modules that hold their bytes; the
// TypeScript; bundles of the command, the worker and the library, which start much sooner than their modules would; and
// the web page. Only the bundles are published, with the few modules that they need: see `files` in package.json.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { constants, deflateRawSync } from 'node:zlib';
import { build, transformSync } from 'esbuild';
import { assemble, assembleScalar } from './assemble.js';
import { buildPage } from './build-page.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const require = createRequire(import.meta.url);
const filesIn = (folder) => readdirSync(folder).map((name) => join(folder, name));

/**
 * In a module, the weights go wherever the code does: into a web page's bundle, and into the single executable. They are
 * compressed, since they would otherwise be most of either.
 */
function embedWeights() {
  const files = filesIn(join(root, 'weights')).filter((path) => path.endsWith('.weights'));
  const packed = (path) =>
    deflateRawSync(readFileSync(path), { strategy: constants.Z_FILTERED, level: 9 }).toString('base64');
  const entries = files.map((path) => [basename(path, '.weights'), packed(path)]);
  const code = `import { inflateSync } from 'fflate/browser';
import { fromBase64 } from '../../kernel/wasm.js';
const FILES = new Map<string, string>(${JSON.stringify(entries)});
export function shippedFile(id: string): Uint8Array | undefined {
  const text = FILES.get(id);
  return text === undefined ? undefined : inflateSync(fromBase64(text));
}`;
  writeFileSync(join(root, 'src/eval/stored/binary.ts'), `// Built from weights/ by scripts/build.js.\n${code}\n`);
}

await assemble(join(root, 'src/kernel'));
await assembleScalar(join(root, 'src/kernel'));
await assemble(join(root, 'src/lab/train'));
embedWeights();
// Files whose source is gone would otherwise stay, and be published.
rmSync(join(root, 'dist'), { recursive: true, force: true });
const typescript = dirname(require.resolve('typescript/package.json'));
const { status } = spawnSync(process.execPath, [join(typescript, 'bin', 'tsc')], { cwd: root, stdio: 'inherit' });
process.exitCode = status === 0 ? 0 : 1;
copyFileSync(join(root, 'src/kernel/scalar.binary.js'), join(root, 'dist/kernel/scalar.binary.js'));

// Every thread needs this small package at once, and Node takes several milliseconds to import a CommonJS module.
const INLINED = 'fastest-levenshtein';
const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const external = Object.keys(dependencies).filter((name) => name !== INLINED);
const options = {
  absWorkingDir: root,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  external,
  minifyWhitespace: true,
  // Without the condition `module`, the weights stay in their files.
  conditions: [],
};

/** The kernel in JavaScript is large and seldom needed, so the command loads it only to start it. */
const lazyScalarKernel = {
  name: 'lazy-scalar-kernel',
  setup(bundler) {
    bundler.onLoad({ filter: /scalar\.binary\.js$/ }, ({ path }) => {
      const { code } = transformSync(readFileSync(path, 'utf8'), { format: 'cjs', minify: true });
      writeFileSync(join(root, 'dist', 'kernel', 'scalar.cjs'), code);
      const load = "createRequire(new URL('../', import.meta.url))";
      return {
        contents: `import { createRequire } from 'node:module'; export const instantiate = (imports) => ${load}('./kernel/scalar.cjs').instantiate(imports);`,
      };
    });
  },
};

/** One letter that is not ASCII doubles a file's size in memory, and slows its parsing. esbuild leaves them in tagged templates. */
const toAscii = (code) =>
  code.replace(/[\u0080-\uffff]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Chunks lie one folder deep, as the modules do, so that paths from `import.meta.url` hold in both. */
async function bundle(entryPoints, more) {
  const { outputFiles } = await build({
    ...options,
    entryPoints,
    outdir: 'dist',
    chunkNames: 'bundle/[name]-[hash]',
    plugins: [lazyScalarKernel],
    minify: true,
    write: false,
    allowOverwrite: true,
    ...more,
  });
  mkdirSync(join(root, 'dist', 'bundle'), { recursive: true });
  for (const { path, text } of outputFiles) writeFileSync(path, toAscii(text));
}

// Each is built alone, and the engine without the other commands, so that it is not split into many small chunks.
await bundle({ 'bundle/main': 'dist/cli/main.js' });
await bundle({ 'bundle/engine': 'dist/cli/main.js' }, { external: [...external, './program.js'] });
await bundle({ worker: 'dist/worker.js' });
// The library's entries share their chunks, so that they have the same classes and the same list of games. Whoever loads
// or bundles them decides where the weights come from.
await build({
  ...options,
  external: [...external, INLINED, '#shipped-weights'],
  entryPoints: ['dist/index.js', 'dist/browser.js', 'dist/text.js'],
  outdir: 'dist/api',
});
copyFileSync(require.resolve(`${INLINED}/LICENSE.md`), join(root, 'dist', 'bundle', `${INLINED}.LICENSE.md`));
await buildPage(root);
