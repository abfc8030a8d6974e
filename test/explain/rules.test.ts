import { expect, test } from 'vitest';
import { armyOf, fromOf, toOf } from '../../src/core/encoding.js';
import { legalMoves } from '../../src/core/generate.js';
import { Position } from '../../src/core/position.js';
import { withChanges } from '../../src/definition/edit.js';
import { moveDiagramsOf } from '../../src/explain/rules/move-diagrams.js';
import { explainHouseRule, explainRules } from '../../src/explain/rules.js';
import { compileVariant } from '../../src/mechanics/list.js';
import { HOUSE_RULES } from '../../src/variants/catalogue.js';
import { definitionOf, loadVariant, select } from '../../src/variants/registry.js';
import { LETTERS, widthsOf } from '../diagram/board-support.js';

const rules = (id) => explainRules(loadVariant(id), LETTERS);
const prose = (text) => text.replace(/\s+/g, ' ');
const widest = (text) => Math.max(...widthsOf(text));

test("a horse's legs, a cannon's screens and a soldier's two zones are in the diagrams", () => {
  const page = rules('xiangqi');
  expect(page).toContain(['7 . . * . * . .', '6 . * . + . * .', '5 . . + @ + . .'].join('\n   '));
  expect(page).toMatch(/5 o o o o @ o o o o +5 x x # o @ o # x x/);
  expect(page).toMatch(/5 \. @ \. +6 \. \* @ \* \./);
  expect(page).toContain('2 - * @ * -');
});

test('house rules change the words and the diagrams', () => {
  const page = rules('xiangqi+hopping-cannon+free-legs+facing-kings+promote');
  expect(page).toContain('5 . . . @ . . .');
  expect(page).toContain('5 * * # . @ . # * *');
  expect(prose(page)).toContain('one point diagonally outward, and no piece blocks it.');
  expect(prose(page)).toContain('ends in rank 10 it must promote to the chariot, horse or cannon.');
  expect(page).not.toContain('may not face');
  expect(rules('xiangqi')).toContain('may not face');
});

test.each([
  [
    'xiangqi',
    /Stalemate: .* loses\. - Dead position: .* - Repetition: .* - Chase: .* after 100 plies without a capture,/,
  ],
  ['chess', /no legal move draws the game\..*without a capture, a promotion or a pawn's move/],
  ['giveaway', /A side with no legal move wins\./],
  ['janggi', /settled by counting.*chariot 13, cannon 7.*Han adds 1\.5/],
  ['zuhe', /is a reconstruction.*the checker must vary.*Rulings of ours.*No diagram survives/],
  ['banqi', /after 60 plies without a capture or a flip/],
  ['missile', /if at least one point passed is empty/],
  ['sanguo', /across the river also/],
  ['dingqi', /along any of the six diagonals/],
])('%s says how it differs', (id, expected) => {
  expect(prose(rules(id))).toMatch(expected);
});

test.each([
  'xiangqi+creative',
  'xiangqi+crossing-elephants',
  'manchu',
  'janggi',
  'zuhe',
  'shuzi',
  'missile',
  'jieqi',

  'sanyou',
  'dingqi',
])('the diagrams of %s show the moves that are generated', (id) => {
  const variant = compileVariant({ ...definitionOf(select(id)), rules: [] });
  const pieces = variant.layout.pieces.filter((piece) => armyOf(piece) === 1);
  const enemy = variant.layout.pieces.find(
    (piece) => armyOf(piece) === 2 && /chariot|rook|six/.test(variant.layout.nameOf(piece)),
  );
  for (const piece of pieces) {
    const charts = moveDiagramsOf(variant, piece);
    expect(charts.length > 0).toBe(variant.layout.definitionOf(piece).moves.length > 0);
    for (const { origin, signs } of charts) {
      const cellsWith = (...wanted) => [...signs].flatMap(([cell, sign]) => (wanted.includes(sign) ? cell : []));
      const obstacles = cellsWith('obstacle');
      const reached = (enemies) => {
        const position = new Position(variant);
        position.put(origin[0], piece);
        // Check is beside the point here.
        position.royals.fill(511);
        for (const cell of enemies) position.put(cell, enemy);
        return legalMoves(position).flatMap((move) => (fromOf(move) === origin[0] ? toOf(move) : []));
      };
      if (obstacles.length === 0) expect(new Set(reached([]))).toEqual(new Set(cellsWith('both', 'move')));
      else expect(reached(obstacles)).toEqual(expect.arrayContaining(cellsWith('both', 'move')));
      for (const cell of cellsWith('capture')) expect(reached([...obstacles, cell])).toContain(cell);
    }
  }
});

test.each(HOUSE_RULES.map((rule) => [rule.id, rule]))('the house rule %s has a page', (_, rule) => {
  const page = explainHouseRule(rule, { ...LETTERS, columns: 50 });
  expect(widest(page)).toBeLessThanOrEqual(50);
  for (const text of [rule.summary, ...(rule.rulings ?? [])]) expect(prose(page)).toContain(text);
});

test("a house rule's page draws only the pieces that it changes", () => {
  const page = explainHouseRule(
    HOUSE_RULES.find(({ id }) => id === 'free-legs'),
    LETTERS,
  );
  expect(page.match(/^\w+(?= \([A-Z]\))/gm)).toEqual(['Elephant', 'Horse']);
});

test("a user's text is wrapped, Chinese too, and commands nothing", () => {
  const definition = withChanges(loadVariant('minixiangqi').definition, {
    summary: `\x1b]0;title\x07${'象棋變體'.repeat(40)}`,
    notes: [{ grade: 'ruling', text: 'one\ntwo\x1b[2J' }],
  });
  const page = explainRules(compileVariant(definition), { ...LETTERS, columns: 40 });
  expect(widest(page)).toBeLessThanOrEqual(40);
  expect(page).not.toContain('\x1b');
  expect(page.match(/變/g)).toHaveLength(40);
});

test('the pages of further games give their own endings, zones and letters', () => {
  const minishogi = prose(rules('minishogi'));
  expect(minishogi).toContain('for the fourth time, Black wins.');
  expect(minishogi).toContain('Promoted rook (+R)');
  expect(minishogi).not.toContain('Dead position');
  expect(prose(rules('gorogoro'))).toContain('on ranks 5-6 (ranks 1-2 for the second side)');
  expect(rules('atomic')).toContain('Checkmate: ');
});
