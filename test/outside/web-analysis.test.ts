import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { parseRecords } from '../../src/records/reader.js';
import {
  button,
  click,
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
const ATTACK = '<img src=x onerror=alert(1)></title></svg><script>alert(2)</script>';

test('a hostile record stays text, and its variations, review and place outlast a reload', async () => {
  const page = await open(QUIET_SCREEN);
  const pgn = `[Event "${ATTACK}"]\n[White "${ATTACK}"]\n[Black "B"]\n\n{${ATTACK}} 1. f3 e5 2. g4 (2. e4 {${ATTACK}} Nf6) Qh4# 0-1\n`;
  await openFile(page, 'hostile.pgn', `${pgn}\n${pgn}`);
  await until(() => page.locator('.records button').first().textContent()).toContain(ATTACK);
  await tab(page, 'Review');
  await page.getByLabel('Time for each move').selectOption('0.1');
  await button(page, 'Review the game').click();
  await until(() => page.locator('.faults').textContent()).toMatch(/g4\?\? blunder: allows mate in one/);
  await button(page, 'Review the game').waitFor();
  await page.locator('.chart .ply').nth(1).click();
  expect(await fenOn(page)).toBe(fenAfter('chess', 'f2f3', 'e7e5'));
  expect(String(await saved(page, 'Report to print'))).not.toMatch(/<img|<script>alert/);
  await tab(page, 'Analysis');
  await button(page, '2... Nf6').click();

  await page.reload();
  await until(() => fenOn(page)).toBe(fenAfter('chess', 'f2f3', 'e7e5', 'e2e4', 'g8f6'));
  expect(await movesOn(page)).toContain('2. g4??');
  expect(await page.locator('.comment').allTextContents()).toEqual([ATTACK, ATTACK]);
  expect(await page.locator('.player').allTextContents()).toContain(ATTACK);
  await goTo(page, 'games');
  expect(await page.locator('.kept b').textContent()).toContain(ATTACK);
  expect(await page.locator('body script, img[src=x]').count()).toBe(0);
});

test('a record in GBK is read, the book is shown, and a broken file changes nothing', async () => {
  const page = await open(QUIET_SCREEN);
  await openFile(page, '棋谱.pgn', iconv.encode('[Red "胡荣华"]\n1. 炮二平五 马8进7 2. 马二进三 车9平8 *', 'gbk'));
  await until(() => movesOn(page)).toHaveLength(4);
  expect(await page.locator('.player').allTextContents()).toContain('胡荣华');
  await page.locator('.book button', { hasText: 'P7+1' }).click();
  await openFile(page, 'photo.png', Buffer.from([137, 80, 78, 71, 0, 0, 0, 0]));
  await until(() => page.getByRole('alert').textContent()).toMatch(/^photo.png cannot be opened: /);
  await tab(page, 'More');
  const [{ record }] = parseRecords(String(await saved(page, 'Save as PGN')));
  expect(record.moves[0].variations.flat().map(({ text }) => text)).toEqual(['c4c5']);
  expect(String((await saved(page, 'Picture (PNG)')).subarray(1, 4))).toBe('PNG');
});

test('a position is set up, outlasts a reload while it is illegal, is analysed, and has a link', async () => {
  const page = await open('#edit=xiangqi');
  const put = async (name: string, army: number, ...cells: string[]) => {
    await page.locator('.palette').nth(army).getByRole('button', { name }).click();
    await click(page, ...cells);
  };
  await button(page, 'Clear').click();
  await put('chariot', 0, 'a9', 'b1');
  await page.reload();
  await put('king', 0, 'd1');
  expect(await page.getByRole('status').textContent()).toMatch(/Black has 0 kings/);
  await put('king', 1, 'e10');
  await page.getByRole('link', { name: 'Analyse' }).click();
  await until(() => page.locator('.lines b').allTextContents()).toContain('#1');
  expect(await page.locator('.board .arrow').count()).toBeGreaterThan(0);
  await tab(page, 'More');
  const other = await open(await page.getByLabel('Link to this position').inputValue());
  expect(await fenOn(other)).toBe('4k4/R8/9/9/9/9/9/9/9/1R1K5 w - - 0 1');
});

test('the editor fills a hand, and a game goes on from its position', async () => {
  const page = await open('#edit=crazyhouse');
  await page.locator('.palette').first().getByRole('button', { name: 'knight' }).first().click();
  await page.getByLabel('in hand').selectOption('2');
  await page.reload();
  await page.getByRole('link', { name: 'Play' }).click();
  await button(page, 'Start').waitFor();
  expect(await fenOn(page)).toContain('[NN] w');
});

test('an inventor sees a fault by its line, and plays the mended game against the engine', async () => {
  const page = await open(QUIET_SCREEN);
  const file = (moves: string) =>
    `format: 1\nleaper:\n  parent: xiangqi\n  summary: ${ATTACK}\n  pieces:\n    horse: { moves: ${moves} }\n`;
  await openFile(page, 'mine.yaml', file('nN!'));
  await button(page, 'Line 6').waitFor();
  await page.getByLabel('Variant file', { exact: true }).fill(file('nNH'));
  await button(page, 'Play leaper').click();
  await tab(page, 'Rules');
  expect(await page.locator('.rules').textContent()).toContain(ATTACK);
  await click(page, 'b1', 'b4');
  await until(() => movesOn(page)).toHaveLength(2);
  await tab(page, 'More');
  const other = await open(await page.getByLabel('Link to this position').inputValue());
  expect(await fenOn(other)).toBe(await fenOn(page));
});
