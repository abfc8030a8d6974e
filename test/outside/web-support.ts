// Drives the web page in Chromium, as a player does.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { Game } from '../../src/game/game.js';
import { loadVariant } from '../../src/variants/registry.js';
import { BIN } from '../support/cli.js';
import { program } from './programs.js';

/** No name resolves, so the browser can reach nothing but the test's own server. */
const OFFLINE = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server', '--disable-quic'];

export const launch = () =>
  chromium.launch({ executablePath: program('chromium'), args: [...OFFLINE, '--disable-gpu'] });

/** Starts `bianqi web`, and gives the address that it prints. */
export async function serve(args: string[] = [], command = BIN) {
  const server = spawn(process.execPath, [command, 'web', '--port', '0', '--no-open', ...args]);
  const [address] = await once(createInterface(server.stdout), 'line');
  return { address: address as string, stop: () => void server.kill() };
}

/** A page with storage of its own. The test fails if it logs an error, opens an alert, or asks for an outside address. */
export async function visit(browser: Browser, address: string, options: BrowserContextOptions = {}) {
  const context = await browser.newContext({ locale: 'en', reducedMotion: 'reduce', ...options });
  context.setDefaultTimeout(30_000);
  const faults: string[] = [];
  const [site] = address.split('#');
  context.on(
    'request',
    (request) => request.url().replace('blob:', '').startsWith(new URL(site).origin) || faults.push(request.url()),
  );
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('dialog', (dialog) => faults.push(dialog.message()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(address);
  await page.locator('main > *').first().waitFor();
  return page;
}

/** One browser and one server for all the tests of a file. Gives a function that opens an address, or a part after `#`. */
export function sharedSite() {
  let browser: Browser;
  let server: Awaited<ReturnType<typeof serve>>;
  beforeAll(async () => {
    server = await serve();
    browser = await launch();
  });
  afterAll(async () => {
    server?.stop();
    await browser?.close();
  });
  // A small window is cheaper to paint.
  return (address = '', options: BrowserContextOptions = {}) =>
    visit(browser, new URL(address, server.address).href, {
      viewport: { width: 800, height: 560 },
      ...options,
    });
}

/** A screen that starts no worker and fetches no pictures, from which to open a file. */
export const QUIET_SCREEN = '#edit=minixiangqi';

export const fenAfter = (id: string, ...moves: string[]) => new Game(loadVariant(id), { moves }).fen();

/** Follows a link within the page, and waits until the screen that it names is drawn. */
export const goTo = (page: Page, hash: string) =>
  page.evaluate((target) => {
    location.hash = target;
    return new Promise((resolve) => setTimeout(resolve));
  }, hash);

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const tab = (page: Page, name: string | RegExp) => page.getByRole('tab', { name }).click();
export const movesOn = (page: Page) => page.locator('.moves button').allTextContents();

/** The FEN of the position that is drawn. */
export const fenOn = async (page: Page) => (await page.locator('.board desc').textContent())?.replace(/^\S+: /, '');

export const until = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 60_000, interval: 25 });

export async function centreOf(page: Page, cell: string): Promise<[number, number]> {
  return page.evaluate((name) => {
    const { x, y, width, height } = document.querySelector(`[data-cell="${name}"] circle`).getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }, cell);
}

export async function click(page: Page, ...cells: string[]) {
  for (const cell of cells) await page.mouse.click(...(await centreOf(page, cell)));
}

export async function drag(page: Page, from: [number, number], to: [number, number]) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 2 });
  await page.mouse.up();
}

/** Makes a legal move of the game with the mouse. If the page asks which move is meant, it takes the first. */
export async function clickMove(page: Page, game: Game, move: string) {
  const { type, from, to } = game.moveInfo(move);
  if (type === 'pass' || type === 'draw') return page.locator('.off-board').first().click();
  await click(page, ...(type === 'move' ? [from, to] : [to]));
  if (await page.evaluate(() => document.querySelector('dialog') !== null))
    await page.locator('dialog button').first().click();
}

export const openFile = (page: Page, name: string, content: string | Buffer) =>
  page.locator('nav input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

/** The file that a button saves. */
export async function saved(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path());
}
