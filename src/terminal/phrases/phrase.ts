import { inLanguage, type Look, type Phrase } from '../style.js';

export type Values = Readonly<Record<string, string | number>>;

/** A phrase in the look's language, with a value for each `{name}` in it. */
export function worded(phrase: Phrase, { language }: Pick<Look, 'language'>, values: Values = {}): string {
  return inLanguage(language, phrase).replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

/** The phrase's spellings in every language. */
export const spellingsOf = (phrase: Phrase): string[] => phrase.filter((text) => text !== undefined);

export const listed = (items: readonly string[], { language }: Pick<Look, 'language'>): string =>
  items.join(language === 'en' ? ', ' : '、');
