import type { Variant } from '../core/variant.js';
import { printable } from '../definition/errors.js';
import type { Names } from '../definition/game.js';
import type { Look } from '../diagram/text/style.js';
import { allGames, loadVariant, select } from '../variants/registry.js';

/** The usual name in the look's language, or failing that in another. */
export function localName({ en, zhHant, zhHans }: Names, { language }: Look): string {
  const chinese = language === 'zh-Hans' ? [...zhHans, ...zhHant] : [...zhHant, ...zhHans];
  return printable(language === 'en' ? en : (chinese[0] ?? en));
}

/** A variant's game and house rules, by name. */
export function gameName({ id }: { readonly id: string }, look: Look): string {
  const { game, houseRules } = select(id);
  return [game, ...houseRules].map(({ names }) => localName(names, look)).join(' + ');
}

/** As `loadVariant`, but a name that several games bear, such as 暗棋, means the one that the menu shows by it. */
export function playedVariant(name: string): Variant {
  const [game, ...rules] = name.split(/[+＋]/);
  const bearers = allGames().filter(({ names }) => [names.zhHant[0], names.zhHans[0]].includes(game));
  return loadVariant(bearers.length === 1 ? [bearers[0].id, ...rules].join('+') : name);
}
