// Every translated text is a `Message` in a catalogue, where it is found by its id.
import { Phrase, renderValue } from '../definition/phrase.js';

export const LANGUAGES = ['en', 'zh-Hant', 'zh-Hans'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One text in each language, with `{name}` placeholders. Simplified Chinese is left out if it equals traditional. */
export type Message = readonly [en: string, zhHant: string, zhHans?: string];
export type Catalogue = Readonly<Record<string, Message>>;

type Placeholder<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Placeholder<Rest> : never;
export type Values<Name extends string = string> = Readonly<Record<Name, string | number>>;

/** The argument that fills a message's placeholders, other than those `Given`. A missing value is a compile error. */
export type ValuesFor<M extends Message, Given = never> = [Exclude<Placeholder<M[0]>, Given>] extends [never]
  ? [values?: Values]
  : [values: Values<Exclude<Placeholder<M[0]>, Given>>];

export const inLanguage = (message: Message, language: Language): string =>
  message[LANGUAGES.indexOf(language)] ?? message[1];

export function translate<M extends Message>(message: M, language: Language, ...[values]: ValuesFor<M>): string {
  return inLanguage(message, language).replace(/\{(\w+)\}/g, (_, name: string) => String((values as Values)[name]));
}

/** A message with its values, for code that does not know the reader's language. */
export type Localized = (language: Language) => string;

export function localize<M extends Message>(message: M, ...values: ValuesFor<M>): Localized {
  return (language) => translate(message, language, ...values);
}

export const asValue = (text: Localized): Phrase => new Phrase(({ language }) => text(language as Language));

/** A message as a phrase, for an `InputError` or a summary. Its values may be phrases too. */
export function phraseOf<M extends Message>(message: M, values?: Readonly<Record<Placeholder<M[0]>, unknown>>): Phrase {
  return new Phrase((translator) =>
    inLanguage(message, translator.language as Language).replace(/\{(\w+)\}/g, (_, name: Placeholder<M[0]>) =>
      renderValue(values?.[name], translator),
    ),
  );
}

/** Looks up an id that comes from data, and so may be unknown, or be `constructor`. */
export const findMessage = (catalogue: Catalogue, id: string): Message | undefined =>
  Object.hasOwn(catalogue, id) ? catalogue[id] : undefined;

/** "a, b, c"; or "a, b and c" with an English conjunction. */
export function formatList(items: readonly string[], language: Language, conjunction?: 'and' | 'or'): string {
  if (language !== 'en') return items.join('、');
  if (!conjunction || items.length < 2) return items.join(', ');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}
