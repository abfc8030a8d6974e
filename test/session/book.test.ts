import { describe, expect, test } from 'vitest';
import { Game } from '../../src/game/game.js';
import { parseRecords } from '../../src/records/reader.js';
import { recordOf } from '../../src/records/record.js';
import { bookKey, bookMoves, chooseBookMove } from '../../src/session/book/book.js';
import { BookBuilder } from '../../src/session/book/builder.js';
import { parseBook } from '../../src/session/book/file.js';
import { openingOf, shippedBook } from '../../src/session/book/shipped.js';
import { XIANGQI_OPENINGS } from '../../src/session/book/xiangqi.js';
import { Opponent } from '../../src/session/opponent.js';
import { playTypedMoves } from '../../src/session/typed-moves.js';
import { reportBookFaults } from '../../src/terminal/analysis/book-check.js';
import { loadVariant } from '../../src/variants/registry.js';
import { localEngine, played, start } from '../terminal/play/support.js';

const after = (moves: string, variant = 'xiangqi') => playTypedMoves(new Game(variant), moves.split(' '));

function built(pgn: string, { minGames = 1, plies = 24 } = {}) {
  const records = parseRecords(pgn).map(({ record }) => record);
  const builder = new BookBuilder(records[0].variant, plies);
  for (const record of records) builder.add(record);
  return builder.format(minGames);
}

const GAMES = ['C2=5 H8+7 H8+7 R9=8 1-0', 'H8+7 H8+7 C2=5 R9=8 1/2-1/2', 'C2=5 H8+7 H8+7 P7+1 1-0', 'C2=5 C8=5 *']
  .map((moves) => `[Event "Club"]\n\n1. ${moves}\n`)
  .join('\n');

describe('the shipped book', () => {
  const book = shippedBook(loadVariant('xiangqi'));
  const nameOf = (moves: string) => {
    const { variant, startFen, moves: plies } = recordOf(after(moves));
    return openingOf(variant, startFen, plies)?.name;
  };

  test('names each of its openings, their mirror images and their transpositions', () => {
    for (const { name, moves } of XIANGQI_OPENINGS) expect(nameOf(moves), moves).toBe(name);
    expect(nameOf('炮八平五 炮2平5')[2]).toMatch(/^顺/);
    expect(nameOf('炮二平五 马2进3 马二进三 马8进7 车一平二 车9平8 兵一进一')[2]).toBe('中炮对屏风马');
    expect(nameOf('帅五进一')).toBeUndefined();
  });

  test('opens most often with the central cannon, and follows its weights', () => {
    const { position } = new Game('xiangqi');
    const [first] = bookMoves(book, position);
    const picks = Array.from({ length: 200 }, (_, seed) => chooseBookMove(book, position, seed));
    expect(first.text).toBe('h3e3');
    expect(Math.abs(picks.filter((move) => move === first.move).length / 200 - first.share)).toBeLessThan(0.12);
  });

  test.each([0, 8, 20])('is played at level %i, with no search', async (level) => {
    const [engine, session] = [localEngine(), played(start('xiangqi', { level }), 'C2=5')];
    const move = await new Opponent(engine).choose(session);
    expect(bookMoves(book, after('C2=5').position).map((each) => each.move)).toContain(move);
    expect(engine.asked).toEqual([]);
  });

  test('is left in a repeated position, and is not for house rules', () => {
    expect(chooseBookMove(book, after('H2+3 H8+7 H3-2 H7-8').position, 1)).toBeUndefined();
    expect(bookMoves(book, new Game('xiangqi+free-legs').position)).toEqual([]);
  });
});

describe('a book of games', () => {
  const tallies = (text: string, moves: string, variant?: string) =>
    bookMoves(parseBook(text), after(moves, variant).position).map(({ text, tally, score, share }) => [
      text,
      Object.values(tally).join(' '),
      score,
      share,
    ]);

  test("counts each move's games and score for its player, across transpositions", () => {
    expect(tallies(built(GAMES), '')).toEqual([
      ['h3e3', '3 2 0 0', 1, 5 / 6],
      ['b1c3', '1 0 1 0', 0.5, 1 / 6],
    ]);
    expect(tallies(built(GAMES), 'C2=5 H8+7 H8+7')).toEqual([
      ['i10h10', '2 0 1 1', 0.25, 1],
      ['g7g6', '1 0 0 1', 0, 0],
    ]);
  });

  test('leaves out rare and late moves', () => {
    expect(tallies(built(GAMES, { minGames: 2 }), '')).toHaveLength(1);
    expect(parseBook(built(GAMES, { plies: 1 })).positions).toBe(1);
  });

  test.each([
    ['sanguo', 'a4a5 a9a10', 'a14a15'],
    ['banqi', 'a1a1K', 'b1b1p'],
    ['crazyhouse', 'e4 d5 exd5 Qxd5', 'P@e4'],
  ])('can be of %s', (variant, moves, last) => {
    const text = built(`[Variant "${variant}"]\n\n1. ${moves} ${last} *`);
    expect(tallies(text, moves, variant)).toEqual([
      [last.slice(0, variant === 'banqi' ? 4 : 6), '1 0 0 0', undefined, 1],
    ]);
  });

  test('keeps its keys, which files hold', () => {
    expect(bookKey(new Game('xiangqi').position)).toBe(4090251633189291);
  });

  test('is refused if it is damaged or too new, but not for its line ends', () => {
    const text = built(GAMES);
    const damaged = [
      text.slice(0, -9),
      text.slice(0, 40),
      text.replace(' 3 2 0 0', ' 3 3 0 0'),
      text.replace('xiangqi', 'chess'),
    ];
    for (const each of damaged) expect(() => parseBook(each)).toThrow('damaged');
    expect(() => parseBook(text.replace('"version":1', '"version":2'))).toThrow('format version 2');
    expect(() => parseBook(GAMES)).toThrow('not an opening book');
    expect(tallies(text.replaceAll('\n', ' \r\n'), '')).toEqual(tallies(text, ''));
  });

  test('has its faults found by a check', async () => {
    const book = parseBook(built('[Variant "chess"]\n\n1. f3 e5 2. g4 *'));
    const lines = [];
    const context = {
      engine: localEngine(),
      limits: { depth: 7 },
      progress: { show() {}, clear() {} },
      style: { language: 'en' },
    };
    expect(await reportBookFaults(book, after('f3 e5', 'chess'), context, (line) => lines.push(line))).toBe(1);
    expect(lines).toEqual([
      expect.stringMatching(/^1\. f3 e5 g4: #-1, against/),
      expect.stringContaining('checked: 1. Faults: 1.'),
    ]);
  });
});
