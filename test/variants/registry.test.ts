import { describe, expect, test } from 'vitest';
import { firstError } from '../../src/definition/check.js';
import { FORMS, GAMES, HOUSE_RULES } from '../../src/variants/catalogue.js';
import { definitionOf, loadVariant, lookUp, select } from '../../src/variants/registry.js';

describe('names', () => {
  test('ids are distinct, and in lower-case ASCII', () => {
    const ids = [...GAMES, ...FORMS, ...HOUSE_RULES].map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    expect(ids.filter((id) => !/^[a-z]+(-[a-z]+)*$/.test(id))).toEqual([]);
  });

  test.each([
    ['XiangQi', 'xiangqi'],
    ['滿洲棋', 'manchu'],
    ['满洲棋', 'manchu'],
    ['Manchu chess', 'manchu'],
    ['三國演弈棋（四方）', 'yanyi-four'],
    ['ｃｈｅｓｓ', 'chess'],
    ['象棋＋可棄權', 'xiangqi+pass'],
    ['pass+xiangqi+free-legs+pass', 'xiangqi+free-legs+pass'],
  ])('%s is %s', (name, id) => expect(select(name).id).toBe(id));

  test('every name finds its bearer', () => {
    for (const entry of [...GAMES, ...FORMS, ...HOUSE_RULES]) {
      for (const name of [...entry.names.zhHant, ...entry.names.zhHans]) expect(lookUp(name)).toContain(entry);
    }
  });

  test.each([
    ['三國象棋', /more than one: choose from sanguo .*yanyi/],
    ['xianqi', /unknown variant 'xianqi'; did you mean xiangqi\?/],
    ['xiangqi+free-leg', /unknown house rule 'free-leg'; did you mean free-legs\?/],
    ['qqqqqqqq', /^unknown variant 'qqqqqqqq'$/],
    ['', /^unknown variant ''$/],
    ['pass', /needs a game: try xiangqi\+pass/],
    ['xiangqi+chess', /names two games/],
    ['x'.repeat(2000), /at most 1000 characters/],
  ])('%.20s is refused', (name, message) => expect(() => select(name)).toThrow(message));
});

test('games that are used in turn are compiled once', () => {
  const ids = ['xiangqi', 'chess', 'janggi', 'banqi', 'jieqi', 'xiangqi+pass'];
  const first = ids.map(loadVariant);
  expect(ids.filter((id, index) => loadVariant(id) !== first[index])).toEqual([]);
});

describe('house rules', () => {
  test.each([
    ['xiangqi+promote+promote-gold', "promote and promote-gold conflict: both define the soldier's promotion"],
    ['xiangqi+creative+free-legs', 'creative and free-legs conflict'],
    ['xiangqi+chess-pawns+chess-pawns-promote', 'chess-pawns and chess-pawns-promote conflict'],
    ['chess+pass', 'pass does not go with chess'],
    ['luoqi+blind-captures', 'blind-captures does not go with luoqi'],
    ['sanguo+free-legs', 'free-legs does not go with sanguo'],
  ])('%s is refused', (name, message) => expect(() => select(name)).toThrow(message));

  test('every pair either conflicts or makes a sound definition', () => {
    const outcomes = GAMES.flatMap(({ id, houseRules }) =>
      houseRules.flatMap((first) =>
        houseRules.map((second) => {
          try {
            return firstError(definitionOf(select(`${id}+${first}+${second}`))) ?? 'sound';
          } catch (error) {
            return error.message.includes(' conflict: ') ? 'conflict' : error.message;
          }
        }),
      ),
    );
    expect(new Set(outcomes)).toEqual(new Set(['sound', 'conflict']));
  });

  test('their order makes no other variant', () => {
    expect(loadVariant('xiangqi+pass+free-legs')).toBe(loadVariant('xiangqi+free-legs+pass'));
  });
});
