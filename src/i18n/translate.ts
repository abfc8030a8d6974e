export const LANGUAGES = ['en', 'zh-Hant', 'zh-Hans'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One text in English, traditional and simplified Chinese. The last may be left out where the two agree. */
export type Phrase = readonly [en: string, zhHant: string, zhHans?: string];

export function inLanguage(language: Language, phrase: Phrase): string {
  return phrase[LANGUAGES.indexOf(language)] ?? phrase[1];
}

export type Values = Readonly<Record<string, string | number>>;

/** A phrase in the look's language, with a value for each `{name}` in it. */
export function worded(phrase: Phrase, { language }: { language: Language }, values: Values = {}): string {
  return inLanguage(language, phrase).replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

/** The phrase's spellings in every language. */
export const spellingsOf = (phrase: Phrase): string[] => phrase.filter((text) => text !== undefined);

export const listed = (items: readonly string[], { language }: { language: Language }): string =>
  items.join(language === 'en' ? ', ' : '、');
