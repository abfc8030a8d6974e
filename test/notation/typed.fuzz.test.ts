import fc from 'fast-check';
import { expect, test } from 'vitest';
import { legalMoves } from '../../src/core/generate.js';
import { InputError } from '../../src/definition/errors.js';
import { IllegalMove } from '../../src/notation/move-errors.js';
import { formatNotated, NOTATIONS, parseTyped } from '../../src/notation/notations.js';
import { loadVariant } from '../../src/variants/registry.js';
import { randomGame } from '../records/random-games.js';
import { FUZZ_SEED, fuzzRuns } from '../support/fuzz.js';

const SETTINGS = { numRuns: fuzzRuns(300), seed: FUZZ_SEED };
const SYMBOLS = [...'KAEHRCPNQOXabeixz0123456789+-=.@#! 前中后炮马兵卒进退平一五九８'];

test.each(['xiangqi+promote', 'janggi', 'chess', 'jieqi', 'luoqi', 'shuzi', 'giant', 'chaohan', 'sanguo'])(
  'whatever is typed in %s is a legal move or an InputError',
  (id) => {
    const { position } = randomGame(loadVariant(id), SETTINGS.seed, 20);
    const legal = legalMoves(position);
    const spelt = legal.flatMap((move) => NOTATIONS.map((each) => formatNotated(position, { move, outcome: 0 }, each)));
    const mistyped = fc
      .tuple(fc.constantFrom('a1a1', ...spelt), fc.nat(5), fc.nat(1), fc.constantFrom('', ...SYMBOLS))
      .map(([text, at, cut, symbol]) => text.slice(0, at) + symbol + text.slice(at + cut));
    const texts = fc.oneof(
      mistyped,
      fc.string({ unit: fc.constantFrom(...SYMBOLS), maxLength: 5 }),
      fc.string({ unit: 'binary' }),
    );
    fc.assert(
      fc.property(texts, (text) => {
        try {
          expect(legal).toContain(parseTyped(position, text));
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          for (const cell of error instanceof IllegalMove ? [error.from, error.to] : []) {
            expect(position.variant.layout.pointOf(cell)).toBeDefined();
          }
        }
      }),
      SETTINGS,
    );
  },
);
