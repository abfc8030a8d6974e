import { expect, test } from 'vitest';
import { deriveWeights } from '../../src/eval/derive.js';
import { Evaluator } from '../../src/eval/evaluator.js';
import { parseFen } from '../../src/notation/fen.js';
import { loadVariant } from '../../src/variants/registry.js';

function evaluate(id, fen?, seat = 0) {
  const variant = loadVariant(id);
  const start = parseFen(variant, variant.definition.start);
  const evaluator = new Evaluator(start, deriveWeights(start));
  if (fen) evaluator.position.copy(parseFen(variant, fen));
  evaluator.reset(seat);
  evaluator.updateSeeValues();
  return { score: evaluator.score(), worth: (letter) => evaluator.seeValues[variant.layout.pieceLettered(letter)] };
}

test.each([
  ['chess', 'QRNP'],
  ['xiangqi', 'RCNA'],
  ['janggi', 'RNB'],
  ['manchu', 'MRC'],
  ['shuzi', 'FDBA'],
  ['banqi', 'ACBRN'],
])('the definition of %s ranks %s', (id, letters) => {
  const values = [...letters].map(evaluate(id).worth);
  expect(values).toEqual([...new Set(values)].sort((a, b) => b - a));
});

test('a house rule changes a value', () => {
  expect(evaluate('xiangqi+free-legs').worth('N')).toBeGreaterThan(1.3 * evaluate('xiangqi').worth('N'));
});

test.each(['xiangqi', 'chess', 'jieqi', 'banqi', 'shuangqiu', 'giant'])('the start of %s is level', (id) => {
  expect(evaluate(id).score).toBe(0);
});

test("one seat's score is the other's, negated", () => {
  const fen = 'r1ba1a3/4kn3/2n1b4/pNp1p1p1p/4c4/6P2/P1P2R2P/1CcC5/9/2BAKAB2 w';
  expect(evaluate('xiangqi', fen, 1).score).toBe(-evaluate('xiangqi', fen, 0).score);
});

test('where pieces take by rank, a king is worth more once the soldiers are gone', () => {
  const worth = (fen) => evaluate('banqi', fen).worth('K');
  expect(worth('K7/8/8/r7 w - rb')).toBeGreaterThan(1.3 * worth('K7/8/8/r4ppp w - rb'));
});

test('a face-down piece is worth what the pool holds', () => {
  const score = (pool) => evaluate('jieqi', `3k5/9/9/9/9/9/9/9/9/X3K4 w ${pool} - 0 1`).score;
  expect(score('R1')).toBeGreaterThan(score('R1P1') + 100);
  expect(score('R1P1')).toBeGreaterThan(score('P1') + 100);
});

test('with three enemies, a queen is not worth the queens of two of them', () => {
  const { start } = loadVariant('chess-four').definition;
  const without = (...queens) => queens.reduce((fen, queen) => fen.replace(queen, '1'), start);
  const level = evaluate('chess-four').score;
  expect(evaluate('chess-four', without('aQ', 'cQ', /(?<=\/)dQ/)).score).toBeLessThan(level - 200);
  expect(evaluate('chess-four', without('cQ')).score).toBeGreaterThan(level + 200);
});

test('a ball nearer the goal is better', () => {
  const score = (ball) => evaluate('shuangqiu', `n7/8/8/8/8/8/8/N7 w - - 0 1 e1,${ball} -`).score;
  expect(score('e7')).toBeGreaterThan(score('e3'));
});

test('fewer pieces are better in a game won by losing', () => {
  expect(evaluate('antichess', 'rnb5/8/8/8/8/8/8/7R w').score).toBeGreaterThan(0);
});

test('in 3check the first check is not worth a bishop, the second is, and both seats agree', () => {
  const after = (checks, seat) =>
    evaluate('3check', `rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - ${checks} 0 1`, seat).score;
  const bishop = evaluate('3check').worth('B');
  expect(after('2+3', 0)).toBeGreaterThan(50);
  expect(after('2+3', 0)).toBeLessThan(bishop);
  expect(after('1+3', 0)).toBeGreaterThan(bishop);
  expect(after('1+2', 1)).toBe(-after('1+2', 0));
});
