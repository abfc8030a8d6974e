import { describe, expect, test } from 'vitest';
import { perft } from '../../src/core/perft.js';
import { GAMES } from '../../src/variants/catalogue.js';
import { allGames, loadVariant, select, variantFiles } from '../../src/variants/registry.js';
import { removeVariantFile } from '../../src/variants/user-games.js';
import { expectSoundPlay, gameOf, load, loadOwn, movesFrom } from './support.js';

const BARE = '3k5/9/9/9/9/9/9/9/9/R3K4 w - - 0 1';

describe('the registry', () => {
  test('three lines correct a built-in game, until the file is removed', () => {
    const built = select('giant').game;
    const start = built.start.replace('**9**', '**r8**');
    const { notices } = load(`format: 1\ngiant:\n  start: ${start}`, 'mine.yaml');
    expect(notices).toEqual(["mine.yaml:2: game 'giant': it replaces the game of the same id"]);
    expect(gameOf('巨將象棋').fen()).toBe(start);
    expect(allGames()).toHaveLength(GAMES.length);
    removeVariantFile('mine.yaml');
    expect(gameOf('giant').fen()).toBe(built.start);
  });

  test("a file's other games load when one is refused", () => {
    const report = load('format: 1\none: { parent: xiangqi }\ntwo: { parent: nothing }\nthree: { parent: one }');
    expect(report.loaded).toEqual(['one', 'three']);
    expect(report.refusals).toEqual(["test:3: game 'two': unknown variant 'nothing'"]);
  });

  test('a file of the same name replaces the first, unless it is unusable', () => {
    load('format: 1\nown: { parent: xiangqi }');
    load(`format: 1\nown: { parent: xiangqi, start: ${BARE} }`);
    expect(() => load('format: 1\nown: { parent: nothing }')).toThrow('unknown variant');
    expect(variantFiles()).toHaveLength(1);
    expect(gameOf('own').fen()).toBe(BARE);
  });

  test('a game goes with the file of its parent', () => {
    load('format: 1\nmother: { parent: minixiangqi }', 'first');
    load('format: 1\ndaughter: { parent: mother }', 'second');
    removeVariantFile('first');
    expect(() => loadVariant('daughter')).toThrow('unknown variant');
  });
});

describe('a game', () => {
  test('applies house rules to its parent, and then takes no rival of theirs', () => {
    loadOwn('parent: xiangqi\nhouse-rules: [free-legs, promote]');
    expect(perft(gameOf('own').position, 2)).toBe(perft(gameOf('xiangqi+free-legs').position, 2));
    expect(() => select('own+promote-gold')).toThrow('does not go with own');
  });

  test("moves its parent's pieces to its own zones", () => {
    loadOwn(`parent: xiangqi\nzones: { palace: a1-i3 }\nstart: 3k5/9/9/9/9/9/9/9/9/K8`);
    expect(movesFrom(gameOf('own'))).toEqual(['a1a2', 'a1b1']);
  });

  test('has holes that end a line, and sea that does not', () => {
    loadOwn(
      'board: { files: 5, ranks: 3, holes: a2, sea: c1 }\npieces:\n  r: { letter: R, moves: R }\nstart: 4r/*4/R1*2',
    );
    expect(movesFrom(gameOf('own'))).toEqual(['a1b1', 'a1d1', 'a1e1']);
  });

  test('lets a slider cross what is not its area, and a hopper find its screen there', () => {
    loadOwn(
      'board: { files: 6, ranks: 1 }\npieces:\n  r: { letter: R, moves: RpR, area: [a1, c1, e1-f1] }\n  s: { letter: S, moves: W }\nstart: R2s2',
    );
    expect(movesFrom(gameOf('own'))).toEqual(['a1c1', 'a1e1', 'a1f1']);
  });

  test('gives initial moves from the starting cells, and takes them en passant', () => {
    loadOwn('parent: chess\npieces:\n  pawn: { moves: mfFcefWimfnA }');
    const game = gameOf('own', undefined, 'a2c4 h7g6 c4d5 c7e5');
    expect(movesFrom(game, 'd5')).toEqual(['d5c6', 'd5d6', 'd5e6']);
    expect(game.fen()).toContain(' d6e5 ');
    game.play('d5d6');
    expect(game.fen()).toContain('/3P2p1/8/8/');
  });

  test("leaves the parent's limit on where a piece stands when it changes the piece", () => {
    loadOwn('parent: chess\npieces:\n  pawn: { promotion: { optional: true } }');
    expect(gameOf('own', '7k/P7/8/8/8/8/8/K7 w - - 0 1', 'a7a8 h8h7').fen()).toBe('P7/7k/8/8/8/8/8/K7 w - - 1 2');
  });

  test('may be played on joined halves', () => {
    loadOwn(`board: { files: 3, ranks: 12, halves: 4 }
seats: 魏, 蜀, 吳, 漢
pieces:
  將: { letter: K, moves: W, royal: true, area: ranks 1-2 }
  車: { letter: R, moves: R }
start: 3/3/dRdK1/3/3/cRcK1/3/3/bRbK1/3/3/aRaK1
mechanics: { elimination: true }`);
    expect(movesFrom(gameOf('own'), 'a1')).toEqual(['a1a2', 'a1a3', 'a1c10', 'a1c11', 'a1c12']);
    expect(expectSoundPlay('own', 1, 60)).toBeGreaterThan(10);
  });

  test.each([
    ['checkmate: wins', 'f2f3 e7e5 g2g4 d8h4', '1-0'],
    ['repetitions: 2, repeater: loses', 'g1f3 g8f6 f3g1 f6g8', '1-0'],
    ['no-progress: 2, points: { bonus: [0, 0.5] }', 'g1f3 g8f6', '0-1'],
  ])('ends by %s', (endings, moves, score) => {
    loadOwn(`parent: chess\nendings: { ${endings} }`);
    expect(gameOf('own', undefined, moves).result().score).toBe(score);
  });
});

describe('a fault has its line and cause', () => {
  test.each([
    ['parent: xianqi', 3, 'did you mean xiangqi?'],
    ['parent: xiangqi\nstrat: x', 4, "unknown key 'strat'; did you mean start?"],
    ['parent: xiangqi\nstart: 9/9', 4, 'has 2 ranks, expected 10'],
    ['parent: xiangqi\nboard: { files: 11 }', 4, 'has 9 files, expected 11'],
    ['parent: xiangqi\nboard: { files: 27 }', 4, 'from 1 to 26'],
    ['parent: xiangqi\nboard: { files: 26, ranks: 26 }', 4, '676 places, and the limit is 510'],
    ['parent: xiangqi\nhouse-rules: promote, promote-gold', 4, 'conflict'],
    ['parent: xiangqi\nzones:\n  palace: d1-k3', 5, 'k3 is off the board'],
    ['parent: xiangqi\npieces:\n  hors: none', 5, 'did you mean horse?'],
    ['parent: xiangqi\npieces:\n  camel: { letter: L }', 5, 'needs the key moves'],
    [
      'parent: xiangqi\npieces:\n  camel: { letter: C, moves: C }',
      5,
      'the cannon and the camel both have the letter C',
    ],
    ['parent: xiangqi\npieces:\n  horse:\n    glyph: 馬馬', 6, 'must be one character'],
    ['parent: xiangqi\npieces:\n  horse:\n    moves: nY', 6, 'unknown atom Y'],
    ['parent: xiangqi\npieces:\n  horse:\n    moves: chariot', 6, 'write { as: chariot }'],
    ['parent: xiangqi\npieces:\n  horse:\n    area: palase', 6, 'did you mean palace?'],
    ['parent: xiangqi\npieces:\n  horse:\n    moves: ceF', 5, 'needs the mechanic en-passant'],
    ['parent: xiangqi\npieces:\n  constructor: { letter: Z, moves: W }', 5, 'cannot be a name'],
    ['parent: chess\npieces:\n  queen: none', 5, 'the pawn turns into the queen, which the game lacks'],
    ['parent: chess\npieces:\n  pawn: { promotion: { to: king } }', 5, 'only one of them is royal'],
    ['parent: chess\nmechanics:\n  walls: true', 5, "no mechanic 'walls'"],
    ['parent: chess\nmechanics:\n  vital-piece: { piece: quen }', 5, 'did you mean queen?'],
    ['parent: chess\nmechanics:\n  goal: { cell: e8 }', 5, 'goal needs the mechanic carrying'],
    ['parent: chess\nmechanics:\n  chain-capture: true', 5, 'does not go with a royal piece'],
    ['parent: marseillais\nmechanics:\n  carrying: { balls: 1 }', 5, 'lacks field carrying='],
    ['parent: sanguo\nmechanics:\n  pass: true', 5, 'pass needs 2 seats'],
    ['parent: chess\nseats: [a, b, c]', 4, 'need the mechanic elimination'],
    ['parent: dingqi\npieces:\n  horse: { moves: N }', 5, 'needs a square grid'],
    ['parent: chess\nendings: { stalemate: win }', 4, 'did you mean wins?'],
    ['start: 8', 2, 'without a parent needs the key board'],
  ])('%j', (body, line, cause) => {
    expect(() => loadOwn(body)).toThrow(`test:${line}: game 'own': `);
    expect(() => loadOwn(body)).toThrow(cause);
  });

  test('one that only the moves can show is reported when the game is first played', () => {
    expect(loadOwn('parent: xiangqi\nstart: 3k5/9/9/9/9/9/9/9/9/3RK4').loaded).toEqual(['own']);
    expect(() => gameOf('own')).toThrow("test:4: game 'own': FEN is refused: Black is in check but is not to move");
  });

  const LAUGHS = Array.from({ length: 40 }, (_, i) => `  - &a${i + 1} [*a${i}, *a${i}, *a${i}]`).join('\n');
  test.each([
    ['', 'test:1: a variant file starts with "format: 1"'],
    ['format: 1', 'describes no game'],
    ['format: 2\nown: {}', "test:1: the file has format '2'"],
    ['format: 1\nown:\n  parent: chess\n start: x', 'test:4: this is not valid YAML'],
    ['format: 1\nown: {}\nown: {}', "test:3: the key 'own' is on line 2 already"],
    ['format: 1\nown: !!js/function x', 'test:2: this is not valid YAML'],
    ['format: 1\n---\nown: {}', 'test:2: a variant file is one YAML document'],
    ['format: 1\nown:\n  parent:chess', 'with a space after each colon'],
    ['format: 1\nmy game: { parent: chess }', 'no spaces'],
    ['format: 1\npass: { parent: chess }', 'the id of a house rule'],
    ['format: 1\nown: \u001b[31m', 'test:2: there is a control character'],
    [`format: 1\nown: ${'['.repeat(100_000)}`, 'test:2: blocks and lists may be nested at most 16 deep'],
    [`format: 1\nown:\n  parent: chess\n  seats:\n  - &a0 [x]\n${LAUGHS}`, 'at most 7 items'],
    [
      `format: 1\n${Array.from({ length: 501 }, (_, i) => `g${i}: {}`).join('\n')}`,
      'test:502: a file may have at most 500 games',
    ],
    [`format: 1\n#${'x'.repeat(600_000)}`, 'at most 512 KB'],
  ])('file %#', (text, message) => expect(() => load(text)).toThrow(message));
});
