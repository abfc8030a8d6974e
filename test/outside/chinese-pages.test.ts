// This compiles every game, which takes too long for the unit tests.
import { expect, test } from 'vitest';
import { Page } from '../../src/explain/page.js';
import { explainHouseRule, explainRules } from '../../src/explain/rules.js';
import { listVariants, variantsNamed } from '../../src/explain/variant-list.js';
import { HOUSE_RULES } from '../../src/variants/catalogue.js';
import { BUILT_IN, furtherGames, loadVariant } from '../../src/variants/registry.js';

const STYLE = { colour: false, letters: false, language: 'zh-Hant', columns: 80 } as const;
const GAMES = [...BUILT_IN, ...furtherGames()];
const NAMES = 'Fairy-Stockfish Pikafish Ludii Mistboard thewiki.kr chessvariants.com xiangqihouse janggihouse';
const UNTRANSLATED = new Set([
  ...NAMES.split(' '),
  'bianqi',
  'rules',
  ...[...GAMES, ...HOUSE_RULES].map(({ id }) => id),
]);

/** The words in Latin letters, other than ids and the names of programs and sites. */
const englishIn = (text: string): string[] =>
  (text.match(/[\w.-]*[a-z]{2}[\w.-]*/g) ?? []).filter((word) => !UNTRANSLATED.has(word));

/** A page that keeps its text unwrapped, without the board and its FEN. */
class Prose extends Page {
  readonly texts: string[] = [];

  override word(text): string {
    this.texts.push(super.word(text));
    return '';
  }

  override text(text, first): void {
    if (first !== 'FEN: ') this.word(text);
  }

  override board(): void {}
}

test("no built-in game's or house rule's page has an English word", () => {
  const page = new Prose(STYLE);
  for (const { id } of GAMES) explainRules(loadVariant(id), STYLE, page);
  for (const rule of HOUSE_RULES) explainHouseRule(rule, STYLE, page);
  expect(page.texts.length).toBeGreaterThan(3000);
  expect([...new Set(page.texts)].filter((text) => englishIn(text).length > 0)).toEqual([]);
});

test('the list of games has no English word', () => {
  expect(englishIn(listVariants(variantsNamed(), { ...STYLE, columns: 400 }))).toEqual([]);
});

test.each([
  ['zh-Hant', '馬（N）', '可以沿橫直方向走一步，再向外斜走一步，經過的位置不能有子。', '位於 '],
  ['zh-Hans', '马（N）', '可以沿横直方向走一步，再向外斜走一步，经过的位置不能有子。', '位于 '],
])("xiangqi's page describes the horse in %s", (language, ...texts) => {
  const page = explainRules(loadVariant('xiangqi'), { ...STYLE, language });
  for (const text of texts) expect(page).toContain(text);
});
