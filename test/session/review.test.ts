import { expect, test } from 'vitest';
import { parseRecords } from '../../src/records/reader.js';
import { classifyMove } from '../../src/session/judge.js';
import { extractPuzzles } from '../../src/session/puzzles.js';
import { accuracyOf, reviewGame, SeatViews } from '../../src/session/review.js';
import { formatHtmlReport } from '../../src/session/review-html.js';
import { formatRemark } from '../../src/session/review-reasons.js';
import { summarisePlayers } from '../../src/session/review-summary.js';
import { localEngine } from '../terminal/play/support.js';

const display = { style: { colour: false, letters: true, language: 'en' } };
const review = (pgn: string, depth = 3) =>
  reviewGame(parseRecords(pgn)[0].record, { engine: localEngine(), limits: { depth } });
const remarkAt = ({ record, reviews }, ply: number) =>
  formatRemark(new SeatViews(record).at(ply), reviews[ply], display);
const mate = (moves: number) => ({ cp: Math.sign(moves) * (32_000 - 2 * Math.abs(moves)), mate: moves });

test.each([
  ['allows a mate in a lost game', { cp: -2000 }, mate(-9), 'mistake'],
  ['allows mate in one, when a longer mate is coming', mate(-4), mate(-1), 'mistake'],
  ['gives up a short mate in a won game', mate(2), { cp: 2000 }, 'mistake'],
  ['gives up a long mate', mate(9), { cp: 2000 }, 'inaccuracy'],
  ['puts off a short mate', mate(1), mate(3), 'inaccuracy'],
  ['defends as long as it can', mate(-3), mate(-3), undefined],
])('a move that %s', (_, best, played, fault) => {
  expect(classifyMove(best, played)?.name).toBe(fault);
});

test('a fault names the piece that is lost, or not won', async () => {
  const game = await review('[FEN "4k3/pppq4/8/8/8/8/PPP5/3R2K1 w - - 0 1"]\n[Variant "chess"]\n\n1. a3 Qd2 *');
  expect(remarkAt(game, 0)).toMatch(/^blunder: (loses a rook|misses the chance to win a queen).*better is Rxd7/);
  expect(remarkAt(game, 1)).toMatch(/^blunder: loses a queen \(Rxd2\)/);
});

test('accuracy falls with each loss, and leaves out forced moves', () => {
  const move = (best: number, played: number, isForced = false) => ({
    best: { score: { cp: best } },
    score: { cp: played },
    isForced,
  });
  expect(accuracyOf([move(50, 50)])).toBe(100);
  expect(accuracyOf([move(0, 0), move(0, -9000), move(0, 0, true)])).toBeCloseTo(50 + 50 * Math.exp(-2.5));
  expect(accuracyOf([move(0, 0, true)])).toBeUndefined();
});

test('a missed mate is in the report, the summary and the puzzles', async () => {
  const fen = '[Variant "chess"]\n[FEN "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"]\n';
  const games = [
    await review(`${fen}[White "Ann"]\n[Black "<script>"]\n\n1. Kf1 {<img src=x>} 0-1`),
    await review(`${fen}[White "ANN "]\n\n1. Ra8# 1-0`),
  ];
  expect(remarkAt(games[0], 0)).toContain('misses mate in one; better is Ra8#');
  expect(summarisePlayers(games, 'en')[0]).toMatchObject({ name: 'Ann', games: 2, wins: 1, losses: 1 });
  expect(games.flatMap(extractPuzzles)).toMatchObject([{ tags: { Puzzle: 'mate 1' }, moves: [{ text: 'a1a8' }] }]);
  const html = formatHtmlReport(games, display);
  expect(html).toMatch(/Summary by player.*&lt;script&gt;.*&lt;img src=x&gt;.*misses mate in one/s);
  expect(html).not.toMatch(/<script|<img|<link|href=|url\(/);
  expect([html.match(/<figure/g).length, html.match(/class="arrow"/g).length]).toEqual([1, 2]);
});
