import { expect, test } from 'vitest';
import { Kernel } from '../../src/core/kernel.js';
import { Table } from '../../src/kernel/memory-map.js';
import { parseMove } from '../../src/notation/coordinates.js';
import { formatFen, parseFen } from '../../src/notation/fen.js';
import { loadVariant } from '../../src/variants/registry.js';

const VALUES = { K: 5000, Q: 900, R: 500, M: 400, N: 300, C: 300, B: 300, A: 150, P: 100 };

function setUp(id, fen, text) {
  const { position, exports, arena } = new Kernel(loadVariant(id));
  position.copy(parseFen(position.variant, fen));
  const { layout } = position.variant;
  const values = arena.view(Table.SeeValues, 256);
  for (const piece of layout.pieces) values[piece] = VALUES[layout.definitionOf(piece).letter] ?? 0;
  return { position, exports, move: parseMove(position, text) };
}

test.each([
  ['a free piece', 'chess', '4k3/8/8/3n4/8/8/8/3RK3 w', 'd1d5', 300],
  ['a guarded piece', 'chess', '4k3/8/4p3/3n4/8/8/8/3RK3 w', 'd1d5', -200],
  ['a second rook behind the first', 'chess', '3rk3/8/8/3n4/8/8/3R4/3RK3 w', 'd2d5', 300],
  ['a king that cannot take back', 'chess', '8/8/4k3/3p4/8/8/3R4/3RK3 w', 'd2d5', 100],
  ['a cannon that guards over a screen', 'xiangqi', 'c3k4/p8/9/n8/9/9/9/9/9/R2K5 w', 'a1a7', -200],
  ['a cannon whose screen was the captor', 'xiangqi', '4k4/9/9/n8/9/R8/9/c8/9/3K5 w', 'a5a7', 300],
  ['a horse whose leg is blocked', 'xiangqi', '1n2k4/1p7/c8/9/9/9/9/9/9/R2K5 w', 'a1a8', 300],
])('%s', (_, id, fen, text, worth) => {
  const { position, exports, move } = setUp(id, fen, text);
  const before = formatFen(position);
  expect([exports.seeWins(move, worth), exports.seeWins(move, worth + 1)]).toEqual([1, 0]);
  expect(formatFen(position)).toBe(before);
});

test.each([
  ['a string', 'zuhe', '6k1/8/3r4/3n4/3p4/8/8/K2R4 w', 'd1d6', 900],
  ['a missile', 'missile', 'r4k5/11/11/11/11/11/11/11/11/M3K6 w', 'a1a10', 100],
  ['en passant', 'chess', '4k3/8/8/3pP3/8/8/8/4K3 w - d6', 'e5d6', 100],
  ['a promotion', 'chess', 'r3k3/1P6/8/8/8/8/8/4K3 w', 'b7a8q', 1300],
])('the gain of %s', (_, id, fen, text, gain) => {
  const { exports, move } = setUp(id, fen, text);
  expect(exports.seeGain(move)).toBe(gain);
});
