// The files of the web page. The server and the static folder are two ways to deliver this one list.
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../definition/errors.js';
import { renderSvg } from '../diagram/svg.js';
import { phraseOf } from '../i18n/translate.js';
import { WEB_COMMAND } from '../i18n/web.js';
import { writeAtomically } from '../io/atomic-write.js';
import { quotePath, withFileErrors } from '../io/errors.js';
import { packagePath } from '../io/package-path.js';
import { parseFen } from '../notation/fen.js';
import { GAMES } from '../variants/catalogue.js';
import { allGames, loadVariant, type VariantFile, variantFiles } from '../variants/registry.js';
import { CONFIG_FILE, picturePath, type SiteConfig, weightsPath } from './site-config.js';

/** By its path within the site: a function that gives a file's content. */
export type Site = ReadonlyMap<string, () => string | Uint8Array>;

function pictureOf(id: string): string {
  const variant = loadVariant(id);
  return renderSvg(parseFen(variant, variant.definition.start), { viewer: 0, bare: true });
}

/** A site may be published, so it names each file without its folders. The names must stay distinct. */
function withoutFolders(files: readonly VariantFile[]): VariantFile[] {
  const names = files.map(({ name }) => basename(name));
  return files.map(({ text }, index) => ({
    name: names.indexOf(names[index]) === index ? names[index] : `${index + 1}/${names[index]}`,
    text,
  }));
}

/** The page, with the variant files that are loaded now. */
export function makeSite(start: Pick<SiteConfig, 'game' | 'language'> = {}): Site {
  const [page, weightsFolder] = [packagePath('dist/page'), packagePath('weights')];
  if (!page || !weightsFolder) throw new InputError(phraseOf(WEB_COMMAND.noPage));
  const weights = readdirSync(weightsFolder).flatMap((name) => /^(.+)\.weights$/.exec(name)?.[1] ?? []);
  const pictures = allGames().flatMap((each) => (GAMES.includes(each) ? each.id : []));
  const config: SiteConfig = { ...start, variantFiles: withoutFolders(variantFiles()), weights, pictures };
  return new Map<string, () => string | Uint8Array>([
    [CONFIG_FILE, () => JSON.stringify(config)],
    ...readdirSync(page).map((name) => [name, () => readFileSync(join(page, name))] as const),
    ...weights.map((id) => [weightsPath(id), () => readFileSync(join(weightsFolder, `${id}.weights`))] as const),
    ...pictures.map((id) => [picturePath(id), () => pictureOf(id)] as const),
  ]);
}

/** Writes a site into a folder. It replaces an earlier site of ours there, but no other file. */
export function writeSite(site: Site, folder: string): void {
  if (folder === '') throw new InputError(phraseOf(WEB_COMMAND.needsFolder));
  withFileErrors(phraseOf(WEB_COMMAND.cannotWrite, { folder: quotePath(folder) }), () => {
    const isThere = (path: string): boolean => existsSync(join(folder, path));
    const foreign = isThere(CONFIG_FILE) ? undefined : [...site.keys()].find(isThere);
    if (foreign) throw new InputError(phraseOf(WEB_COMMAND.foreignFile, { name: foreign }));
    for (const [path, content] of site) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeAtomically(join(folder, path), content());
    }
  });
}
