import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';
import { VERSION } from '../src/io/version.js';
import { allGames } from '../src/variants/registry.js';
import { ROOT } from './support/cli.js';

/** The folders that run in a web page too. */
const PORTABLE = 'definition core i18n mechanics notation variants game diagram records eval search explain session';
const LAYERS = `${PORTABLE} io engine protocol terminal lab cli`.split(' ');
const SOURCE = join(ROOT, 'src');

const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.ts') && name.includes(sep) && !name.endsWith('binary.ts'))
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

test('the core, the mechanics, the evaluation and the search name no game', () => {
  // "Losing" is also plain English, so only its use as a string counts.
  const names = allGames().map(({ id }) => (id === 'losing' ? `'${id}'` : `\\b${id}\\b`));
  const pattern = new RegExp(names.join('|'), 'i');
  const general = files.filter(({ layer }) => ['core', 'mechanics', 'eval', 'search'].includes(LAYERS[layer]));
  expect(general.length).toBeGreaterThan(50);
  expect(general.flatMap(({ name, text }) => pattern.exec(text)?.map((found) => `${name}: ${found}`) ?? [])).toEqual(
    [],
  );
});

test('the version is the package’s', () => {
  expect(VERSION).toBe(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version);
});
