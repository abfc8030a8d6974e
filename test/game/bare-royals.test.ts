import { expect, test } from 'vitest';
import { explainRules } from '../../src/explain/rules.js';
import { Searcher } from '../../src/search/searcher.js';
import { loadVariant } from '../../src/variants/registry.js';
import { LETTERS } from '../diagram/board-support.js';
import { gameOf, loadOwn } from '../variants/support.js';

const isDead = (id, fen, moves = '') => gameOf(id, fen, moves).result().reason === 'a dead position';

const MINI = '7/7/2k4/7/7/7/4K2 b - - 0 1';
const XIANGQI = '3k5/9/9/9/9/9/9/9/9/4K4 w - - 0 1';
const JANGGI = '9/3k5/9/9/9/9/9/9/4K4/9 w - - 0 1';

test.each([
  ['minixiangqi', MINI, true],
  ['minixiangqi', '7/7/2k4/7/p6/7/4K2 b - - 0 1', false],
  ['jieqi', XIANGQI, true],
  ['xiangqi+crossing-elephants', XIANGQI, true],
  ['janggicasual', JANGGI, true],
  // The points decide.
  ['janggi', JANGGI, false],
  // The kings can still score.
  ['shuangqiu', undefined, false],
])('%s at %s: %s', (id, fen, dead) => {
  expect(isDead(id, fen)).toBe(dead);
});

/** Chess on a small board, where a king moves freely. */
function small(changes) {
  const mechanics = changes.includes('mechanics') ? '' : '\nmechanics: { castling: none }';
  loadOwn(`parent: chess\nboard: { files: 5, ranks: 5 }\nstart: k4/5/5/5/4K w - - 0 1\n${changes}${mechanics}`);
}

const LORD = 'lord: { letter: L, royal: true, seats: White, moves: MOVES }';
const withLord = (moves) => `pieces: { king: { seats: Black }, ${LORD.replace('MOVES', moves)} }`;

test.each([
  ['kings that can be stalemated by nothing', 'endings: { stalemate: loses }', true],
  ['kings that may pass', 'mechanics: { castling: none, pass: true }', true],
  ['kings that get stuck, which draws', 'pieces: { king: { moves: fW } }', true],
  ['kings that get stuck, which loses', 'pieces: { king: { moves: fW } }\nendings: { stalemate: loses }', false],
  ['kings that get stuck, which wins', 'pieces: { king: { moves: fW } }\nendings: { stalemate: wins }', false],
  ['kings of which one can shut the other in', 'pieces: { king: { moves: W } }\nendings: { stalemate: loses }', false],
  ['kings in a game that has no dead position', 'endings: { dead: none }', false],
  ['kings that race', 'mechanics: { castling: none, reach-zone: { zone: c3 } }', false],
  ['kings that may not repeat a move', 'endings: { repetition: must-vary }', false],
  ['kings that lose by repeating', 'endings: { repeater: loses }', false],
])('%s', (_, changes, dead) => {
  small(changes);
  expect(isDead('own')).toBe(dead);
});

test.each([
  ['can mate', 'QN', 'draw', false],
  ['can only check', 'KN', 'draw', true],
  ['can lose by perpetual check', 'KN', 'perpetual-check', false],
])('a royal piece that %s', (_, moves, repetition, dead) => {
  loadOwn(
    `parent: chess\nboard: { files: 5, ranks: 5 }\nstart: k4/5/5/5/3L1 w - - 0 1\nmechanics: { castling: none }\n` +
      `endings: { repetition: ${repetition} }\n${withLord(moves)}`,
  );
  expect(isDead('own')).toBe(dead);
});

test('a piece in hand keeps the game alive', () => {
  loadOwn('parent: minixiangqi\nmechanics: { place-from-hand: { piece: chariot, zone: ranks 1-2 } }');
  expect([isDead('own', '7/7/2k4/7/7/7/4K2[R] w'), isDead('own', '7/7/2k4/7/7/7/4K2 w')]).toEqual([false, true]);
});

test('among many seats, the last two kings are dead, but not three that could shut one in', () => {
  const rows = (...middle) => [
    '**8**',
    '**8**',
    ...middle,
    ...new Array(8 - middle.length).fill('12'),
    '**8**',
    '**8**',
  ];
  const fen = (row, owners) => `${rows(row).join('/')} a - - 0 1 ${owners}`;
  loadOwn('parent: chess-four\nmechanics: { elimination: { beaten: removed } }');
  expect([isDead('own', fen('aK2bK8', 'ab--')), isDead('own', fen('aK2bK2cK5', 'abc-'))]).toEqual([true, false]);
});

test('the search and the rule page know it', () => {
  const game = gameOf('minixiangqi', '7/7/2k4/7/7/4p2/4K2 w - - 0 1');
  const { move, lines } = new Searcher().search(game, { depth: 1 });
  expect([move, lines[0].score.cp]).toEqual(['e1e2', 0]);
  expect(explainRules(loadVariant('minixiangqi'), { ...LETTERS, columns: 200 })).toContain('only the royal pieces');
});
