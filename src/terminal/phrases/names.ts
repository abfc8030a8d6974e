import type { Names } from '../../definition/game.js';
import { select } from '../../variants/registry.js';
import { type Look, printable } from '../style.js';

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
