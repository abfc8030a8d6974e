import { describe, expect, test } from 'vitest';
import { allGames, drawSvg, Game, loadVariant, Referee } from '../../src/browser.js';
import { isCapture } from '../../src/core/generate.js';
import { Random } from '../../src/core/random.js';
import { drawText, rulePage } from '../../src/text.js';
import { addVariantFile } from '../../src/variants/user-games.js';

const at = (id: string, start = '') =>
  new Game(id, start.includes('/') ? { fen: start } : { moves: start.split(' ').filter(Boolean) });
const letters = (pieces) => pieces.map(({ letter }) => letter).join('');

describe('a game', () => {
  test("takes a variant's name, as a referee does", () => {
    expect(new Game('象棋+free-legs').variant).toBe(loadVariant('xiangqi+free-legs'));
    expect(new Referee('banqi', 1).viewOf(1).legalMoves()).toHaveLength(32);
  });

  test('gives out copies of its moves', () => {
    const game = at('xiangqi', 'h3e3');
    const before = game.moves;
    game.moves.length = 0;
    game.play('h10g8');
    expect([before, game.moves, game.plies]).toEqual([['h3e3'], ['h3e3', 'h10g8'], 2]);
  });

  test('says what is on each cell', () => {
    const game = at('xiangqi');
    const king = { kind: 'king', army: 'Black', seat: 1, letter: 'k', glyph: '將', faceDown: false };
    expect([game.pieceAt('e10'), game.pieceAt('e5')]).toEqual([king, undefined]);
    expect(game.cells()).toHaveLength(90);
    expect(game.cells()[85]).toEqual({ name: 'e10', file: 4, rank: 9, piece: king });
    expect(new Game('xiangqi', { firstRank: 0 }).pieceAt('e9')).toEqual(king);
    expect(
      at('shuangqiu')
        .cells()
        .filter(({ balls }) => balls),
    ).toHaveLength(2);
    expect(
      at('shuangqiu')
        .cells()
        .flatMap(({ goalFor }) => goalFor ?? [])
        .sort(),
    ).toEqual([0, 1]);
  });

  test('tells nothing of a face-down piece, and who owns a piece once that is settled', () => {
    const game = at('banqi', 'a1a1k');
    expect(game.pieceAt('b1')).toMatchObject({ letter: 'X', faceDown: true });
    expect(Object.keys(game.pieceAt('b1'))).toEqual(['kind', 'letter', 'glyph', 'faceDown']);
    expect(game.pieceAt('a1')).toMatchObject({ army: 'Black', seat: 0 });
    expect([game.unseen().length, letters(game.unseen()).includes('k')]).toEqual([31, false]);
  });

  test('lists the hands and the captured pieces', () => {
    expect([0, 1].map((seat) => letters(at('loneking').hand(seat)))).toEqual(['K', '']);
    expect([letters(at('luoqi', '@r').hand()), letters(at('xiangqi').hand())]).toEqual(['r', '']);
    expect(letters(at('xiangqi', 'b3b10 a10b10').captured())).toBe('Cn');
  });

  test.each([
    ['xiangqi', '', []],
    ['xiangqi', '3k5/4r4/9/9/9/9/9/3n5/9/R3K4 w', ['d3', 'e9']],
    ['xiangqi', '3k5/4c4/9/9/4p4/9/9/9/9/4K4 w', ['e9']],
    ['janggi', '4k4/9/9/9/9/9/9/9/9/R3K4 w', []],
  ])('%s, %s: the checkers are %j', (id, start, cells) => {
    expect(at(id, start).checkers()).toEqual(cells);
  });

  test('finds the checks that only a mechanic gives', () => {
    const text = `[hopper:chess]\ncustomPiece1 = g:gQ\n[guarded:chess]\nking = -\ncommoner = k\nextinctionValue = loss\nextinctionPieceTypes = k\nextinctionPseudoRoyal = true\n`;
    addVariantFile({ name: 'checks.ini', text });
    expect(at('hopper', '4k3/8/8/8/4g3/8/4P3/4K3 w').checkers()).toEqual(['e4']);
    expect(at('hopper', '4k3/8/8/8/4g3/4P3/8/4K3 w').checkers()).toEqual([]);
    expect(at('guarded', '4k3/8/8/8/4r3/8/8/4K3 w').checkers()).toEqual(['e4']);
  });

  test.each([
    ['xiangqi', '', 'b3b10', 'move b3 b10 C xb10n'],
    ['chess', 'e2e4 a7a6 e4e5 d7d5', 'e5d6', 'move e5 d6 P xd5p'],
    ['chess', '1r2k3/P7/8/8/8/8/8/4K3 w', 'a7b8n', 'move a7 b8 P xb8r =N'],
    ['chess', '4k3/8/8/8/8/8/8/4K2R w K', 'e1g1', 'move e1 g1 K'],
    ['janggi', '', 'e2e2', 'pass'],
    ['loneking', '', 'K@e1', 'drop e1 K'],
    ['luoqi', '', '@', 'draw reveal'],
    ['banqi', '', 'c2c2', 'flip c2 c2 X reveal'],
    ['jieqi', '', 'b3b10', 'move b3 b10 X xb10x reveal'],
    ['jieqi', '', 'b3b10Rp', 'move b3 b10 X xb10p reveal'],
    ['banqi+blind-captures', 'a1a1R h4h4p', 'a1b1', 'move a1 b1 R reveal'],
    ['banqi+blind-captures', 'a1a1R h4h4p', 'a1b1n', 'move a1 b1 R xb1n reveal'],
    ['banqi+blind-captures', 'a1a1R h4h4p', 'a1b1R', 'move a1 b1 R reveal'],
  ])('%s, %s: %s is %s', (id, start, move, expected) => {
    const { text, type, from, to, piece, captures, promotion, isReveal } = at(id, start).moveInfo(move);
    const taken = captures.map((each) => `x${each.cell}${each.piece.letter}`);
    const words = [type, from, to, piece?.letter, ...taken, promotion && `=${promotion.letter}`, isReveal && 'reveal'];
    expect([text, words.filter(Boolean).join(' ')]).toEqual([move, expected]);
  });

  test.each(allGames().map(({ id }) => id))('of %s agrees with the core on captures and checks', (id) => {
    const [game, random] = [new Game(id), new Random(1)];
    while (game.plies < 80 && game.legalMoves().length > 0) {
      const move = random.pick(game.outcomes(random.pick(game.legalMoves())));
      const { position } = game;
      const before = [game.fen(), position.keyLow];
      expect(game.moveInfo(move).captures.length > 0, move).toBe(isCapture(position, game.parse(move).move));
      expect(game.checkers().length > 0, game.fen()).toBe(game.inCheck());
      expect([game.fen(), position.keyLow]).toEqual(before);
      game.play(move);
    }
  });
});

test('boards mark the last move, and turn to a viewer', () => {
  const game = at('xiangqi', 'h3e3');
  expect(drawSvg(game, { title: 'A & B' })).toMatch(/^<svg .*<title>A &amp; B<.*class="from".*class="to"/s);
  expect(drawText(game)).toContain('(炮<');
  expect(drawText(game, { letters: true, viewer: 1, marks: ['e5'] })).toMatch(/^ +i +h .* \* /s);
  expect(rulePage('xiangqi+free-legs')).toMatch(/House rules in force\n-+\n- free-legs/);
});
