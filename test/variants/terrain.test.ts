import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { perft } from '../../src/core/perft.js';
import { renderSvg } from '../../src/diagram/svg.js';
import { renderText } from '../../src/diagram/text.js';
import { gameOf as gameOfCase, readCases } from '../../src/lab/perft/suite.js';
import { ROOT } from '../support/cli.js';
import { checkProperties } from '../support/properties.js';
import { example, gameOf, load, loadOwn, movesFrom } from './support.js';

const PLAIN = { language: 'en', letters: true, colour: false };

describe('Jungle', () => {
  test('has the counts of its cases, and is won in the den', () => {
    load(example('jungle.yaml'));
    for (const each of readCases(join(ROOT, 'perft', 'cases', 'examples', 'jungle.perft'))) {
      const { position } = gameOfCase(each);
      expect(each.expected.map((_, index) => BigInt(perft(position, index + 1)))).toEqual(each.expected);
    }
    expect(gameOf('jungle', '7/3R3/7/7/7/7/7/7/l6 w', 'd8d9').result().score).toBe('1-0');
  });

  test("shows both sides' zones in text and in a picture", () => {
    load(example('jungle.yaml'));
    const { position } = gameOf('jungle');
    const text = renderText(position, PLAIN);
    expect(text).toContain('| l |   | # | = | # |   | t |');
    expect(text).toContain('|   | ~ | ~ |   | ~ | ~ |   |');
    expect(renderText(position, { ...PLAIN, letters: false })).toMatch(/阱.*穴.*阱/);
    const svg = renderSvg(position);
    expect([svg.match(/class="zone"/g).length, svg.match(/>阱</g).length]).toEqual([20, 6]);
  });
});

describe('captures by zone', () => {
  const withRules = (parent, rules) => loadOwn(`parent: ${parent}\nmechanics:\n  zone-captures: { rules: [${rules}] }`);

  test('a capture that is forbidden gives no check', () => {
    withRules('xiangqi', '{ captors: chariot, from: own-half, on: far-half, allowed: false }');
    const fen = '4k4/9/9/9/9/9/9/9/9/R2K5 w - - 0 1';
    expect(gameOf('own', fen, 'a1a2 e10e9 a2e2').inCheck()).toBe(false);
    const game = gameOf('own', fen, 'a1a6 e10e9 a6e6');
    expect([game.checkers(), movesFrom(game)]).toEqual([['e6'], ['e9f9']]);
    checkProperties(game.variant, { games: 1, plies: 60 });
  });

  test('a king may not castle through a cell on which it could be captured', () => {
    withRules('chess', '{ victims: king, on: "f8", allowed: false }');
    expect(movesFrom(gameOf('own', '4kr2/8/8/8/8/8/8/4K2R w K - 0 1'), 'e1')).toContain('e1g1');
    expect(movesFrom(gameOf('own', '3rk3/8/8/8/8/8/8/R3K3 w Q - 0 1'), 'e1')).not.toContain('e1c1');
  });
});

describe('zones', () => {
  test('are inherited though unused, and combine', () => {
    load(`format: 1
one: { parent: xiangqi, zones: { wings: [file a, file i] }, pieces: { elephant: { area: none } } }
own: { parent: one, pieces: { horse: { moves: R, area: { cells: own-half, not: [wings, palace, b2] } } } }`);
    expect(movesFrom(gameOf('own', '4k4/9/9/9/9/9/9/9/2N6/3K5 w'), 'c2')).toEqual(
      ['c1', 'c3', 'c4', 'c5', 'g2', 'h2'].map((to) => `c2${to}`),
    );
  });

  test("a parent's zone can be given a look, which a board of another size drops", () => {
    load(`format: 1
one: { parent: xiangqi, zones: { palace: { colour: red } } }
own: { parent: one, board: { files: 10 }, start: 4k5/10/10/10/10/10/10/10/10/3K6 w }`);
    const tinted = (id) => renderSvg(gameOf(id).position).match(/class="zone"/g)?.length;
    expect([tinted('one'), tinted('own')]).toEqual([18, undefined]);
  });

  test('that each double the one before are read at once', () => {
    const zones = Array.from({ length: 30 }, (_, i) => `z${i + 1}: { cells: [z${i}, z${i}], not: a1 }`);
    loadOwn(`parent: chess\nzones: { z0: ranks 1-3, ${zones.join(', ')} }\npieces: { knight: { area: z30 } }`);
    expect(gameOf('own').legalMoves()).toHaveLength(20);
  });

  test.each([
    ['zones: { wet: not palace }', 'write { not: palace }'],
    ['zones: { wet: { colour: blue } }', 'needs the key cells or not'],
    ['zones: { wet: { cells: e4, colour: teal } }', "cannot be 'teal'"],
    ['pieces: { horse: { moves: { betza: N, across: palace } } }', 'across goes only with a rider'],
    ['pieces: { knight: { moves: N } }', "xiangqi has no piece 'knight', only king, advisor, elephant, horse"],
  ])('%s is refused', (line, message) => expect(() => loadOwn(`parent: xiangqi\n${line}`)).toThrow(message));
});
