// Bundles the web page into dist/page. The page and its workers share their chunks, so the rules are downloaded once.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

/** The licences of the packages that are in the bundle, which must go wherever it does. */
function licences(root, inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const texts = [...folders].sort().map((folder) => {
    const file = readdirSync(join(root, folder)).find((name) => /^licen[cs]e/i.test(name));
    return `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(join(root, folder, file), 'utf8')}`;
  });
  return [`bianqi\n\n${readFileSync(join(root, 'LICENSE'), 'utf8')}`, ...texts].join('\n\n');
}

export async function buildPage(root) {
  const source = (name) => join(root, 'src/web/page', name);
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: {
      index: source('index.html'),
      icon: source('icon.svg'),
      style: source('styles/index.css'),
      page: source('main.tsx'),
      'search-worker': source('engine/search-worker.ts'),
      'check-worker': source('check-worker.ts'),
    },
    outdir: 'dist/page',
    loader: { '.html': 'copy', '.svg': 'copy' },
    // The page fetches a game's weights when it is played, so none are bundled.
    alias: { '#shipped-weights': source('engine/fetched-weights.ts') },
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2022',
    charset: 'utf8',
    minify: true,
    metafile: true,
  });
  writeFileSync(join(root, 'dist/page/licences.txt'), licences(root, Object.keys(metafile.inputs)));
}
