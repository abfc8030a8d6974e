import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { setUserFiles } from '../../src/variants/registry.js';
import { addVariantFile } from '../../src/variants/user-games.js';
import { formatRoute, parseRoute } from '../../src/web/page/route.js';
import { serveSite } from '../../src/web/server.js';
import { makeSite, writeSite } from '../../src/web/site.js';
import { CONFIG_FILE } from '../../src/web/site-config.js';
import { scratchFolder } from '../support/cli.js';

test('the server gives the files of its site, on 127.0.0.1 alone, and nothing else', async () => {
  const server = await serveSite(makeSite(), 0);
  onTestFinished(() => void server.close());
  const { address, port } = server.address();
  const statusOf = (path: string, options = {}) =>
    new Promise((resolve) =>
      request({ host: address, port, path, agent: false, ...options }, (reply) =>
        resolve(reply.resume().statusCode),
      ).end(),
    );
  expect(address).toBe('127.0.0.1');
  for (const path of ['/', '/page.js?v=1', '/weights/xiangqi.weights', '/boards/banqi.svg'])
    expect(await statusOf(path), path).toBe(200);
  for (const path of ['/../package.json', '/%2e%2e/index.js', '/weights/', '/constructor'])
    expect(await statusOf(path), path).toBe(404);
  expect(await statusOf('/', { method: 'POST' })).toBe(405);
  expect(await statusOf('/', { headers: { host: 'other.invalid' } })).toBe(403);
  await expect(serveSite(new Map(), port)).rejects.toThrow(`cannot listen on port ${port}: it is in use`);
});

test('a site holds the variant files without their folders', () => {
  const text = 'format: 1\nmine:\n  parent: xiangqi\n';
  addVariantFile({ name: '/home/someone/mine.yaml', text });
  onTestFinished(() => setUserFiles([]));
  const config = JSON.parse(makeSite({ game: 'mine' }).get(CONFIG_FILE)() as string);
  expect(config).toMatchObject({ game: 'mine', variantFiles: [{ name: 'mine.yaml', text }] });
});

test('writing a site replaces an earlier one, but not someone’s own page', () => {
  const site = (text: string) => new Map([CONFIG_FILE, 'index.html'].map((name) => [name, () => text]));
  const [ours, theirs] = [scratchFolder(), scratchFolder()];
  writeSite(site('old'), ours);
  writeSite(site('new'), ours);
  writeFileSync(join(theirs, 'index.html'), 'mine');
  expect(() => writeSite(site('new'), theirs)).toThrow(/index.html that bianqi did not write/);
  expect(() => writeSite(new Map(), '')).toThrow('--out needs the name of a folder');
  expect([ours, theirs].map((folder) => readFileSync(join(folder, 'index.html'), 'utf8'))).toEqual(['new', 'mine']);
});

test('a link keeps the plus signs of house rules and of promoted pieces', () => {
  const route = { game: 'xiangqi+pass', fen: '4k4/+P8[Nn] w - - 0 1', files: '[{"text":"a&b=#"}]' };
  expect(formatRoute(route)).toMatch(/^#game=xiangqi\+pass&fen=4k4\/%2BP8/);
  expect(parseRoute(formatRoute(route))).toEqual(route);
});
