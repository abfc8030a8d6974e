// SAN and FENs as Fairy-Stockfish writes them. test/outside/ffish.test.ts checks whole games against it.
import { expect, test } from 'vitest';
import { gameOf, load } from '../variants/support.js';
import { mainLine, onlyRecord } from './support.js';

const CHILDREN = `
[xq:xiangqi]
[jg:janggi]
[taken:xiangqi]
customPiece1 = h:N
[promoting:xiangqi]
promotedPieceType = c:r
promotionRegionWhite = *7
[passing:chess]
pass = true
[nocheck:extinction]
[sideways:pawnsideways]
`;

test.each([
  ['Janggi', '1. Ke2 Hc8', 'e2e2 b10c8'],
  ['janggimodern', '1. Ke3 Ke9 2. Hc3', 'e2e3 e9e9 b1c3'],
  ['janggi', '1. H02-83 P41-42', 'b1c3 a7b7'],
  ['jg', '1. Ke2 Hc8 2. Hg3', 'e2e2 b10c8 h1g3'],
  ['xq', '1. Ege3 Hg8 2. Ng3', 'g1e3 h10g8 h1g3'],
  ['xq', '1. Ch5', 'h3h5'],
  ['taken', '1. Hg3', 'h1g3'],
  ['promoting', '1. Ch7=R Hc8 2. Rxg7', 'h3h7+ b10c8 h7g7'],
  ['passing', '1. Ke1 e5', 'e1e1 e7e5'],
  ['nocheck', '1. e3 a6 2. Nf3 a5 3. Be2 a4 4. O-O', 'e2e3 a7a6 g1f3 a6a5 f1e2 a5a4 e1g1'],
])('%s: %s', (variant, text, moves) => {
  load(CHILDREN);
  expect(mainLine(onlyRecord(`[Variant "${variant}"]\n${text} *`))).toBe(moves);
});

test.each([
  ['xq', '4k4/9/9/9/9/9/9/9/9/1HEK5 w - - 0 1', '4k4/9/9/9/9/9/9/9/9/1NBK5 w - - 0 1'],
  ['chess', 'Q~7/7k/8/8/8/8/8/4K3[] w - - 0 9', 'Q7/7k/8/8/8/8/8/4K3 w - - 0 9'],
  ['sideways', '4k3/8/8/8/3pP3/8/8/4K3 b - e3e4 0 1', '4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1'],
  ['xq', '4k4/9/9/9/9/9/9/9/9/3K5 w - d5d6 0 1', '4k4/9/9/9/9/9/9/9/9/3K5 w - - 0 1'],
])('%s: %s', (variant, theirs, ours) => {
  load(CHILDREN);
  expect(gameOf(variant, theirs).fen()).toBe(ours);
});
