// Playing on the web page, in Chromium. No test depends on the engine's choices.
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { Game } from '../../src/game/game.js';
import { parseRecords } from '../../src/records/reader.js';
import { formatGameEnd } from '../../src/session/game-end.js';
import { newSession } from '../../src/session/new-game.js';
import { parseSavedGame } from '../../src/session/parse-saved-game.js';
import { formatSavedGame } from '../../src/session/saved-game.js';
import { Session } from '../../src/session/session.js';
import { GAMES } from '../../src/variants/catalogue.js';
import { loadVariant } from '../../src/variants/registry.js';
import { bianqi, ROOT, scratchFolder } from '../support/cli.js';
import {
  button,
  centreOf,
  click,
  clickMove,
  drag,
  fenAfter,
  fenOn,
  goTo,
  movesOn,
  openFile,
  QUIET_SCREEN,
  saved,
  sharedSite,
  tab,
  until,
} from './web-support.js';

const open = sharedSite();
const status = (page: Page) => page.locator('.status').textContent();

async function savedSession(page: Page) {
  await tab(page, 'More');
  return new Session(parseSavedGame(String(await saved(page, 'Save the game'))));
}

test('a move can be made by clicking in every game of the gallery', async () => {
  const page = await open();
  const links = await page.locator('.boards a').evaluateAll((all) => all.map((link) => link.getAttribute('href')));
  expect(links).toEqual(GAMES.map(({ id }) => `#new=${id}`));
  expect(links.length).toBeGreaterThanOrEqual(39);
  for (const { id } of GAMES) {
    await goTo(page, `new=${id}&side=all`);
    const game = new Game(loadVariant(id));
    const moves = game.legalMoves().filter((each) => game.moveInfo(each).type !== 'pass');
    const move = moves[moves.length >> 1];
    await clickMove(page, game, move);
    const outcomes = game.outcomes(move);
    expect(
      outcomes.map((each) => fenAfter(id, each)),
      id,
    ).toContain(await fenOn(page));
  }
});

test.each(['xiangqi', 'banqi', 'banqi-three'])(
  'a whole game of %s against the engine',
  { timeout: 280_000 },
  async (id) => {
    const variant = loadVariant(id);
    // With a clock the engine does not pause before its moves.
    const start = newSession(variant, {
      seed: 1,
      level: 20,
      limits: { depth: 4 },
      clock: { time: 3_600_000, increment: 0 },
    });
    const [page, random] = [await open(QUIET_SCREEN), new Random(1)];
    await openFile(page, 'start.json', formatSavedGame(start.saved()));
    for (;;) {
      const turn = await page.waitForFunction(() => {
        const text = document.querySelector('.status .turn')?.textContent;
        return text && !text.includes('thinking') && { isOver: !document.querySelector('.mover') };
      });
      if ((await turn.jsonValue()).isOver) break;
      const game = new Game(variant, { fen: await fenOn(page) });
      await clickMove(page, game, random.pick(game.legalMoves()));
    }
    const [shown, listed] = [await status(page), await movesOn(page)];
    const session = await savedSession(page);
    expect([session.result().over, session.ending]).toEqual([true, undefined]);
    expect(shown).toContain(formatGameEnd(session, { language: 'en', colour: false, letters: false }));
    expect(listed).toHaveLength(session.plies.length);
    expect(new Set(session.plies.map(({ seat }) => seat)).size).toBe(variant.seats);
  },
);

test('by drag, keyboard and typing, with a refusal, a reload and undo, and on in the terminal', async () => {
  const page = await open('#new=xiangqi&side=all&clock=600');
  await drag(page, await centreOf(page, 'h3'), await centreOf(page, 'e3'));
  await click(page, 'h10');
  expect(await page.locator('.target').count()).toBe(2);
  await click(page, 'f9');
  expect(await status(page)).toMatch(/Not allowed: .*g10/);
  await page.getByLabel('Type a move').fill('馬8進7');
  await page.keyboard.press('Enter');
  await page.locator('.board').focus();
  for (const key of [
    'ArrowRight',
    'ArrowRight',
    'ArrowRight',
    'ArrowRight',
    'ArrowDown',
    'ArrowDown',
    'Enter',
    'ArrowUp',
    'Enter',
  ])
    await page.keyboard.press(key);
  const fen = fenAfter('xiangqi', 'h3e3', 'h10g8', 'e4e5');
  expect(await fenOn(page)).toBe(fen);

  await page.reload();
  await until(() => movesOn(page)).toEqual(['C2=5', 'H8+7', 'P5+1']);
  expect(await fenOn(page)).toBe(fen);
  expect(await page.locator('.clock').count()).toBe(2);
  await button(page, 'Undo').click();
  await tab(page, 'More');
  const folder = scratchFolder();
  writeFileSync(join(folder, 'game.json'), await saved(page, 'Save the game'));
  const env = { HOME: folder, XDG_STATE_HOME: folder, XDG_DATA_HOME: folder };
  bianqi(['play', '--resume', 'game.json'], { cwd: folder, env, input: 'h1g3\nsave later.json\nquit\n' });
  await openFile(page, 'later.json', readFileSync(join(folder, 'later.json')));
  await until(() => fenOn(page)).toBe(fenAfter('xiangqi', 'h3e3', 'h10g8', 'h1g3'));
});

test('by touch at a phone’s width, in Chinese, with a promotion and a drop', async () => {
  const page = await open('#new=shogi&side=all', {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    locale: 'zh-TW',
  });
  const touch = async (...cells: string[]) => {
    for (const cell of cells) await page.touchscreen.tap(...(await centreOf(page, cell)));
  };
  await touch('c3', 'c4', 'g7', 'g6', 'b2', 'h8');
  await page.locator('dialog button', { hasText: '+' }).tap();
  await touch('g9', 'h8');
  await page.locator('[data-piece="B"]').tap();
  await touch('e5');
  expect(await fenOn(page)).toBe(fenAfter('shogi', 'c3c4', 'g7g6', 'b2h8+', 'g9h8', 'B@e5'));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await tab(page, '規則');
  await page.getByLabel('語言').selectOption('zh-Hans');
  expect(await page.getByRole('tab', { selected: true }).textContent()).toBe('规则');
});

test('a captured face-down piece is shown only to its captor', async () => {
  const session = newSession(loadVariant('jieqi'), { side: 'all', seed: 1 });
  session.play(session.choices().find((_, index) => session.shown().legalMoves()[index] === 'b3b10'));
  const page = await open(QUIET_SCREEN);
  const seenBy = async (players: string[]) => {
    await openFile(page, 'game.json', formatSavedGame({ ...session.saved(), players, limits: { depth: 1 } }));
    await until(() => page.locator('.player').allTextContents()).toSatisfy(
      (names) => names.includes('you') === players.includes('engine') && names.length > 0,
    );
    await tab(page, 'More');
    return parseRecords(String(await saved(page, 'Save as PGN')))[0].record.moves[0].text;
  };
  const { text } = session.plies[0];
  expect(await seenBy(['person', 'person'])).toBe(text.slice(0, -1));
  expect(await fenOn(page)).toBe(session.shown().fen());
  expect(await seenBy(['person', 'engine'])).toBe(text);
});

test('the static site works under a sub-path, starts within 500 KB, and can stop a search without shared memory', async () => {
  const folder = scratchFolder();
  expect(
    bianqi([
      'web',
      'xiangqi',
      '--variants',
      join(ROOT, 'examples', 'jungle.yaml'),
      '--out',
      join(folder, 'club', 'chess'),
    ]).status,
  ).toBe(0);
  const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
  const sent = new Map<string, number>();
  const host = createServer(({ url }, response) => {
    const path = join(folder, url.replace(/\/$/, '/index.html'));
    if (!existsSync(path)) return response.writeHead(404).end();
    const body = gzipSync(readFileSync(path));
    sent.set(url, body.length);
    response.writeHead(200, { 'Content-Type': types[extname(path)] ?? '', 'Content-Encoding': 'gzip' }).end(body);
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void host.close());
  const page = await open(`http://127.0.0.1:${host.address().port}/club/chess/`);
  expect(await fenOn(page)).toBe(fenAfter('xiangqi'));
  expect([...sent.values()].reduce((sum, size) => sum + size)).toBeLessThan(500_000);
  const weights = () => [...sent.keys()].filter((url) => url.endsWith('.weights'));
  expect(weights()).toEqual([]);

  const endless = newSession(loadVariant('xiangqi'), {
    level: 20,
    limits: { movetime: 3_600_000 },
    moves: ['e1e2'],
    side: 'red',
  });
  await openFile(page, 'game.json', formatSavedGame(endless.saved()));
  await until(async () => weights()).toEqual(['/club/chess/weights/xiangqi.weights']);
  await until(async () => {
    await button(page, 'Move now')
      .click({ timeout: 500 })
      .catch(() => {});
    return movesOn(page);
  }).toHaveLength(2);

  await goTo(page, 'new=jungle');
  await click(page, 'a3', 'a4');
  await until(() => movesOn(page)).toHaveLength(2);
});
