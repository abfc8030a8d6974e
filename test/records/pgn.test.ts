import { describe, expect, test } from 'vitest';
import { Game } from '../../src/game/game.js';
import { makePgn } from '../../src/records/pgn-writer.js';
import { RECORD_LIMITS, RecordReader } from '../../src/records/reader.js';
import { recordOf } from '../../src/records/record.js';
import { loadVariant } from '../../src/variants/registry.js';
import { contentOf, entriesOf, mainLine, onlyRecord, outcomes, outline } from './support.js';

const GOOD = '[Red "A"]\n1. C2=5 H8+7 *\n';
const PAIR = '[FEN "4k4/9/2P6/9/2P6/9/9/9/9/3K5 w"]\n';

describe('move text', () => {
  test('has comments, marks and nested variations', () => {
    const record = onlyRecord(`[Red "A"]
% a line for another program
{start} 1. C2=5! {one
two} $14 ({why not} 1.P7+1 P7+1 (1... C2=3?! ; rest (of) line
2. C2=5) 2. H8+7 1-0) (1. E3+5 (1. H2+3)) 1. ... H8+7 +- !!2.H2+3 0-1`);
    expect(record.comments).toEqual(['start']);
    expect(outline(record.moves)).toBe(
      'h3e3 $1 $14 {one\ntwo} ({why not} c4c5 g7g6 (b8c8 $6 {rest (of) line} h3e3) b1c3 {1-0}) (g1e3) (h1g3) h10g8 $18 $3 h1g3',
    );
    expect(record.result).toBe('0-1');
  });

  test.each([
    '1.炮二平五马８进７2.马二进三',
    '１．炮二平五　马８进７　２．马二进三',
    '1、炮二平五，马8进7。2、马二进三',
    '1 C2.5 1… h8+7 2 N2+3',
    'H2-E2 H8+7 Hg2',
    '1. h2e2 h9g7 2. h0g2',
    '1. h3e3 h10g8 2. h1g3',
    '1. h3-e3 h10-g8 2. h1-g3',
    '1. Che2 Hg7 2. Hg2',
    '1. Che3 Ng8 2. Ng3',
    '1. che3 ng8 2. h1g3',
    '1. CHE2 HG7 2. HG2',
  ])('%s', (text) => {
    expect(mainLine(onlyRecord(`[Event "x"]\n${text}`))).toBe('h3e3 h10g8 h1g3');
  });

  test('tells a move number from a soldier named by digits or a dot', () => {
    const fen = '[FEN "4k4/9/2P6/2P6/2P6/9/9/9/9/3K5 w"]';
    for (const text of ['27.6', '1.27.6', '1. .P=6', '1..P.6']) expect(mainLine(onlyRecord(fen + text))).toBe('c7d7');
  });

  test.each([
    ['', 'h3h6'],
    ['[Format "ICCS"]', 'h3h6'],
    ['[Format "SAN"]', 'h3h5'],
  ])('counts ranks as %j says', (tag, move) => {
    expect(mainLine(onlyRecord(`[Event "x"]${tag} 1. Ch5 *`))).toBe(move);
  });

  test.each(['Chinese', 'CN', 'WXF', 'ICCS', '', '-'])('is told by its shape under Format %j', (format) => {
    expect(mainLine(onlyRecord(`[Format "${format}"]\n1. 炮二平五 H9-G7 2. H2+3`))).toBe('h3e3 h10g8 h1g3');
  });

  test('takes the meaning of an ambiguous move that leaves the rest legal', () => {
    const [entry] = entriesOf(`${PAIR}1. P7+1 K5+1 2. C7-B7`);
    expect([mainLine(entry.record), entry.warnings]).toEqual(['c6c7 e10e9 c8b8', []]);
  });

  test('takes the front piece, with a warning, if either does', () => {
    const [entry] = entriesOf(`${PAIR}1. P7+1 K5=6`);
    expect(mainLine(entry.record)).toBe('c8c9 e10f10');
    expect(entry.warnings).toEqual(["game 1, line 2, move 1 (Red): 'P7+1' could be c8c9 or c6c7, and is read as c8c9"]);
  });

  test('gives up on a broken game with very many meanings', () => {
    const shuffle = 'R9=8 K5+1 R8=9 K5-1 '.repeat(200);
    const [entry] = entriesOf(`[FEN "4k4/9/9/9/9/R8/R8/9/9/3K5 w"] ${shuffle} C2=5`);
    expect(entry.error.message).toContain("move 401 (Red): illegal move 'C2=5'");
  });
});

describe('tags', () => {
  test.each([
    ['[White "A"] 1. e3', 'chess', 'e2e3'],
    ['[White ""] 1. e3', 'chess', 'e2e3'],
    ['[White "A"][Game "Chinese Chess"] 1. e4', 'xiangqi', 'e4e5'],
    ['[White "A"][FEN "4k4/9/9/9/9/9/9/9/9/2E2K1H1 r"] 1. H2+3', 'xiangqi', 'h1g3'],
    ['[variant "From Position"] 1. e4', 'chess', 'e2e4'],
    ['[Variant "Xiangqi+Pass"][FEN "-"] 1. e4', 'xiangqi+pass', 'e4e5'],
    ['[Variant "Banqi+chain-captures"] 1. c2c2r', 'banqi+chain-captures', 'c2c2r'],
  ])('%s', (text, id, moves) => {
    const record = onlyRecord(text);
    expect([record.variant.id, mainLine(record)]).toEqual([id, moves]);
  });

  test('a given game serves only the records that name none', () => {
    const entries = entriesOf('[Red "A"] 1. C2=5R *\n[Variant "chess"] 1. e4 *', 'jieqi');
    expect(outcomes(entries)).toEqual(['h3e3R', 'e2e4']);
  });

  test('are kept as they are, however they are quoted', () => {
    const { tags, result } = onlyRecord(
      String.raw`[Event "The "Big" Cup [A]"]${'\n'}[site "C:\games \"x\" \\"][White "Ｈｕ１"][constructor "x"][Result "红胜"]${'\n'}[Game ""]`,
    );
    expect(tags).toEqual({ Event: 'The "Big" Cup [A]', Site: 'C:\\games "x" \\', Red: 'Ｈｕ１', constructor: 'x' });
    expect(result).toBe('1-0');
  });
});

describe('games', () => {
  test('end at a result, a tag after moves, or their first tag again', () => {
    const text = `Title: e4 openings
[Event "1"]\n\n[Red "A"]\n1. C2=5 1-0 an advertisement {
see our site[Event "2"]\n1. P7+1\n[Event "3"]\n[Red "A"]\n[Event "4"]\n1. E3+5 {
[Event "in a comment"]
} * [Event "5"] 1. H2+3 *\n\n1. H8+7 *`;
    expect(outcomes(entriesOf(text))).toEqual(['h3e3', 'c4c5', '', 'g1e3', 'h1g3', 'b1c3']);
  });

  test.each([
    ['1. C2=5 H8+7\n2. H2+4 R9=8 *', "line 5, move 2 (Red): illegal move 'H2+4'"],
    ['1. C2=5 x\u001b[2J *', "line 4: '[2J *' is not a tag"],
    ['1. h2e2 h9g7 2. h0c2 *', "line 4, move 2 (Red): illegal move 'h0c2'"],
    ['[Variant "chess"] 1. e4 e5 2. Nf3 Nc6 3. bc4 *', "line 4, move 3 (White): illegal move 'bc4'"],
    ['1. C2=5 what *', "line 4, move 1 (Black): 'what' is not a move in any known notation"],
    ['1. Che3 Hg8 2. Hg3 Hg1 *', "line 4, move 2 (Black): illegal move 'Hg1'"],
    ['[FEN "9/9"]\n*', 'line 4: FEN board'],
    ['[Variant "xiangqii"]\n*', "line 4: unknown variant 'xiangqii'"],
    ['[Site "open\n1. C2=5 *', "line 4: '[Site \"open' is not a tag"],
    ['1. C2=5 {open *', "line 4: a comment's { has no }"],
    ['1. C2=5 (1. P7+1 *', "line 4: a variation's ( has no )"],
    ['1. C2=5 ) *', 'line 4: a ) closes no variation'],
    ['1. C2=5 } *', 'line 4: a } closes no comment'],
    ['(1. C2=5) *', 'line 4: a variation has no move before it'],
    ['1. C2=5 $256 *', "line 4: '$256' is not a mark"],
    ['[Variant "banqi"] 1. c2c2 *', "line 4, move 1 (First): illegal move 'c2c2': it is a reveal"],
  ])('a broken one is named, and spares the others: %j', (text, cause) => {
    for (const last of [GOOD, GOOD.replace('*', '{note} *')]) {
      const [first, second, third, ...rest] = outcomes(entriesOf(`${GOOD}[Red "B"]\n${text}\n${last}`));
      expect([first, third, rest]).toEqual(['h3e3 h10g8', 'h3e3 h10g8', []]);
      expect(second.toLowerCase()).toContain(`game 2, ${cause}`.toLowerCase());
    }
  });

  test('one without a result may be followed by the title of the next, but not by a mistyped move', () => {
    const entries = entriesOf(
      `[Red "A"]\n1. C2=5 (1. P7+1\n\n) H8+7\n\nSecond round\n[Red "B"]\n1. C2=5\n\nH8?7 2. H2+3\n`,
    );
    expect(entries[0].warnings).toEqual(["game 1, line 6: skipped 'Second round' after the moves"]);
    expect(outcomes(entries)).toEqual(['h3e3 h10g8', expect.stringContaining('game 2, line 10, move 1 (Black)')]);
  });

  test('a variation is cut at an illegal move, with a warning', () => {
    const [{ record, warnings }] = entriesOf('1. C2=5 (1. P7+1 P7+2 2. H8+7) (1. K5+2) H8+7');
    expect(outline(record.moves)).toBe('h3e3 (c4c5) h10g8');
    expect(warnings).toEqual([
      "game 1, line 1, move 1 (Black): illegal move 'P7+2'; the variation is cut there",
      "game 1, line 1, move 1 (Red): illegal move 'K5+2'; the variation is cut there",
    ]);
  });

  test('each is handed over as soon as the next begins', () => {
    const reader = new RecordReader();
    expect(
      [GOOD, '[Red "B"]\r', '\n1. P7+', '1 *\r\n[Red "C"]\n'].map((piece) => outcomes([...reader.read(piece)])),
    ).toEqual([[], ['h3e3 h10g8'], [], ['c4c5']]);
  });

  test.each([
    ['plies', 'R1+1 R1+1 R1-1 R1-1 '.repeat(RECORD_LIMITS.plies / 4 + 1)],
    ['moves, comments and marks', `C2=5 ${'$1'.repeat(RECORD_LIMITS.items)}`],
    ['variations within each other', 'C2=5 ('.repeat(RECORD_LIMITS.depth + 1)],
    ['tags', Array.from({ length: RECORD_LIMITS.tags }, (_, i) => `[T${i} "x"]`).join('')],
    ['characters', `{${'x'.repeat(RECORD_LIMITS.size / 4)}}\n`.repeat(5)],
  ])('one with too many %s is refused', (what, text) => {
    const [first, second] = outcomes(entriesOf(`[Red "A"]\n${text}\n*\n${GOOD}`));
    expect(first).toMatch(new RegExp(`^game 1, .*at most [\\d,]+ ${what}`));
    expect(second).toBe('h3e3 h10g8');
  });

  test('the deepest that is allowed is read and written', () => {
    const moves = ['R1+1', 'R1+1', 'R1-1', 'R1-1'];
    const lines = Array.from({ length: RECORD_LIMITS.depth }, (_, i) => `${moves[i % 4]} (${moves[i % 4]} `);
    const record = onlyRecord(`[Red "A"] ${lines.join('')}${')'.repeat(lines.length)}`);
    expect(makePgn(record).match(/\(/g)).toHaveLength(RECORD_LIMITS.depth);
  });

  test('a line that never ends is refused before it fills memory', () => {
    const reader = new RecordReader();
    const piece = 'x'.repeat(RECORD_LIMITS.size / 2 + 1);
    expect(() => [...reader.read(piece), ...reader.read(piece)]).toThrow('line 1 is longer than 8,000,000 characters');
  });
});

describe('writing', () => {
  const gameOf = (id, moves, fen?) => new Game(loadVariant(id), { moves: moves.match(/\S+/g) ?? [], fen });

  test('xiangqi has Game first, and Format', () => {
    const game = gameOf('xiangqi', 'e10e9 d1d2', '4k4/9/9/9/9/9/9/9/9/R2K5 b - - 0 12');
    expect(makePgn(recordOf(game, { ECCO: 'A00', Red: '甲', Result: '1-0' }), { notation: 'chinese' })).toBe(
      `[Game "Chinese Chess"]
[Red "甲"]
[Result "1-0"]
[ECCO "A00"]
[Variant "xiangqi"]
[SetUp "1"]
[FEN "4k4/9/9/9/9/9/9/9/9/R2K5 b - - 0 12"]
[Format "Chinese"]

12... 将５进１ 13. 帅六进一 1-0
`,
    );
  });

  test('chess has the seven standard tags, and a number after each note', () => {
    expect(makePgn(onlyRecord('[White "A"] 1. e4 {best} e5! (c5 Nf3) Nf3'))).toBe(
      `[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A"]
[Black "?"]
[Result "*"]
[Variant "Standard"]

1. e4 {best} 1... e5 $1 (1... c5 2. Nf3) 2. Nf3 *
`,
    );
  });

  test('the winner among three seats is kept', () => {
    const { name } = loadVariant('sanguo').definition.seats[1];
    expect(onlyRecord(makePgn(recordOf(gameOf('sanguo', 'a4a5'), { Result: name }))).result).toBe(name);
  });

  test.each([
    'a "quoted" \\ name\\',
    '"] 1. P7+1 1-0 [Event "forged',
    '} 1. P7+1 {',
    'one\n\n[Event "forged"]\n% two\n; three',
    'START{ [DhtmlXQ_title]x[/DhtmlXQ_title] }END',
    ') 1-0 (\n1. P7+1',
  ])('text stays text: %j', (text) => {
    const record = onlyRecord('[Red "A"] {a} 1. C2=5 {b} ({c} 1. P7+1 {d}) H8+7 {e} 1-0');
    const [variation] = record.moves[0].variations;
    record.tags.Red = text.replaceAll('\n', ' ');
    for (const notes of [record, ...record.moves, ...variation]) notes.comments = [text];
    variation[0].commentsBefore = [text];
    expect(contentOf(onlyRecord(makePgn(record)))).toEqual(contentOf(record));
  });

  test('control characters and odd tag names do no harm', () => {
    const record = recordOf(gameOf('xiangqi', 'h3e3'), { Red: 'a\u001b[2J\nb', '1 "x"]': 'y', fen: 'z' });
    record.comments = ['bell\u0007\u009b\u202e'];
    const read = onlyRecord(makePgn(record));
    expect(read.tags).toEqual({ Red: 'a\uFFFD[2J b', Tag1__x__: 'y' });
    expect(read.comments).toEqual(['bell\uFFFD\uFFFD\uFFFD']);
  });
});
