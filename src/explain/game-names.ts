import type { Variant } from '../core/variant.js';
import { printable } from '../definition/errors.js';
import type { Names } from '../definition/game-definition.js';
import type { TextStyle } from '../diagram/text/style.js';
import { allGames, loadVariant, select } from '../variants/registry.js';

/** The usual name in the chosen language, or else in another. */
export function localName({ en, zhHant, zhHans }: Names, { language }: TextStyle): string {
  const chinese = language === 'zh-Hans' ? [...zhHans, ...zhHant] : [...zhHant, ...zhHans];
  return printable(language === 'en' ? en : (chinese[0] ?? en));
}

/** A variant's game and house rules, by name. */
export function gameName({ id }: { readonly id: string }, style: TextStyle): string {
  const { game, houseRules } = select(id);
  return [game, ...houseRules].map(({ names }) => localName(names, style)).join(' + ');
}

/** Like `loadVariant`, but a name shared by several games, such as 暗棋, means the one that the menu lists under it. */
export function playedVariant(name: string): Variant {
  const [game, ...rules] = name.split(/[+＋]/);
  const bearers = allGames().filter(({ names }) => [names.zhHant[0], names.zhHans[0]].includes(game));
  return loadVariant(bearers.length === 1 ? [bearers[0].id, ...rules].join('+') : name);
}
