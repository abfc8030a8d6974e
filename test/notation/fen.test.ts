import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/definition/errors.js';
import { formatFen, parseFen } from '../../src/notation/fen.js';
import { GAMES } from '../../src/variants/catalogue.js';
import { loadVariant } from '../../src/variants/registry.js';

const reread = (id: string, fen: string) => formatFen(parseFen(loadVariant(id), fen));
const startOf = (id: string) => GAMES.find((game) => game.id === id).start;

const KINGS = '3k5/9/9/9/9/9/9/9/9/4K4';
const THREE_KINGS = '9/9/9/9/3cK5/9/9/9/9/3bK5/9/9/9/9/3aK5';
const TWO_KINGS = THREE_KINGS.replace('3cK5', '9');
const FOUR = '**3cK4**/**8**/12/12/12/11bK/12/12/12/12/**8**/**4aK3**';

describe('other spellings', () => {
  test.each([
    ['xiangqi', KINGS, `${KINGS} w - - 0 1`],
    ['xiangqi', `  ${KINGS}   r  `, `${KINGS} w - - 0 1`],
    ['xiangqi', `${KINGS} b 7 12`, `${KINGS} b - - 7 12`],
    ['xiangqi', '2ek5/9/9/9/9/9/9/9/9/H3K4 w', '2bk5/9/9/9/9/9/9/9/9/N3K4 w - - 0 1'],
    ['chess', '4k3/8/8/8/8/8/8/4K2R w KQkq e6 0 1', '4k3/8/8/8/8/8/8/4K2R w K - 0 1'],
    ['banqi', 'X7/8/8/6Kp w K0k1 rb', 'X7/8/8/6Kp w k1 rb 0 1'],
    ['jieqi', `${startOf('jieqi').split(' ')[0]} R2r2N2n2B2b2A2a2C2c2P5p5 w - - 0 1`, startOf('jieqi')],
    ['sanguo', THREE_KINGS, `${THREE_KINGS} a - - 0 1 abc`],
    ['chess-four', `${FOUR} a aKaQbK f2 0 9 abc-`, `${FOUR} a - - 0 9 abc-`],
  ])('%s: %s', (id, fen, expected) => expect(reread(id, fen)).toBe(expected));
});

describe('refusals', () => {
  test.each([
    ['xiangqi', '', 'FEN is empty'],
    ['xiangqi', '9'.repeat(5000), 'longer than 4096'],
    ['xiangqi', '9/9 w', 'has 2 ranks, expected 10'],
    ['xiangqi', '3k5/9/9/91/9/9/9/9/9/4K4 w', 'rank 7 has 91 files, expected 9'],
    ['xiangqi', '3k5/9/9/q8/9/9/9/9/9/4K4 w', "rank 7 has 'q', which is no piece of xiangqi"],
    ['xiangqi', '3k5/9/9/*8/9/9/9/9/9/4K4 w', '* on a7, which is a cell'],
    ['xiangqi', 'k8/9/9/9/9/9/9/9/9/4K4 w', 'king (k) on a10, where it cannot stand'],
    ['xiangqi', '9/9/9/9/9/9/9/9/9/4K4 w', 'Black has 0 kings'],
    ['xiangqi', '4k4/9/9/9/9/9/9/9/9/4K4 w', 'the kings face each other'],
    ['xiangqi', '3k5/9/9/9/9/9/9/9/9/3RK4 w', 'Black is in check but is not to move'],
    ['xiangqi', `${KINGS} x`, "side to move is 'x'"],
    ['xiangqi', `${KINGS} w - - -1 1`, "no-progress count is '-1'"],
    ['xiangqi', `${KINGS} w - - 0 1 2`, 'field 7'],
    ['xiangqi', `${KINGS}[R] w`, 'has no hand'],
    ['chess', '4k3/8/8/8/8/8/8/P3K3 w', 'pawn (P) on a1'],
    ['chess', '4k3/8/8/8/8/8/8/4K3 w X', "unknown right 'X'"],
    ['chess', '4k3/8/8/8/8/8/8/4K3 w - z9', 'is not a cell'],
    ['chess', '4k3/8/8/8/8/8/8/4K3 w - - 3+3 0 1', 'counts checks'],
    ['wuhu', `${KINGS} b - - 0 1 2`, 'Black never has one'],
    ['giant', startOf('giant').replace('GG9gg', 'G10gg'), 'one square of 2 × 2'],
    ['giant', startOf('giant').replace('**9**', '13'), 'must have * on a9'],
    ['shuangqiu', startOf('shuangqiu').replace('e1,e8', 'e1'), 'the squares of 2 balls'],
    ['sanguo', `${THREE_KINGS} a - - 0 1 ab`, 'for each of 3 armies'],
    ['sanguo', `${THREE_KINGS} a - - 0 1 aba`, 'wei is out, but has a king'],
    ['sanguo', `${TWO_KINGS} a - - 0 1 abc`, 'wei is in the game with 0 kings'],
    ['sanguo', `${TWO_KINGS} c - - 0 1 aba`, 'wei is out, but is to move'],
    ['sanguo', `${TWO_KINGS} a - - 0 1 ab-`, 'its army has no owner'],
    ['sanguo', `${TWO_KINGS.replace('3bK5', '9')} a - - 0 1 aab`, 'wu is out, but owns an army'],
    ['chess-four', `${FOUR} a - - 0 1 abca`, 'that army has an owner'],
    ['chess-four', `${FOUR.replace('/12/', '/dP11/')} a - - 0 1 abc-`, 'has pieces on the board'],
    ['chess-four', `${FOUR} a aX - 0 1 abc-`, "unknown right 'aX'"],
    ['yanyi', startOf('yanyi').replace('4cE4', '3cE5'), 'emperor (cE) on h17'],
    ['yanyi', startOf('yanyi').replace('ab-d', 'abcd'), "a seat's letter or -"],
    ['yanyi', startOf('yanyi').replace(' a ', ' c '), 'expected a or b or d'],
    ['qiguo', `${startOf('qiguo')},0:0`, 'pieces:generals for each of 7 seats'],
    ['qiguo', startOf('qiguo').replace('aK', 'aW'), 'qin is in the game with 0 generals'],
  ])('%s: %# %s', (id, fen, cause) => {
    expect(() => reread(id, fen)).toThrow(InputError);
    expect(() => reread(id, fen)).toThrow(cause);
  });

  test.each([
    ['banqi', 'X7/8/8/7K w K1 rb', 'have 2 of the Red king (K), but the set has 1'],
    ['banqi', 'XX6/8/8/7K w p1p1 rb', "the letter 'p' twice"],
    ['banqi', 'X7/8/8/7K w q1 rb', "unknown letter 'q'"],
    ['banqi', 'X7/8/8/7K w p rb', 'letters, each with its count'],
    ['banqi', 'X7/8/8/7K w p2 rb', 'the pool has 2 pieces, but 1 are face down'],
    ['banqi', '8/8/8/8 w - rb', 'no piece at all'],
    ['banqi', 'X7/8/8/8 b p1 --', 'the first seat must be to move'],
    ['banqi', 'X7/8/8/7K w p1 --', 'a piece is face up'],
    ['banqi', 'X7/8/8/7K w p1 rr', 'owned twice'],
    ['banqi+chain-captures', 'p7/8/8/7R w - rb 0 1 h1', 'no piece there that can capture'],
    ['luoqi', 'X7/8/8/8 w p1 rb', 'no piece of luoqi'],
    ['luoqi', '8/8/8/8[r] w p1 --', 'a piece is face up'],
    ['jieqi', '3k5/9/9/9/9/9/9/9/X8/4K4 w P1', 'on a2, where it cannot stand'],
    ['jieqi', '3k5/9/9/9/9/9/9/9/9/X3K4 w p1', 'the pool has 0 pieces of Red'],
    ['jieqi', `${KINGS} w K1`, 'never face down'],
    ['banqi-three', 'X8/9/9/9/K1r6 a P1 kb-', 'the army that is left over'],
    ['banqi-three', 'X8/9/9/9/K1r6 a P1 kkr', 'owned twice'],
    ['banqi-three', 'X8/9/9/9/K1r6 c P1 kbr', 'third is to move, but would be skipped'],
  ])('of a pool in %s: %s', (id, fen, cause) => expect(() => reread(id, fen)).toThrow(cause));
});
