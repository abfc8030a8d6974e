import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';
import { VERSION } from '../src/io/version.js';
import { MECHANICS } from '../src/mechanics/list.js';
import { allGames } from '../src/variants/registry.js';
import { ROOT } from './support/cli.js';

/** The folders that run in a web page too. */
const PORTABLE =
  'definition i18n kernel core mechanics notation variants diagram game records eval search explain session';
const LAYERS = `${PORTABLE} io library engine web protocol terminal lab cli`.split(' ');
const SOURCE = join(ROOT, 'src');

const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.tsx?$/.test(name) && name.includes(sep) && !name.endsWith('binary.ts'))
  .map((name) => {
    const text = readFileSync(join(SOURCE, name), 'utf8');
    const imports = [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, target]) => target);
    return { name, text, imports, layer: LAYERS.indexOf(name.split(sep)[0]) };
  });

test('a folder imports only from those above it', () => {
  expect(new Set(files.map(({ layer }) => layer))).toEqual(new Set(LAYERS.keys()));
  const upward = files.flatMap(({ name, imports, layer }) =>
    imports
      .filter((target) => target.startsWith('.'))
      .map((target) => relative(SOURCE, join(SOURCE, dirname(name), target)))
      .filter((target) => !LAYERS.slice(0, layer + 1).includes(target.split(sep)[0]))
      .map((target) => `${name} imports ${target}`),
  );
  expect(upward).toEqual([]);
});

test('nothing from the definitions to the sessions needs Node', () => {
  const portable = files.filter(({ layer }) => layer <= LAYERS.indexOf('session'));
  expect(
    portable.filter(({ imports }) => imports.some((target) => target.startsWith('node:'))).map(({ name }) => name),
  ).toEqual([]);
});

/** The files that a file needs at run time. Imports of types alone vanish, and a dynamic import runs later. */
function valueImports(name: string): string[] {
  const text = readFileSync(join(SOURCE, name), 'utf8');
  return [...text.matchAll(/^(?:import|export) (?!type )[^;'=]*?from '([^']+)'/gm)].map(([, target]) =>
    target.startsWith('.') ? join(dirname(name), target).replace(/\.js$/, '.ts') : target,
  );
}

/** Follows value imports depth first. Gives all that the files load, and each circle found on the way. */
function loadedBy(entries: string[], importsOf = valueImports) {
  const [loaded, circles] = [new Set<string>(), []];
  const visit = (name: string, path: string[]) => {
    if (path.includes(name)) circles.push([...path.slice(path.indexOf(name)), name].join(' > '));
    if (loaded.has(name)) return;
    loaded.add(name);
    if (name.endsWith('.ts') && !name.endsWith('binary.ts'))
      for (const target of importsOf(name)) visit(target, [...path, name]);
  };
  for (const name of entries) visit(name, []);
  return { loaded: [...loaded], circles };
}

test('there is no import circle among values', () => {
  const example = { 'a.ts': ['b.ts'], 'b.ts': ['a.ts'] };
  expect(loadedBy(['a.ts'], (name) => example[name]).circles).toEqual(['a.ts > b.ts > a.ts']);
  // AssemblyScript is compiled as a whole, so the order in which its files load does not matter.
  const modules = files.map(({ name }) => name).filter((name) => !/assembly|^kernel/.test(name));
  expect(loadedBy(modules).circles).toEqual([]);
});

test('the entries for a web page load nothing from Node, and only the text entry loads the text libraries', () => {
  const [browser, text] = ['browser.ts', 'text.ts'].map((entry) => loadedBy([entry]).loaded);
  expect([...browser, ...text].filter((name) => /^node:|iconv/.test(name))).toEqual([]);
  expect(text).toEqual(expect.arrayContaining(['chalk', 'string-width']));
  expect(loadedBy(['index.ts']).loaded.filter((name) => ['chalk', 'string-width'].includes(name))).toEqual([]);
});

test('the core, the mechanics, the evaluation and the search name no game', () => {
  // "Losing" is also plain English, so only its use as a string counts.
  const names = allGames().map(({ id }) => (id === 'losing' ? `'${id}'` : `\\b${id}\\b`));
  const pattern = new RegExp(names.join('|'), 'i');
  const general = files.filter(({ layer }) =>
    ['kernel', 'core', 'mechanics', 'eval', 'search'].includes(LAYERS[layer]),
  );
  expect(general.length).toBeGreaterThan(50);
  expect(general.flatMap(({ name, text }) => pattern.exec(text)?.map((found) => `${name}: ${found}`) ?? [])).toEqual(
    [],
  );
});

/** The files that are neither a mechanic nor a game. */
const outsiders = files.filter(({ layer }) => !['mechanics', 'variants'].includes(LAYERS[layer]));

test('only the mechanics and the games name a mechanic', () => {
  // These are also a type of move, a player's command, an option, a subcommand and a kind of odds.
  const homonyms =
    /^(pass|flip) in (game.inspect|explain.(moves|ply-in-words)|session.move-input|web.page|terminal.play|i18n|cli.picture)|^merge in cli|^first-move in (session.odds|i18n.names)/;
  const named = outsiders.flatMap(({ name, text }) =>
    MECHANICS.filter(({ id }) => new RegExp(`['"]${id}['"]`).test(text)).map(({ id }) => `${id} in ${name}`),
  );
  expect(named).toContain(`pass in ${join('game', 'inspect.ts')}`);
  expect(named.filter((each) => !homonyms.test(each))).toEqual([]);
  const looksUp = ({ name, text }) =>
    /hasRule\(|rules\.\w+\(\(\{ id\b/.test(text) && name !== join('definition', 'check.ts');
  const importsOne = ({ imports }) => imports.some((target) => target.includes('/mechanics/'));
  expect(outsiders.filter((file) => looksUp(file) || importsOne(file)).map(({ name }) => name)).toEqual([]);
});

test('each mechanic has a module of its name, and is in the list', () => {
  const declared = files.flatMap(({ name, text }) => (text.includes('= defineMechanic(') ? name : []));
  expect(MECHANICS.map(({ id }) => join('mechanics', `${id}.ts`)).sort()).toEqual(declared.sort());
});

test('the version is the package’s', () => {
  expect(VERSION).toBe(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version);
});
