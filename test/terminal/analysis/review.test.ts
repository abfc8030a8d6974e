import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { drawChart } from '../../../src/diagram/text/score-chart.js';
import { Game } from '../../../src/game/game.js';
import { parseRecords } from '../../../src/records/reader.js';
import { classifyMove } from '../../../src/session/judge.js';
import { playTypedMoves } from '../../../src/session/typed-moves.js';
import { formatLines } from '../../../src/terminal/analysis/lines.js';
import { reviewRecord } from '../../../src/terminal/analysis/records.js';
import { loadVariant } from '../../../src/variants/registry.js';
import { localEngine } from '../play/support.js';

const style = { colour: false, letters: true, language: 'en' };

async function reviewed(pgn: string, { engine = localEngine(), isStopped = () => false, depth = 3 } = {}) {
  const progress = { show() {}, clear() {} };
  return reviewRecord(parseRecords(pgn)[0].record, 1, { engine, limits: { depth }, progress, style, isStopped });
}

const SCHOLAR = '[White "A"]\n\n1. e4 e5 2. Bc4 {Mine.} Nc6 (2... Nf6) 3. Qh5 Nf6 4. Qxf7# 1-0';

describe('a review', () => {
  test('marks the blunder, with scores for the first seat', async () => {
    const { report } = await reviewed(SCHOLAR);
    expect(report).toMatch(/3\.\.\. Black Nf6\?\? +#1 {2}blunder: allows mate in one \(Qxf7#\);/);
    expect(report).toMatch(/4\. White Qxf7# +#1\n/);
    expect(report).toMatch(/White: .* blunders 0\nBlack: .* blunders 1\n/);
  });

  test("keeps the record's notes in its PGN, and replaces its own", async () => {
    const { pgn } = await reviewed((await reviewed(SCHOLAR)).pgn);
    const { moves, tags } = parseRecords(pgn)[0].record;
    expect(moves[2].comments).toEqual(['Mine.', expect.stringMatching(/^\[%eval -?\d+\.\d\d\]/)]);
    expect(moves[3].variations[0][0].text).toBe('g8f6');
    expect([moves[5].nags, moves[5].variations.length, tags.Annotator]).toEqual([[4], 1, 'bianqi']);
  });

  test('judges each seat by what it had seen', async () => {
    const engine = localEngine();
    await reviewed('[Variant "jieqi"]\n\n1. b3b10Pr h8h1nC 2. a4a5R *', { engine, depth: 1 });
    const histories = new Set(engine.asked.map(({ moves }) => moves.join(' ')));
    expect([...histories]).toEqual(['', 'b3b10P', 'b3b10Pr h8h1n']);
  });

  test.each([
    ['banqi', 'a1a1K b1b1p c1c1A b1a1', 1],
    ['marseillais', 'e4 e5 d5 Nf3 Nxe5', 1],
    ['sanguo', 'a4a5 a9a10 a14a15 c4c5', 3],
  ])('of %s writes a record that reads back', async (variant, moves, charts) => {
    const { report, pgn } = await reviewed(`[Variant "${variant}"]\n\n1. ${moves} *`, { depth: 2 });
    expect(report.match(/The score for/g)).toHaveLength(charts);
    expect(parseRecords(pgn)[0].record.moves).toHaveLength(moves.split(' ').length);
  });

  test('that is stopped keeps what it has judged, and every move', async () => {
    const engine = localEngine();
    const { report, pgn } = await reviewed(SCHOLAR, {
      engine,
      isStopped: () => engine.asked.at(-1)?.moves.length === 2,
    });
    expect(report).toContain('Stopped after 2 of 7 plies.');
    expect([pgn.match(/%eval/g)?.length, parseRecords(pgn)[0].record.moves.length]).toEqual([2, 7]);
  });

  test('forgives a slower win', () => {
    const fault = (best: number, played: number) => classifyMove({ cp: best }, { cp: played })?.name;
    expect([fault(0, -50), fault(0, -120), fault(0, -220), fault(0, -400), fault(30_000, 1200)]).toEqual([
      undefined,
      'inaccuracy',
      'mistake',
      'blunder',
      undefined,
    ]);
  });
});

describe('a chart', () => {
  const points = (scores: number[]) => scores.map((cp, index) => ({ moveNumber: 1 + (index >> 1), score: { cp } }));

  test('has a bar for each score', () => {
    expect(drawChart(points([0, 30, 150, 9000, -100]), style)).toEqual([
      '   +6          ###',
      '   +3          ###',
      ' +1.5       ######',
      ' +0.5    ...######',
      '    0 ---------------',
      ' -0.5             ###',
      " -1.5             '''",
      '   -3',
      '   -6',
      '      1     2     3',
    ]);
  });

  test.each([1, 72, 73, 74, 1000])('of %i plies fits the screen, and keeps a mark', (count) => {
    const all = points(new Array(count).fill(700));
    const rows = drawChart([{ ...all[0], mark: '?' }, ...all.slice(1)], style);
    expect(Math.max(...rows.map((row) => stringWidth(row)))).toBeLessThan(80);
    expect(rows[4].match(/\?/g)).toHaveLength(1);
  });
});

describe('a position', () => {
  const xiangqi = loadVariant('xiangqi');

  test('is reached by numbered moves in any notation', () => {
    expect(playTypedMoves(new Game(xiangqi), ['1.', '炮二平五', 'H9-G7', '2.H2+3']).moves).toEqual([
      'h3e3',
      'h10g8',
      'h1g3',
    ]);
    expect(() => playTypedMoves(new Game(xiangqi), ['h3e3', 'h3e3'])).toThrow(/illegal move 'h3e3': .*h3.* \(ply 2\)/);
    expect(() => playTypedMoves(new Game(loadVariant('jieqi')), ['P9+1'])).toThrow('is a reveal');
  });

  test("has its lines in the player's notation, and is left as it was", () => {
    const game = playTypedMoves(new Game(xiangqi), ['h3e3']);
    const [fen, line] = [
      game.fen(),
      { depth: 3, nodes: 1234, time: 50, score: { cp: -5 }, pv: ['h10g8', 'h1g3', 'i10h10'] },
    ];
    expect(formatLines(game, [line], { style: { ...style, language: 'zh-Hant' } })[0]).toBe(
      '1) -0.05  1... 馬８進７ 2. 馬二進三 車９平８',
    );
    expect(game.fen()).toBe(fen);
  });
});
